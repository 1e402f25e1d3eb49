"""The end screen and the library each make one recording at a time, and tell how it is going."""

from pathlib import Path

from matinee.app.replay import Replay
from matinee.play.background_recording import BackgroundRecording, FilmOrder, film_beside
from matinee.ui.widgets import Area, Ui

from .film_menu import FilmMenu


class Recorder:
    def __init__(self, status: str = "") -> None:
        self.status = status  # The screen may put news of its own here.
        self.film_menu = FilmMenu()
        self.recording: BackgroundRecording | None = None

    @property
    def busy(self) -> str | None:
        return "A recording is being made. Stop it first, or wait." if self.recording else None

    @property
    def button_label(self) -> str:
        return "Stop recording" if self.recording else "Record a video"

    def start(self, source: Replay | Path, beside: Path, quality: str | None, order: FilmOrder) -> None:
        self.recording = BackgroundRecording(source, film_beside(beside, order), quality, order)

    def toggle(self) -> None:
        """Stop the recording or, with none, ask which film to make."""
        if self.recording:
            self.close()
            self.status = "The recording was stopped, and nothing was kept of it."
        else:
            self.film_menu.is_open = True

    def update(self, ui: Ui, bar: Area) -> None:
        if recording := self.recording:
            recording.keep_up()
            self.status = recording.outcome or recording.progress
            ui.canvas.bar(*bar, recording.done / max(recording.due, 1), ui.style.accent)
            if recording.outcome:
                self.close()

    def close(self) -> None:
        if self.recording:
            self.recording.stop()
            self.recording = None
