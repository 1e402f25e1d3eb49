"""These tests captain the cruiser by key and mouse."""

from random import Random

import numpy as np
import pytest
from support.space_player import Captain, new_game
from support.space_table import HOME, MONSTER, SHIP, A, B, C, D, F, ahead, dummy, monster, unit

from matinee.play.markers import on_screen
from matinee.play.space import SpaceUi
from matinee.scenes.graveyard.captains_log import STYLE
from matinee.scenes.live import live_timeline
from matinee.scenes.space.flight import HEX
from matinee.systems.space.components import Position, Starship
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.monster.pursuit import Pursuit
from matinee.ui.widgets import Ui

NO_SHUTTLES = {"ship.hangar": []}
AT_HOME = {"ship.at": HOME, "ship.heading": "A"} | NO_SHUTTLES
ALONE = AT_HOME | dummy(ahead(100))


def at_speed(stage, speed, settings=ALONE):
    """Start on the Run plan, slowed down."""
    captain = Captain(stage, settings).press("5")
    return captain.press(*["arrow_down"] * (captain.game_ui.energy.plan.speed - speed))


def test_enter_alone_plays_a_whole_game_at_a_few_presses_a_turn(stage):
    captain, presses = Captain(stage, NO_SHUTTLES | {"dracolich.hit_points": 60, "dracolich.data_required": 45}), 0
    while not captain.wait().game.over:
        captain.press("enter")
        presses += 1
    assert captain.game.events[-1]["winner"] == "ship"
    assert captain.events("probe")
    assert presses < 8 * captain.now[0]


@pytest.mark.parametrize("doomed", [{"dracolich.data_required": 0}, {"dracolich.claws.count": 20}])
def test_the_interface_can_be_opened_on_a_battle_that_is_over(stage, doomed):
    game = new_game({"dracolich.hit_points": 9, "dracolich.at": (30, 10)} | doomed)
    while not game.over:
        game.let_bot_answer()
    assert len(game.world.query(Pursuit)) + len(game.world.query(Starship)) == 1
    live, ui = live_timeline(game.events), Ui(stage, STYLE)
    game_ui = SpaceUi(game, live, ui)
    game_ui.update(0.1)
    assert on_screen(ui.canvas, game_ui.view(), live.timeline.actors[SHIP].place(live.now))


def test_the_starting_heading_is_chosen_by_turning_from_the_monster(stage):
    assert Captain(stage).press("a", "arrow_left", "a", "enter").column("heading", "heading") == [B]
    assert Captain(stage).push("Turn right", "Set out").column("heading", "heading") == [F]


def test_an_overdrawn_plan_is_refused_until_energy_is_found(stage):
    captain = Captain(stage, ALONE).press("5", "n").push(*["All round +"] * 2).press("enter")
    assert captain.ui.notice == "That needs 40 energy, and the ship has 39."  # It has 36 from engines, and 3 batteries.
    assert isinstance(captain.game.decision, Allocation)
    captain.press("arrow_up")
    assert captain.ui.notice == "The ship can reach speed 20 this turn at most."
    (energy,) = captain.press("arrow_down", "enter").events("energy")
    assert (energy["speed"], energy["general_reinforcement"], energy["spent"]) == (19, 2, 39)


def test_impulses_flow_at_the_pace_that_is_set_and_not_while_paused(stage):
    def impulses_in_three_seconds(*keys):
        captain = Captain(stage, ALONE).press("enter", *keys)
        for _ in range(6):
            captain.frame(0.5)
        return captain.now[1]

    assert impulses_in_three_seconds("space") == 1
    assert 1 < impulses_in_three_seconds("-") < impulses_in_three_seconds() < impulses_in_three_seconds("+")
    assert impulses_in_three_seconds(".", ".") == 3


def test_turns_asked_for_early_wait_for_the_turn_mode(stage):
    captain = at_speed(stage, 16).set_out().press("d", "d", "d", "a").press("space").wait()
    # At speed 16 a class C ship has turn mode 4, and the hex that it turns into counts as the first.
    assert captain.column("heading", "move", unit=SHIP) == [A] * 4 + [B] * 4 + [C] * 8


def test_a_slow_ship_glides_and_does_not_lurch_from_hex_to_hex(stage):
    captain = at_speed(stage, 9).press("enter", "w").frame(1)
    places = [captain.frame(0.12).live.timeline.actors[SHIP].place(captain.live.now)[1] for _ in range(50)]
    speeds = np.diff(places[25:]) / 0.12
    assert speeds == pytest.approx(9 * HEX / (32 * captain.live.impulse_seconds), rel=0.5)


def test_a_sideslip_waits_for_a_straight_hex(stage):
    captain = at_speed(stage, 4).set_out().press("e", "space").wait()
    assert [tuple(at) for at in captain.column("at", "move", unit=SHIP)] == [(20, 19), (21, 19), (21, 18), (21, 17)]


