"""The command, the preferences, the widgets and the figures, with no window."""

import json
import subprocess
import sys
from contextlib import closing
from multiprocessing.context import SpawnProcess
from random import Random
from unittest.mock import Mock

import numpy as np
import pytest
from command_line import BATTLE, matinee, started, until
from panda3d.core import Datagram

from matinee import load, simulate
from matinee.app.commentary import commentary
from matinee.app.play.bill import Bill
from matinee.app.play.figures import figures
from matinee.app.play.filming import Filming
from matinee.app.play.game import Game
from matinee.app.play.preferences import Preferences
from matinee.app.play.sound import Sound
from matinee.app.play.ui import Ui
from matinee.app.play.variants import UNSET
from matinee.models.sounds.catalogue import GAME_EFFECTS, RATE
from matinee.scenarios.loading import built_in_scenarios, load_scenario
from matinee.scenes.director.film import Film
from matinee.scenes.effects.store import Cue
from matinee.scenes.genres import GENRES, timeline_of
from matinee.scenes.live import live_timeline
from matinee.scenes.stage import Stage
from matinee.scenes.view import View


def begun(name, decisions):
    scenario = load_scenario(name)
    game = Game.start(scenario, name, 5, scenario.sides[:1], {})
    for _ in range(decisions):
        game.let_bot_answer()
    return game


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["manhattan", "--side", "navy"], "Unknown side 'navy'"),
        (["dracolich", "--side", "dracolich"], "you captain the ship"),
        (["manhattan", "--bot", "monsters=genius"], "Unknown bot 'genius'"),
        (["dracolich", "-o", "game.mp4"], "must end in .battle"),
        (["dracolich", "-o", "nowhere/game.battle"], "there is no folder"),
        ([BATTLE], "is over"),
        ([BATTLE, "--seed", "4"], "leave out --seed"),
        (["dracolich"], "no screen"),
    ],
)
def test_a_mistake_is_one_line_and_leaves_nothing(arguments, words, tmp_path):
    ended = matinee("play", *arguments, cwd=tmp_path, DISPLAY="", XDG_DATA_HOME=str(tmp_path))
    assert (ended.returncode, len(ended.stderr.splitlines()), list(tmp_path.iterdir())) == (2, 1, [])
    assert words in ended.stderr


@pytest.mark.parametrize("display", ["", "gone:0"])
def test_with_no_screen_matinee_alone_prints_the_help(display, tmp_path):
    ended = matinee(DISPLAY=display and str(tmp_path / display), XDG_CONFIG_HOME=str(tmp_path))
    assert (ended.returncode, ended.stderr) == (0, "")
    assert ended.stdout == matinee("--help").stdout


def test_run_and_record_show_an_unfinished_battle_as_far_as_it_goes(tmp_path):
    game = begun("dracolich", 60)
    game.save(tmp_path / "kept.battle")
    ended = matinee("run", "kept.battle", "--json", cwd=tmp_path)
    assert [json.loads(line) for line in ended.stdout.splitlines()] == json.loads(json.dumps(game.events))
    assert "matinee play kept.battle" in ended.stderr
    assert matinee("record", "kept.battle", "--report", "shots.json", cwd=tmp_path).returncode == 0
    begun("manhattan", 2).save(tmp_path / "kept.battle")
    ended = matinee("record", "kept.battle", "-o", "kept.mp4", cwd=tmp_path)
    assert (ended.returncode, "Nobody has moved" in ended.stderr) == (2, True)


@pytest.mark.parametrize(("name", "stride"), [("dracolich", 131), ("manhattan", 23)])
def test_a_battle_can_be_filmed_from_any_save(name, stride):
    game, filmed = begun(name, 0), 0
    while not game.over and filmed < 3:
        events = game.replay().to_dicts()
        assert list(commentary(events))
        if any(event["type"] == "move" for event in events):
            film = Film(timeline_of(events), 16 / 9)
            assert np.isfinite(film.camera.view(film.timeline.ending).eye).all()
            assert GENRES[film.timeline.game].style.result(film.timeline.events[-1]) == "To be continued"
            filmed += 1
        for _ in range(stride):
            if not game.over:
                game.let_bot_answer()
    assert filmed == 3


