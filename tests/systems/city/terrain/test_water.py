import pytest
from support.city_referee import Referee
from support.city_table import Table, path, play, streets

from matinee.boards.terrain import terrain_of
from matinee.bots.city.surroundings import Surroundings
from matinee.scenarios.battle import Battle
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.problems import ScenarioError
from matinee.systems.city.board import terrain
from matinee.systems.city.movement.boarding import Dismount
from matinee.systems.city.movement.charge import Charge
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.rout import path_to_exit
from matinee.systems.city.rounds.deployment_zone import DeploymentZone
from matinee.systems.city.rounds.entrances import room_near

RIVER = {"~": [(10, 0, 12, 19)], "=": [(10, 8, 12, 9)]}
SWIMS = {"swimmer": True}
FLIES = {"figure": {"travels": "flight"}}
BURROWS = {"figure": {"travels": "burrow"}}


def scenario(marks, **more):
    warbands = {"army": ["2 riflemen", "tank"], "monsters": ["harbor-crab", "mantis", "flying-horror", "burrower"]}
    written = {"game": "city", "title": "River", "points": 200, "map": streets(marks), "warbands": warbands} | more
    return CityScenario.model_validate(CityScenario.resolved(written))


@pytest.mark.parametrize(("kind", "enters"), [({}, False), (BURROWS, False), (SWIMS, True), (FLIES, True)])
def test_only_swimmers_and_fliers_stop_on_water_or_cross_it(kind, enters):
    table = Table(RIVER)
    table.activate(table.monster("bug", (9, 3), **kind))
    assert [table.allows(Move(path((9, 3), end))) for end in ((11, 3), (13, 3))] == [enters, enters]


def test_a_bridge_is_open_ground_and_a_step_off_it_is_refused_for_the_water():
    table = Table(RIVER)
    table.activate(soldier := table.army("soldier", (9, 8)))
    assert "Only swimmers and fliers" in table.refusal(Move(path((9, 8), (11, 8), (11, 7))))
    assert table.move(soldier, (13, 8)).one("move")["cost"] == 4


def test_water_blocks_no_sight_and_gives_no_cover():
    table = Table(RIVER)
    shot = table.attack(table.army("soldier", (9, 3)), table.monster("bug", (13, 3)), 10)
    assert (shot["defense"], shot["hit"]) == (15, True)


def test_a_huge_figure_squeezes_over_a_narrow_bridge_but_cannot_stop_on_it():
    table = Table(RIVER)
    table.activate(titan := table.monster("titan", (7, 8)))
    assert "squeezed" in table.refusal(Move(path((7, 8), (10, 8))))
    assert table.move(titan, (13, 8)).one("move")["cost"] == 5 * 2 + 1


@pytest.mark.parametrize(("kind", "charges"), [({}, False), (SWIMS, True), (FLIES, True)])
def test_a_charge_crosses_water_only_for_those_who_may_enter_it(kind, charges):
    table = Table(RIVER)
    soldier = table.army("soldier", (8, 3))
    assert table.activate(table.monster("bug", (14, 3), **kind)).allows(Charge(soldier)) == charges


def test_a_passenger_does_not_dismount_into_water():
    table = Table(RIVER)
    table.activate(table.passenger(table.army("car", (9, 3))))
    assert "Only swimmers" in table.refusal(Dismount((10, 3)))
    offered = {order.at for order in table.decision.options(table.world) if isinstance(order, Dismount)}
    assert offered == {(8, 2), (9, 2), (8, 3), (8, 4), (9, 4)}


def test_a_rout_goes_by_the_bridge_unless_it_can_swim():
    table = Table(RIVER)
    walker, swimmer = table.monster("bug", (9, 14)), table.monster("bug", (9, 16), **SWIMS)
    letters = [{terrain(table.world).rows[y][x] for x, y in path_to_exit(table.world, it)} for it in (walker, swimmer)]
    assert letters == [{".", "="}, {".", "~"}]


def test_everyone_sets_up_on_land():
    ground = terrain_of(("x.~~..", "..~~.x"))
    zone = DeploymentZone(ground, "north-west")
    assert zone.takes(["medium"] * 4) and not zone.takes(["medium"])


def test_a_swimmer_arrives_in_water_and_a_walker_on_the_nearest_bank():
    table = Table(RIVER)
    near = terrain(table.world).grid.bit((10, 3))
    assert room_near(table.world, "monsters", "harbor-crab", near) == ((10, 3),)
    assert room_near(table.world, "monsters", "bug", near) == ((9, 3),)


def test_a_bot_goes_round_a_building_to_the_bank_nearest_a_swimmer():
    table = Table({"~": [(10, 0, 16, 19)], "#": [(6, 0, 6, 6)]})
    table.monster("bug", (13, 3), **SWIMS)
    view = Surroundings(table.activate(soldier := table.army("soldier", (5, 3))).world, soldier)
    assert view.go(view.forward(view.ways.stops())).path[-1][0] == 9


def test_banks_with_no_bridge_get_one_warning():
    assert [each.text for each in scenario(RIVER).warnings() if "cross" in each.text] == []
    (text,) = [each.text for each in scenario({"~": RIVER["~"]}).warnings() if "cross" in each.text]
    assert "No bridge" in text


def test_only_those_who_may_enter_water_are_placed_in_it():
    scenario(RIVER, places=[{"side": "monsters", "units": ["harbor-crab", "flying-horror"], "at": [11, 3]}])
    with pytest.raises(ScenarioError, match="This is water, and the mantis neither swims nor flies"):
        scenario(RIVER, places=[{"side": "monsters", "units": ["mantis"], "at": [11, 3]}])


@pytest.mark.parametrize("bots", ["veteran", "random"])
def test_the_referee_passes_battles_by_a_river(bots):
    for seed in range(3):
        Referee(play(Battle(scenario(RIVER, turn_limit=15, variants={"smash": True}), "test", seed), seed, bots, bots))
