"""Advice is read beside the state and the orders that go with it."""

import re

import pytest
from support.space_player import new_game
from support.space_table import FRONT, MONSTER, SHIP, Table, ahead, dummy, monster

from matinee.bots.space.assessment import turn_it_wakes
from matinee.play.space import weapon_status
from matinee.play.space.alerts import LONGEST_CUE, orders_in_words
from matinee.play.space.impulse_controller import ImpulseController
from matinee.play.space.reasons import early_kill
from matinee.systems.components import Dormant
from matinee.systems.reconstitution import data_wanted
from matinee.systems.space.weapons.direct_fire import Firing


def alerts_in(settings, seed):
    game = new_game(settings, seed)
    controller = ImpulseController(game, pytest.fail)
    while not game.over:
        if controller.alert:
            yield game.world, controller.ship, controller.alert, controller.pending
        controller.answer(game.advice()) if controller.question else controller.go_on()


@pytest.mark.parametrize(
    "settings",
    [
        {"ship.options.t_bombs": 4, "ship.ready_shuttles": "wild-weasel"},
        {"dracolich.breath.torpedo": "drone", "ship.ready_shuttles": "suicide-shuttle"},
        *({"ship.class": kind} for kind in ("plasma-cruiser", "drone-carrier", "web-spinner", "stasis-cruiser")),
    ],
)
def test_every_alert_has_a_cue_and_a_reason_that_fit_its_orders(settings):
    told = 0
    for world, ship, alert, pending in alerts_in(settings, seed=2):
        shots, said = list(pending.volley.values()), f"{alert.text} {orders_in_words(world, ship, pending)}"
        chance = weapon_status.kill_chance(world, ship, shots, MONSTER)
        assert 0 < len(alert.cue) <= LONGEST_CUE
        assert alert.text
        assert not re.search("swats most|voids", said)  # These are arguments against the order.
        assert shots or not re.search("Fire:|Fire at|to kill", alert.cue)
        assert not (chance and "leave it alive" in said)
        assert "we still need" not in said or data_wanted(world, MONSTER)
        if chance >= 0.5 and "for now" in said:
            assert "back unhurt" in said
            assert "rises again" in alert.cue
        told += 1
    assert told > 8


@pytest.mark.parametrize("seed", [1, 3])
def test_a_player_is_not_urged_to_kill_before_the_data_is_in(seed):
    titles = [alert.title for *_, alert, _ in alerts_in({"turn_limit": 4}, seed)]
    assert "A good shot" in titles
    assert "Kill it early?" not in titles


def test_an_early_kill_for_a_goal_is_told_with_what_it_buys_and_what_it_costs():
    settings = {"objectives": [{"side": "ship", "kind": "hold", "area": [[28, 13]], "within": 9, "turns": 2}]}
    alerts = alerts_in(settings | {"dracolich.hit_points": 5}, seed=3)
    early = next(alert for *_, alert, _ in alerts if alert.title == "Kill it early?")
    assert "A kill now spares us its claws, but it is back unhurt on turn 2. Our goal needs time" in early.text


@pytest.mark.parametrize(("impulse", "wakes"), [(1, 2), (24, 2), (25, 3), (32, 3)])
def test_the_turn_that_it_is_said_to_come_back_on_is_the_one_that_it_does(impulse, wakes):
    """It is whole 8 impulses after a kill, and then lies still until a new turn begins."""
    table = Table(dummy(ahead(1)) | {"dracolich.hit_points": 1})
    table.run_to(1, impulse - 1)
    table.until(Firing)
    assert turn_it_wakes(table.world, MONSTER) == wakes
    assert ("stops all its attacks on turn 2" in early_kill(table.world, SHIP, MONSTER)) == (wakes == 3)
    table.fire(FRONT, rolls=[1])
    table.run_to(wakes - 1, 32)
    assert table.world.has(MONSTER, Dormant)
    table.run_to(wakes, 1)
    assert not table.world.has(MONSTER, Dormant)


def test_a_kill_is_not_said_to_spare_claws_that_have_struck():
    table = Table(monster(ahead(2), "claws"))
    table.run_to(1, 1)
    assert "spares us its claws" in early_kill(table.world, SHIP, MONSTER)
    table.run_to(1, 3)
    assert table.events("attack", weapon="claw", target=SHIP)
    assert "claws" not in early_kill(table.world, SHIP, MONSTER)
