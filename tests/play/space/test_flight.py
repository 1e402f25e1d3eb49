"""These tests fly the cruiser, with the game going on by itself."""

from random import Random

from support.space_player import Pilot
from support.space_table import HOME, MONSTER, SHIP, A, B, C, ahead, dummy, monster, unit

from matinee.play.space.snap_shot import snap_shot
from matinee.systems.shield import ShieldState
from matinee.systems.space.energy.allocation import Allocation
from matinee.ui.preferences import Preferences

AT_HOME = {"ship.at": HOME, "ship.heading": "A", "ship.hangar": []}
ALONE = AT_HOME | dummy(ahead(100))
PLASMA_SHIP = {"ship.class": "plasma-cruiser", "year": 180}


def running(stage, speed, settings=ALONE):
    """Open the form from the first card, and fly off at this speed."""
    pilot = Pilot(stage, settings).press("n").frame().press("5")
    return pilot.press(*["arrow_down"] * (pilot.game_ui.energy.plan.speed - speed), "enter")


def test_the_game_waits_on_its_card_and_then_never_stops(stage):
    pilot = Pilot(stage, {"ship.hangar": []}).fly(3, step=1)
    assert not pilot.events("energy")
    pilot.press("enter").until(lambda: pilot.now[0] == 3, step=2)
    assert not pilot.events("attack", unit=SHIP)  # Nothing is fired for the player.
    assert pilot.events("reinforce")  # The batteries are used for them.
    assert not {"Pick all", "Left", "Step"} & set(pilot.ui.buttons)
    assert {"Pick all", "Left", "Step"} <= set(pilot.press("space").frame(0).ui.buttons)


def test_a_held_key_turns_whenever_the_turn_mode_allows_and_a_tap_turns_once(stage):
    held, tapped = running(stage, 16), running(stage, 16).press("d")
    held.ui.controls.hold("d")
    held.until(lambda: len(held.events("move", unit=SHIP)) >= 9, step=0.5).ui.controls.release("d")
    # At speed 16 a class C ship has turn mode 4, and the hex that it turns into counts as the first.
    for pilot, headings in ((held, [A] * 4 + [B] * 4 + [C] * 8), (tapped, [A] * 4 + [B] * 12)):
        pilot.until(lambda pilot=pilot: pilot.now[0] == 2, step=2)
        assert pilot.column("heading", "move", unit=SHIP, turn=1) == headings


def test_a_key_that_skips_an_action_shot_still_steers(stage):
    pilot = running(stage, 16)
    pilot.game_ui.reveal(pilot.game_ui.view(), (SHIP,), 0)
    pilot.ui.controls.held.add("d")  # The shot has taken the press itself.
    pilot.frame().ui.controls.release("d")
    assert pilot.until(lambda: pilot.now[1] > 12, step=1).column("heading", "move", unit=SHIP)[4] == B


def test_time_slows_for_three_seconds_at_a_good_shot_and_then_goes_on(stage):
    pilot = Pilot(stage, AT_HOME | dummy(ahead(2))).press("enter")
    pilot.until(lambda: "F" in pilot.cues, step=0.05)
    then, began = pilot.now, pilot.live.now
    assert pilot.fly(2.7, step=0.1).now == then
    assert 0 < pilot.live.now - began < 1
    assert pilot.fly(0.5, step=0.1).now > then


def test_a_chance_keeps_its_time_while_an_action_shot_hides_it(stage):
    pilot = Pilot(stage, AT_HOME | dummy(ahead(2))).press("enter")
    then = pilot.until(lambda: "F" in pilot.cues, step=0.05).now
    for _ in range(5):
        pilot.game_ui.reveal(pilot.game_ui.view(), (SHIP,), 0)
        pilot.frame(1)
    assert pilot.fly(2).now == then


def test_an_offer_that_still_stands_does_not_blink_between_impulses(stage):
    pilot = Pilot(stage, AT_HOME | dummy(ahead(20)) | {"ship.hangar": ["shuttle"]}).press("enter")
    then = pilot.until(lambda: "Enter" in pilot.cues).now[1]
    while pilot.now[1] < then + 3:
        assert "Enter" in pilot.frame(0.1).cues


def test_one_key_fires_what_the_cue_names_at_once(stage):
    pilot = Pilot(stage, AT_HOME | dummy(ahead(2))).press("enter")
    then = pilot.until(lambda: "F" in pilot.cues, step=0.05).now
    assert pilot.cues["F"].startswith("Fire 3 photons")
    pilot.press("f").fly(0.3, step=0.05)
    assert pilot.column("impulse", "attack", weapon="photon") == [then[1]] * 3


def test_a_hopeless_shot_is_refused_with_the_reason(stage):
    pilot = Pilot(stage, AT_HOME | dummy(ahead(20))).press("enter").fly(1).press("f").fly(1)
    assert "too far off" in pilot.ui.notice
    assert not pilot.events("attack")


def test_without_a_cue_the_key_fires_what_bears_and_then_says_that_nothing_is_left(stage):
    pilot = running(stage, 0, AT_HOME | dummy(ahead(-1))).press("o").fly(4, step=1).press("f").fly(1)
    fired = pilot.column("weapon", "attack", unit=SHIP)
    assert "ph-1" in fired
    assert "photon" not in fired  # They fire only into the front half.
    assert not snap_shot(pilot.game.world, SHIP).shots
    assert "points at" in pilot.press("f").ui.notice


