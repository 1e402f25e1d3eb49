"""A battle is recorded in another process while the window stays open, since a process has only one display."""

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from matinee.app.cuts.cut import Cut
from matinee.app.cuts.names import battle_beside
from matinee.app.replay import Replay
from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import time_left
from matinee.saves.files import clear_drafts, unused


class FilmOrder(NamedTuple):
    """It says which film of a battle to make."""

    ending: str = ""  # This is added to the battle's name, to name the file.
    size: tuple[int, int] = (1280, 720)
    highlights: float | None = None
    narrate: bool = False


def film_beside(source: Path, order: FilmOrder) -> Path:
    """Name the film of a battle or a cut, and never as an earlier one."""
    return unused(source.with_name(f"{battle_beside(source).stem}{order.ending}.mp4"))


class BackgroundRecording:
    def __init__(self, source: Replay | Path, path: Path, quality: str | None, order: FilmOrder) -> None:
        """The source is a battle, or the file of a cut."""
        self.path, self.order, self.done, self.due = path, order, 0, 0
        self._began = 0.0
        self.outcome: str | None = None
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=_record, args=(source, path, quality, order, theirs), daemon=True)
        self._process.start()
        theirs.close()

    def keep_up(self) -> None:
        try:
            while self.outcome is None and self._pipe.poll():
                if isinstance(message := self._pipe.recv(), str):
                    self.outcome = message
                else:
                    self.done, self.due = message
                    if self.done <= 1:  # The first frame compiles the shaders, so it is left out of the estimate.
                        self._began = time.monotonic()
        except (EOFError, OSError):
            self.outcome = "The recording stopped short. Try `matinee record` on the battle file."

    @property
    def progress(self) -> str:
        if self.order.narrate and not self.due:
            return "Getting the narrator ready. The first time, its voice is downloaded..."
        if self.done < 10:
            return "Setting up the cameras..."
        left = time_left(time.monotonic() - self._began, self.done - 1, self.due - self.done)
        return f"Recording: {self.done} of {self.due} frames, {left}"

    def stop(self) -> None:
        if self.outcome is None:
            self._process.terminate()
        self._process.join()
        if self._process.exitcode:  # A process that was killed could not tidy up. Any other draft is a finished film.
            clear_drafts(self.path, self._process.pid or 0)
        self._pipe.close()


def _record(source: Replay | Path, path: Path, quality: str | None, order: FilmOrder, pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window gets Ctrl-C too, and stops this process.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(1))  # Exiting this way clears the draft away.
    with suppress(BrokenPipeError):  # The pipe breaks if the window has been killed.
        try:
            if isinstance(source, Path):
                record: Callable[..., object] = Cut.load(source).record
            else:
                record = partial(source.record, size=order.size, highlights=order.highlights)
            record(path, narrate=order.narrate, quality=quality, progress=lambda done, due: pipe.send((done, due)))
            pipe.send(f"Recorded as {path}")
        except MatineeError as error:
            pipe.send(str(error))