SAVING_FOREVER = """
import pathlib, sys
from matinee.app.play.game import Game
game = Game.resume(pathlib.Path(sys.argv[1]))
print(flush=True)
while True:
    game.save(sys.argv[1])
"""


def test_a_kill_in_the_middle_of_a_save_leaves_the_last_one(tmp_path):
    game, path = begun("manhattan", 60), tmp_path / "kept.battle"
    game.save(path)
    with started([sys.executable, "-c", SAVING_FOREVER, path], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        for _ in range(200):  # whatever a kill could leave behind, a reader can see
            assert len(load(path).to_dicts()) == len(game.events)
        process.kill()
    assert Game.resume(path).replay().to_dicts() == game.replay().to_dicts()


def test_a_recording_tells_of_its_progress_and_leaves_nothing_if_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(SpawnProcess, "terminate", SpawnProcess.kill)  # as on Windows
    filming = Filming(load(BATTLE), tmp_path / "film.mp4", "low")
    until(lambda: filming.keep_up() or filming.done or filming.outcome)
    assert (filming.outcome, 0 < filming.done < filming.due) == (None, True)
    filming.stop()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "words"), [("still.png", "Recorded as"), ("nowhere/film.mp4", "there is no folder")])
def test_a_recording_tells_how_it_ended(name, words, tmp_path):
    filming = Filming(load(BATTLE), tmp_path / name, "low")
    assert words in until(lambda: filming.keep_up() or filming.outcome)
    filming.stop()
    assert (tmp_path / name).exists() == (words == "Recorded as")