def test_without_a_cue_the_key_asks_twice_before_a_kill_that_would_not_last(stage):
    frail = AT_HOME | dummy(ahead(-1)) | {"dracolich.hit_points": 10, "dracolich.data_required": 200}
    pilot = running(stage, 0, frail).press("o").fly(4, step=1).press("f").fly(0.5)
    assert ("before the data is in" in pilot.ui.notice, pilot.events("attack", unit=SHIP)) == (True, [])
    assert pilot.press("f").fly(1).events("attack", unit=SHIP)


def test_without_a_cue_the_key_launches_plasma_only_from_near_enough(stage):
    for away, launched in ((3, True), (12, False)):
        pilot = Pilot(stage, AT_HOME | dummy(ahead(away)) | PLASMA_SHIP).press("enter", "o").fly(1)
        assert bool(pilot.press("f").fly(1).events("spawn", target=MONSTER)) == launched


def test_enter_launches_what_the_crew_suggests(stage):
    pilot = Pilot(stage, {"ship.hangar": []}).press("enter")
    pilot.until(lambda: "probe" in pilot.cues.get("Enter", ""), step=0.7)
    assert not pilot.events("probe")
    assert pilot.press("enter").fly(4, step=1).events("probe")


def test_the_helmsman_warns_of_a_shield_that_is_down_and_takes_the_helm_on_request(stage):
    pilot = Pilot(stage, AT_HOME | monster(ahead(14), "breath", "eyes"))
    pilot.game.world.get(SHIP, ShieldState).lost[0] = 24
    pilot.press("enter", "w").until(lambda: {"A", "D"} & set(pilot.cues))
    assert "stronger shield" in " ".join(pilot.cues.values())
    assert not {"A", "D"} & set(pilot.press("h").fly(3).cues)
    assert pilot.controller.pending.course.helmsman


def test_a_digit_sets_the_plan_of_the_next_turn_and_the_form_opens_only_when_asked(stage):
    pilot = running(stage, 9).press("5")
    pilot.until(lambda: len(pilot.events("energy")) == 2, step=3)
    assert pilot.column("speed", "energy") == [9, 19]  # A ship may gain 10 in a turn.
    pilot.press("n").until(lambda: pilot.controller.question, step=3)
    assert isinstance(pilot.fly(9, step=3).game.decision, Allocation)
    assert pilot.press("enter").frame().game_ui.in_flight
    assert not pilot.controller.wants_form


def test_quiet_impulses_pass_more_than_twice_as_fast_as_an_attack(stage):
    pilot = Pilot(stage, AT_HOME | monster(ahead(3), "claws")).press("enter", "o").frame()
    attack = pilot.live.impulse_seconds
    pilot.until(lambda: pilot.now[1] > 20, step=0.5)
    assert pilot.events("attack", unit=MONSTER)
    assert pilot.live.impulse_seconds < attack / 2


def test_the_board_game_is_remembered(stage, tmp_path, monkeypatch):
    monkeypatch.setattr("matinee.ui.preferences._path", lambda: tmp_path / "preferences.json")
    pilot = Pilot(stage, ALONE).press("j").fly(2)
    assert isinstance(pilot.controller.question, Allocation)
    assert not Preferences.load().flying
    assert pilot.press("j").fly(2).events("energy")
    assert Preferences.load().flying


def test_no_run_of_keys_and_clicks_breaks_the_flight_of_a_squadron(stage, tmp_path, monkeypatch):
    monkeypatch.setattr("matinee.ui.preferences._path", lambda: tmp_path / "preferences.json")
    squadron = {"units.second": unit("mitrax-heavy-cruiser", "ship", (28, 14)), "dracolich.claws.count": 6}
    pilot, rng = Pilot(stage, squadron), Random(1)
    for _ in range(60):
        if rng.random() < 0.1:
            pilot.ui.controls.click(rng.uniform(0, 1280), rng.uniform(0, 720))
        pilot.press(rng.choice([*"12345adadqewhtbfffrpsncvxyig", "space", *["enter"] * 6])).frame(1.5)
        pilot.controller.paused &= rng.random() < 0.5
    assert pilot.now[0] >= 2
    assert pilot.events("attack", unit=SHIP)


def test_a_cued_shot_can_be_taken_while_watching_a_ship_that_the_veteran_has(stage):
    friend = {"units.second": unit("freighter", "ship", ahead(-20))}
    pilot = Pilot(stage, AT_HOME | dummy(ahead(2)) | friend).press("enter")
    pilot.until(lambda: "F" in pilot.cues, step=0.05).press("v")
    assert not pilot.controller.squadron.commands(pilot.controller.ship)
    assert pilot.press("f").fly(1).events("attack", unit=SHIP)


def test_the_camera_and_the_panels_leave_a_far_enemy_for_a_near_one(stage):
    near = {"units.second": unit("dracolich", "dracolich", ahead(15), speed=0, breath=False)}
    pilot = Pilot(stage, ALONE | near).press("enter").fly(1)
    (second,) = {spawn["unit"] for spawn in pilot.events("spawn", kind="dracolich")} - {MONSTER}
    assert pilot.game_ui.subjects == (SHIP, second)
