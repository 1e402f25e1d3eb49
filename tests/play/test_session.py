from threading import Event

import pytest
from support.offscreen_play import OffscreenPlay

from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario
from matinee.scenes.render.stage import Stage
from matinee.ui.area import Area
from matinee.ui.preferences import Preferences


@pytest.fixture(scope="module")
def stage():
    with Stage((320, 180), "low") as made:
        yield made


@pytest.fixture
def play(stage, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return lambda scenario="dracolich", **how: OffscreenPlay(stage, tmp_path, scenario, **how)


@pytest.mark.parametrize("scenario", ["dracolich", "manhattan"])
def test_an_attack_gets_a_shot_of_both_parties_which_any_key_skips(play, stage, scenario):
    played = play(scenario).press("f2")
    shots = played.session.shots
    played.until(lambda: shots.view)
    attack = [event for event in played.game.events if event["type"] == "attack"][-1]
    assert {attack["unit"], attack["target"]} <= set(shots.subjects)
    for unit in shots.subjects:
        actor = played.live.timeline.actors[unit]
        across, up, depth = shots.view.project(actor.place(played.live.now) + actor.middle, stage.aspect)
        assert max(abs(across), abs(up)) < 1 < depth
    assert not played.ui.buttons
    before = played.live.now
    played.press("z")
    assert shots.view is None
    assert played.live.now > before + 0.5


def test_a_setting_turns_action_shots_off(play):
    played = play().press("f2", "escape").push("Action shots +").press("escape")
    moments, shots = played.live.timeline.moments, played.session.shots
    played.until(lambda: shots.view or any(each.type == "claw" and each.time < played.live.now for each in moments))
    assert shots.view is None
    assert Preferences.load().action_shots is False


def test_a_key_is_changed_in_the_menu_and_the_old_one_does_nothing(play):
    played = play().press("escape").push("Change keys").push("L").press("f7", "escape", "escape")
    assert not played.press("l").session.log.open
    assert played.press("f7").session.log.open


def test_a_banner_keeps_off_the_subject_and_the_panels(play):
    ui = play().ui
    for subject in (Area(400, 60, 480, 300), Area(300, 100, 680, 620), Area(0, 0, 1280, 400)):
        ui.begin()
        ui.subjects, ui.written = [subject], []
        ui.panel(*(panel := Area(0, 400, 400, 320)))
        ui.say("A notice that is long enough to need two lines when it is narrow.")
        ui.hint("And a hint.")
        ui.finish()
        notice, hint = ui.notice_banner.area, ui.hint_banner.area
        assert not any(one.overlap(other) for one in (notice, hint) for other in (subject, panel))
        assert not notice.overlap(hint)


def test_the_panels_can_be_made_larger(play):
    played = play().press("escape")
    width = played.frame().ui.buttons["Save"].width * played.ui.canvas.zoom
    played.push("Panel size +").push("Panel size +").frame()
    assert played.ui.buttons["Save"].width * played.ui.canvas.zoom == pytest.approx(1.2 * width)


def test_the_game_goes_on_being_drawn_and_saved_while_a_bot_thinks(tmp_path):
    may_answer = Event()

    class Ponderer:
        def choose(self, battle):
            battle.rng.random()
            assert may_answer.wait(60)
            return battle.advice()

    game = Game.start(load_scenario("manhattan"), "manhattan", 1, ["army"], {"monsters": Ponderer()})
    while game.yours:
        game.give(game.advice())
    saved, events = game.save(tmp_path / "a.battle"), len(game.events)
    assert not any(game.think() for _ in range(5))
    assert game.save(tmp_path / "a.battle") == saved
    may_answer.set()
    while not game.think():
        pass
    assert len(game.events) > events