def test_a_click_on_a_hex_takes_the_ship_there(stage):
    captain = at_speed(stage, 14, AT_HOME | dummy(ahead(13))).set_out().press("c", "c", "o", "x").wait()
    captain.click_hex((25, 17)).press("space").wait()
    assert (25, 17) in [tuple(at) for at in captain.column("at", "move", unit=SHIP)]


def test_a_high_energy_turn_must_be_paid_for(stage):
    assert "paid for in energy allocation" in at_speed(stage, 10).set_out().press("t").ui.notice
    captain = at_speed(stage, 10).press("n").push("High energy turns +").set_out().press("t", "4").step()
    assert captain.column("heading", "het", unit=SHIP, impulse=2) == [D]


def test_a_ship_at_rest_turns_by_tactical_maneuvers(stage):
    assert "tactical maneuvers" in at_speed(stage, 0).set_out().press("a").ui.notice
    captain = at_speed(stage, 0).press("n").push("Warp tacticals +", "Warp tacticals +").set_out()
    captain.press("d", "d", "space").wait()
    assert [(e["impulse"], e["heading"]) for e in captain.events("tactical")] == [(2, B), (8, C)]


def test_emergency_deceleration_reinforces_the_shield_that_is_picked(stage):
    (stopped,) = at_speed(stage, 16).set_out().press("b", "4").step(3).events("stopped")
    # That is half of the 15 hexes not flown.
    assert (stopped["impulse"], stopped["facing"], stopped["energy"]) == (3, 3, 7)


def test_weapons_are_picked_by_bank_and_may_fire_at_low_power(stage):
    captain = at_speed(stage, 0, AT_HOME | dummy(ahead(3))).press("o").set_out()
    captain.press("1", "1", "k", "2", "r", "enter").wait()
    assert [(e["slot"], e["weapon"]) for e in captain.events("attack", unit=SHIP)] == [
        (0, "ph-1"),
        (2, "ph-3"),
        (3, "ph-3"),
    ]
    assert captain.column("target", "spawn", kind="drone") == [MONSTER]
    assert captain.press("2").ui.notice == "That weapon has fired this turn."
    assert captain.press("p").ui.notice == "A probe needs energy on 2 turns running, and this one has had 1."


def test_a_torpedo_stops_the_game_before_it_hits_and_the_batteries_are_offered(stage):
    captain = Captain(stage, AT_HOME | monster(ahead(20), "breath", moves=False)).press("3", "enter", "w").wait()
    while captain.controller.alert.title != "Plasma about to hit":
        captain.press("x").wait()
    assert not captain.events("attack")
    captain.press("x").wait().press("2").wait()
    assert captain.column("points", "reinforce") == [2]
    assert captain.column("weapon", "attack") == ["plasma-g"]


def test_a_shot_that_is_passed_up_raises_no_second_alert(stage):
    captain, alerts = at_speed(stage, 0, AT_HOME | dummy(ahead(1))).press("enter").wait(), 0
    while captain.controller.alert:
        alerts += 1
        captain.press("x").wait()
    assert 1 <= alerts <= 3
    assert captain.now == (2, 0)
    assert not captain.events("attack")


def test_advice_is_put_in_words_and_enter_takes_it(stage):
    captain = Captain(stage, AT_HOME | dummy(ahead(2))).press("5")
    plan = captain.game.advice()
    captain.game_ui.advise(plan)
    assert f"Speed {plan.speed} is for" in captain.ui.notice
    assert captain.press("o").set_out().column("speed", "energy") == [plan.speed]
    captain.game_ui.advise(captain.game.advice())
    assert len(captain.press("enter").events("attack", weapon="photon")) == 3


def test_undo_takes_back_a_turn_and_pauses(stage):
    captain = at_speed(stage, 4).set_out().press("d")
    while captain.game.world.get(SHIP, Position).heading == A:
        captain.step()
    captain.press("space")
    captain.game.undo()
    captain.live.restart(captain.game.events)
    captain.game_ui.forget()
    assert captain.wait().column("heading", "move", unit=SHIP) == [A]
    assert captain.press("a", "space").wait().column("heading", "move", unit=SHIP) == [A, F, F, F]


def test_no_run_of_keys_and_clicks_breaks_the_interface_of_a_squadron(stage):
    squadron = {
        "units.second": unit("mitrax-heavy-cruiser", "ship", (28, 14)),
        "units.boat": unit("shuttle", "ship", (27, 14), speed=6),
        "ship.boxes.excess_damage": 0,
        "dracolich.claws.count": 6,
    }
    captain, rng = Captain(stage, squadron), Random(1)
    keys = [*"123456789adqewhtbfkrpsn.cvxoiiyz", "tab", "space", "arrow_up", "arrow_down", *["enter"] * 14]
    for _ in range(150):
        if rng.random() < 0.2:
            captain.ui.controls.click(rng.uniform(0, 1280), rng.uniform(0, 720))
        captain.press(rng.choice(keys)).frame(0.9)
    assert captain.now[0] >= 2
    assert {SHIP, 3} <= set(captain.column("unit", "energy"))
