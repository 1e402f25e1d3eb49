"""Recording a battle while the window stays open. A process has one display, so that takes another process."""

import multiprocessing
import signal
import sys
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from ...ecs.errors import MatineeError
from ...scenarios.saving.files import clear_drafts
from ..replay import Replay
from ..wording import time_left


class Filming:
    def __init__(self, replay: Replay, path: Path, quality: str | None) -> None:
        self.path, self.done, self.due = path, 0, 0
        self._began = 0.0
        self.outcome: str | None = None
        context = multiprocessing.get_context("spawn")
        self._news, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=_film, args=(replay, path, quality, theirs), daemon=True)
        self._process.start()
        theirs.close()

    def keep_up(self) -> None:
        try:
            while self.outcome is None and self._news.poll():
                if isinstance(news := self._news.recv(), str):
                    self.outcome = news
                else:
                    self.done, self.due = news
                    if self.done <= 1:  # the first frame compiles the shaders, so it says nothing of the rest
                        self._began = time.monotonic()
        except (EOFError, OSError):
            self.outcome = "The recording stopped short. Try `matinee record` on the battle file."

    @property
    def progress(self) -> str:
        if self.done < 10:
            return "Setting up the cameras..."
        left = time_left(time.monotonic() - self._began, self.done - 1, self.due - self.done)
        return f"Recording: {self.done} of {self.due} frames, {left}"

    def stop(self) -> None:
        if self.outcome is None:
            self._process.terminate()
        self._process.join()
        clear_drafts(self.path, self._process.pid or 0)  # on Windows it is ended at once, with no time to tidy up
        self._news.close()


def _film(replay: Replay, path: Path, quality: str | None, news: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window hears that too, and stops us
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(1))  # unwinds, so the draft is cleared away
    with suppress(BrokenPipeError):  # the window has been killed
        try:
            replay.record(path, quality=quality, progress=lambda done, due: news.send((done, due)))
            news.send(f"Recorded as {path}")
        except MatineeError as error:
            news.send(str(error))
