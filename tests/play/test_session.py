import json
from threading import Event

import pytest
from support import asking_rules, slipping_rules
from support.offscreen_play import TypingWindow, unseen_session

from matinee import Battle, MatineeError, load
from matinee.play.autosave import Autosave
from matinee.play.game import Game
from matinee.play.saves import SaveFile
from matinee.saves.battle_file import read_battle
from matinee.scenarios.loading import load_scenario
from matinee.ui.area import Area
from matinee.ui.preferences import Preferences

EXITS = ["xx............xx"] * 2
CLOSE_BY = {"dracolich": {"dracolich.at": [24, 15]}, "manhattan": {"map": [*EXITS, *["." * 16] * 6, *EXITS]}}


@pytest.mark.parametrize("scenario", CLOSE_BY)
def test_an_attack_gets_a_shot_of_both_parties_which_any_key_skips(play, stage, scenario):
    played = play(scenario, action_shots=True, settings=CLOSE_BY[scenario]).press("f2")
    shots = played.session.shots
    played.until(lambda: shots.view, step=0.1)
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
    played = (
        play(action_shots=True, settings=CLOSE_BY["dracolich"])
        .press("f2", "escape")
        .push("Action shots +")
        .press("escape")
    )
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


def test_a_turn_is_saved_as_it_began_while_the_game_goes_on(home):
    may_write = Event()

    class SlowFile(SaveFile):
        def keep(self, game):
            assert may_write.wait(60)
            return super().keep(game)

    game = Game.start(load_scenario("manhattan"), "manhattan", 1, ["army"], {})
    autosave, began_with = Autosave(SlowFile(home / "a.battle"), Preferences(), pytest.fail), len(game.events)
    for _ in range(3):
        autosave.update(game)
        game.let_bot_answer()
    assert not (autosave.is_up_to_date(game) or autosave.path.exists())
    may_write.set()
    autosave.finish()
    assert len(Game.resume(autosave.path).events) == began_with < len(game.events)
    assert Preferences.load().last_saved == str(autosave.path)


def test_the_end_screen_tells_of_a_last_save_that_failed(play):
    played = play(settings={"turn_limit": 1, "dracolich.at": [60, 60]})
    played.session.autosave._file.path = played.session.path.parent / "gone" / "a.battle"
    while not played.game.over:
        played.game.give(played.game.advice())
    played.until(lambda: played.session.end_screen, step=2)
    assert "there is no folder" in played.session.end_screen.recorder.status


def test_an_idle_session_does_not_undo_a_game_that_was_finished_elsewhere(stage, home):
    save, rules = home / "shared.battle", [slipping_rules.LastWord]
    Battle("manhattan", seed=3, settings={"points": 12}, rules=rules).save(save)
    idle, busy = (unseen_session(TypingWindow(stage), Game.resume(save, rules=rules), save) for _ in range(2))
    busy.game.autopilot = True
    for _ in busy.window.typing(". " * 9999).frames():
        busy.frame(1)
        if busy.end_screen:
            break
    busy.frame(1)
    assert busy.end_screen
    idle.play()
    assert (load(save).winner, load(home / "shared-2.battle").finished) == ("army", False)


@pytest.mark.parametrize(
    ("rule", "saved_at"), [("AskWordlessWager", "wordless_wager"), ("AskUnpaidWager", "unpaid_wager")]
)
def test_a_house_rule_that_fails_in_a_panel_or_an_order_is_told_and_the_game_is_saved(stage, home, rule, saved_at):
    game = Game.start(load_scenario("dracolich"), "dracolich", 1, ["ship"], {}, [getattr(asking_rules, rule)])
    session = unseen_session(TypingWindow(stage).typing("enter . . . " * 20), game, home / "mine.battle")
    with pytest.raises(MatineeError) as failure:
        session.play()
    (line,) = str(failure.value).splitlines()
    for words in (rule.removeprefix("Ask"), "KeyError: 'ouch' (asking_rules.py, line", f"saved as {session.path}"):
        assert words in line
    assert "half_done" not in [event["type"] for event in load(session.path).to_dicts()]
    assert saved_at in json.dumps(read_battle(session.path).unfinished["world"]["decisions"])
