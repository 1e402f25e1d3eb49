import math
from functools import cache
from itertools import combinations

from support.goal_battles import act, idle, logged, started, street, unit_of

from matinee.city import Board
from matinee.models.city import layout
from matinee.scenes.presentations import timeline_of

FLATTEN = {"side": "monsters", "kind": "destroy", "buildings": [[9, 2]], "text": "Flatten it"}


@cache
def boarded():
    places = [{"side": "army", "units": ["bus", "3 civilians"], "at": [4, 2]}]
    places.append({"side": "army", "units": ["riflemen"], "at": [0, 4]})
    places.append({"side": "monsters", "units": ["giant-ant"], "at": [16, 4]})
    battle = started(street(army=("bus", "3 civilians", "riflemen"), places=places, turn_limit=4))
    bus = unit_of(battle, "bus")
    families = [unit for unit, kind in logged(battle, "spawn", "unit", "kind") if kind == "civilians"]
    for family in families:
        act(battle, family, Board(bus))
    timeline = timeline_of(idle(battle).world.events)
    return timeline, [timeline.actors[family] for family in families]


def test_each_passenger_of_a_bus_has_a_seat_of_its_own():
    timeline, families = boarded()
    places = [family.place(timeline.duration) for family in families]
    assert all(family.carrier.last for family in families)
    assert all(1.5 < math.dist(first, second) < 4 for first, second in combinations(places, 2))


def test_families_dress_differently():
    assert len({family.livery for family in boarded()[1]}) == 3


def test_only_a_building_that_a_goal_names_is_a_tower_and_it_hides_what_is_behind_its_mast():
    for objectives in ([], [FLATTEN]):
        scenario = street(monsters=("mantis",), objectives=objectives, variants={"smash": True}, turn_limit=1)
        timeline = timeline_of(idle(started(scenario)).world.events)
        (building,) = layout.buildings(timeline.map)
        middle = layout.centre(9.5, 2.5)
        middle[2] = 35
        hidden = timeline.obstacles.hiding(middle - (30, 0, 0), middle[None] + [(30, 0, 0)], 0)
        assert any(lot.tiers for lot in building.lots) == bool(hidden) == bool(objectives)
