"""This module shows the progress of slow work: as a bar in a terminal, and as a line now and then in a log."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from matinee.ecs.progress import Progress, reporting_to
from matinee.ecs.wording import time_left

FIRST_BAR = 0.7  # Work that is over within this many seconds shows no bar.
FIRST_LINE = 2.0  # A log waits this many seconds for its first line, and for a line about another step.
BETWEEN_LINES = 15.0
TICK = 0.2


class Status:
    """It holds the latest report, and says it in words."""

    def __init__(self, doing: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock, self.latest = clock, Progress(doing)
        self._first, self._began = 0, 0.0

    def note(self, progress: Progress) -> None:
        # The first item may wait for shaders or workers, so its time says nothing of the rest.
        if progress.doing != self.latest.doing or not self._first:
            self._first, self._began = progress.done, self.clock()
        self.latest = progress

    def __str__(self) -> str:
        (doing, things, done, due), first = self.latest, self._first
        if not 0 < first < done <= due:
            return f"{doing}..."
        return f"{doing}: {done} of {due} {things}, {time_left(self.clock() - self._began, done - first, due - done)}"


class ProgressLines:
    def __init__(self, status: Status) -> None:
        self._status, self._said, self._said_at = status, "", status.clock()

    def tick(self) -> None:
        words, now = str(self._status), self._status.clock()
        step = words.partition(":")[0]
        if now >= self._said_at + (BETWEEN_LINES if step == self._said else FIRST_LINE):
            self._said, self._said_at = step, now
            with suppress(OSError):  # A log that cannot be written is no reason to lose the film.
                print(words, file=sys.stderr, flush=True)


@contextmanager
def progress(doing: str) -> Iterator[None]:
    """Another thread does the showing, so that even a step that reports nothing is seen to be going on."""
    status, over = Status(doing), Event()
    thread = Thread(target=_draw_bar if os.isatty(2) else _print_lines, args=(status, over), daemon=True)
    thread.start()
    try:
        with reporting_to(status.note):
            yield
    finally:
        over.set()
        thread.join()


def _print_lines(status: Status, over: Event) -> None:
    lines = ProgressLines(status)
    while not over.wait(TICK):
        lines.tick()


def _draw_bar(status: Status, over: Event) -> None:
    if over.wait(FIRST_BAR):
        return
    from rich import progress as bars
    from rich.console import Console

    columns = bars.BarColumn(20), bars.TextColumn("{task.description}", markup=False)
    console = Console(stderr=True)
    with bars.Progress(*columns, console=console, transient=True, auto_refresh=False, redirect_stdout=False) as bar:
        task = bar.add_task(str(status), total=None)
        while not over.wait(TICK):
            bar.tasks[0].total = status.latest.due or None  # Without a total, the bar pulses.
            bar.update(task, description=str(status), completed=status.latest.done, refresh=True)
