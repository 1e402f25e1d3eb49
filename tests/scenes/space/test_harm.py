"""What the picture says of a blow is checked against the rules' own state."""

from collections import Counter

import pytest
from support.space_player import new_game
from support.space_table import SHIP, Table

from matinee.scenes.live import live_timeline
from matinee.scenes.space.harm import Harm, Reinforcement, report_at
from matinee.systems.boxes import BoxesLost
from matinee.systems.shield import ShieldState
from matinee.systems.space.movement.emergency_deceleration import Brake, Deceleration
from matinee.systems.space.orders import EnergyPlan


def test_a_report_says_what_stopped_a_blow_and_what_the_rest_broke():
    boxes = ("aft_hull", "left_warp", "lab", "forward_hull", "ph-3")
    harms = [Harm(10, "plasma-g", 3, shield=12, armor=3, taken=5), *(Harm(10, box=box) for box in boxes)]
    report = report_at(harms, 10.1)
    assert (report.total, report.by_shield) == (20, {3: 12})
    assert report.lines() == [
        "Rear shield stopped 12",
        "Armor stopped 3",
        "5 got through, and broke a lab, a phaser, 1 power and 2 hull",
    ]


def test_a_report_grows_as_blows_land_and_stays_long_enough_to_read():
    harms = [Harm(10, "ph-2", shield=4), Harm(10.5, "ph-2", shield=3), Harm(30, "claw", armor=7)]
    totals = [report and report.total for report in (report_at(harms, t) for t in (9.9, 10.2, 14, 20, 30))]
    assert totals == [None, 4, 7, None, 7]
    assert report_at(harms, 30).lines() == ["Claws pass through shields", "Armor stopped 7", "The hull is unharmed"]


def reinforcement_in(world):
    state = world.get(SHIP, ShieldState)
    return Reinforcement(state.general, tuple(state.specific))


def test_the_reinforcement_shown_is_the_ships_own_all_through_a_battle():
    game, seen = new_game({"turn_limit": 4, "ship.armor": 0}, seed=3), set()
    live = live_timeline(game.events)
    ship = live.timeline.actors[SHIP]
    while not game.over:
        game.give(game.advice(), automatic=True)
        if game.events[-1]["type"] != "move":
            live.grow(game.events)
            live.advance(live.backlog)
            assert ship.reinforcement.at(live.now) == reinforcement_in(game.world)
            seen.add(ship.reinforcement.last)
    assert len(seen) > 2
    assert any(event["type"] == "reinforce" for event in game.events)
    broken = Counter(harm.box for harm in ship.harms if harm.box)
    assert broken >= Counter(game.world.get(SHIP, BoxesLost).count) != Counter()


@pytest.mark.parametrize("shield", [None, 3])
def test_reinforcement_from_braking_is_added_to_the_plans(shield):
    table = Table({"ship.speed": 16}, plan=EnergyPlan(speed=16, general_reinforcement=2))
    table.give(Deceleration, Brake(shield))
    table.step(3)
    shown = live_timeline(table.world.events).timeline.actors[SHIP].reinforcement.last
    assert shown == reinforcement_in(table.world) != Reinforcement(2)


def test_general_reinforcement_is_used_up_before_a_shields_own():
    assert Reinforcement(2, (5, 1, 0, 0, 0, 0)).after(0, 4).in_words() == "+3 front, +1 front right"