@pytest.mark.parametrize(
    ("text", "volume", "calm"),
    [
        ('{"volume": 3, "reduced_motion": true, "novelty": 1}', 3, True),
        ('{"volume": 99, "reduced_motion": true, "quality": "best", "variants": 7}', 8, True),
        ('{"volume": 3, "reduced_mo', 8, False),
        ("[1]", 8, False),
        ("\udcff\x00", 8, False),
    ],
)
def test_damage_to_the_preferences_loses_only_what_is_damaged(text, volume, calm, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    Preferences().keep()
    next(tmp_path.rglob("preferences.json")).write_bytes(text.encode(errors="surrogateescape"))
    preferences = Preferences.load()
    assert preferences == Preferences(volume=volume, reduced_motion=calm)
    preferences.keep()
    assert Preferences.load() == preferences


@pytest.mark.parametrize("name", built_in_scenarios())
def test_whatever_the_menu_offers_can_be_played(name):
    bill, whims = Bill(Preferences(scenario=name, side="navy", variants={name: {"points": True}})), Random(0)
    assert (bill.settings(), bill.side in bill.scenario().sides) == ({}, True)
    for variant in bill.variants:
        assert bill.usual(variant) in bill.choices(variant)
    for end in (0, -1, None):
        for variant in bill.variants:
            choices = bill.choices(variant)
            bill.choose(variant, whims.choice(choices) if end is None else choices[end])
        if bill.refusal:
            assert "(MXSM1." in bill.refusal
            continue
        shown = {each.key: bill.value(each) for each in bill.variants if each.key not in UNSET}
        assert shown.items() <= bill.scenario().main_settings().items()


class Loudspeakers:
    """Stands in for the sound device, and keeps the samples of each sound that is played once."""

    PLAYING = 2

    def __init__(self):
        self.manager, self.played = Mock(), []
        self.manager.get_sound.side_effect = self.sound_from

    def sound_from(self, source, *how):
        sound = Mock(PLAYING=self.PLAYING, **{"get_volume.return_value": 0})
        source.open().read_samples(RATE // 2, heard := Datagram())
        samples = np.frombuffer(heard.get_message(), "<i2").reshape(-1, 2).astype(float)
        sound.play.side_effect = lambda: sound.set_loop.called or self.played.append(samples)
        return sound


def test_a_cue_is_heard_once_as_its_time_passes_and_from_its_own_side():
    speakers, timeline = Loudspeakers(), live_timeline(begun("dracolich", 0).events).timeline
    view, name = View(np.array([0.0, -50, 0]), np.zeros(3)), GAME_EFFECTS["space"][0]
    timeline.effects.cues += [Cue(100.5, name, np.array([-40.0, 0, 0])), Cue(90, name, None)]
    with closing(Sound(speakers.manager, Preferences(), muted=False)) as sound:
        sound.follow(timeline, 100, view, 0.1)
        until(sound._made[name,].done)
        heard = []
        for t in (100.2, 100.4, 100.6, 100.8):
            sound.follow(timeline, t, view, 0.2)
            heard.append(len(speakers.played))
    assert heard == [0, 0, 1, 1]
    left, right = np.abs(speakers.played[0]).sum(axis=0)
    assert left > 1.5 * right > 0


def test_the_figures_are_counted_by_side():
    events = [
        {"type": "spawn", "unit": 1, "side": "ship"},
        {"type": "spawn", "unit": 2, "side": "dracolich"},
        {"type": "spawn", "unit": 3, "side": "dracolich", "role": "plasma", "launcher": 2},
        {"type": "attack", "unit": 1, "hit": False},
        {"type": "attack", "unit": 1, "hit": True},
        {"type": "damage", "unit": 3, "source": 1, "amount": 4, "taken": 4},
        {"type": "destroyed", "unit": 3},
        {"type": "damage", "unit": 2, "source": 1, "amount": 150, "taken": 150},
        {"type": "destroyed", "unit": 2},
        {"type": "reforming", "unit": 2},
        {"type": "reconstituted", "unit": 2},
        {"type": "research", "unit": 1, "points": 20},
        {"type": "damage", "unit": 1, "source": 2, "amount": 10, "taken": 3},
        {"type": "destroyed", "unit": 1},
    ]
    assert figures(events, ("ship", "dracolich")) == {
        "Attacks made": [2, 0],
        "Attacks that hit": [1, 0],
        "Damage dealt": [150, 3],
        "Damage stopped": [7, 0],
        "Data gathered": [20, 0],
        "Times risen again": [0, 1],
        "Units lost": [1, 0],
    }


def test_the_loser_by_elimination_has_no_points_standing():
    events = simulate("manhattan", seed=1).to_dicts()
    assert events[-1]["reason"] == "elimination"
    standing = dict(
        zip(("army", "monsters"), figures(events, ("army", "monsters"))["Points left standing"], strict=True)
    )
    assert 0 < standing.pop(events[-1]["winner"]) <= 50
    assert list(standing.values()) == [0]


@pytest.fixture
def ui():
    with Stage((160, 90), "low") as stage:
        yield Ui(stage, GENRES["city"].style)


def test_a_button_answers_its_key_and_a_click_and_a_refusal_says_why(ui):
    def frame(refusal=None):
        ui.begin()
        ui.panel(0, 0, 200, 200)
        used = ui.button("Fire", 10, 10, 100, key="f", refusal=refusal), ui.board_click()
        ui.finish()
        return used

    ui.controls.press("f")
    ui.controls.click(20, 20)
    ui.controls.click(20, 150)
    ui.controls.click(500, 150)
    assert [frame() for _ in range(5)] == [(True, False), (True, False), (False, False), (False, True), (False, False)]
    ui.controls.press("f")
    assert (frame("Out of range."), ui.notice) == ((False, False), "Out of range.")


def test_a_drag_is_no_click_and_one_that_starts_on_a_panel_leaves_the_board_alone(ui):
    for start, drag in (((300, 100), (40, 0)), ((180, 100), (0, 0))):
        ui.panel(0, 0, 200, 200)
        ui.controls.move(start)
        ui.controls.press("mouse1")
        ui.controls.move((start[0] + 40, 100))
        ui.begin()
        assert ui.drag == drag
        ui.controls.release("mouse1")
        ui.begin()
        assert not ui.board_click()


def test_the_ground_under_the_pointer_is_what_the_camera_shows_there(ui):
    view, spot = View(np.array([10.0, -40, 30]), np.array([0.0, 0, 20])), np.array([-20.0, 30, 0])
    x, y, _ = view.project(spot, 16 / 9)
    ui.controls.move(((1 + x) * 640, (1 - y) * 360))
    ui.begin()
    assert ui.ground(view) == pytest.approx(spot, abs=1e-4)
    ui.controls.move((640, 0))
    ui.begin()
    assert ui.ground(view) is None
