"""A recording in another process reports to the window."""

from multiprocessing.context import SpawnProcess

from PIL import Image
from support.command_line import BATTLE, until

from matinee import load
from matinee.play.background_recording import BackgroundRecording, FilmOrder
from matinee.play.menus.film_menu import CHOICES
from matinee.scenes.audio import voices

SHORT = FilmOrder(size=(160, 90), highlights=10)


def test_a_recording_tells_of_its_progress_and_leaves_nothing_if_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(SpawnProcess, "terminate", SpawnProcess.kill)  # Windows stops a process this way.
    recording = BackgroundRecording(load(BATTLE), tmp_path / "film.mp4", "low", SHORT)
    until(lambda: recording.keep_up() or recording.done or recording.outcome)
    assert (recording.outcome, 0 < recording.done < recording.due) == (None, True)
    recording.stop()
    assert not list(tmp_path.iterdir())


def test_a_vertical_short_is_made_upright_and_the_window_is_told(tmp_path):
    order = next(choice.order for choice in CHOICES if choice.label == "Vertical short")
    recording = BackgroundRecording(load(BATTLE), tmp_path / "short.png", "low", order)
    assert "Recorded as" in until(lambda: recording.keep_up() or recording.outcome)
    recording.stop()
    assert Image.open(tmp_path / "short.png").size == (720, 1280)


def test_a_recording_that_fails_tells_why_such_as_for_want_of_its_narrator(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "voices"))
    recording = BackgroundRecording(load(BATTLE), tmp_path / "film.mp4", "low", FilmOrder(narrate=True))
    outcome = until(lambda: recording.keep_up() or recording.outcome)
    recording.stop()
    assert ("Cannot download the voice" if voices.is_installed() else "pip install") in outcome
    assert not (tmp_path / "film.mp4").exists()
