"""These functions write to a terminal, or to a pipe or a file in its place."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import time_left

CLOSED_PIPE = 141  # This is the status of a program that SIGPIPE has ended.
FIRST_LINE = 3.0  # Progress that goes to a log waits this many seconds for its first line.
BETWEEN_LINES = 15.0  # It then waits this many between lines.


def say(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Python would otherwise try the write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # The reader has closed the pipe, as `head` does. Windows reports that as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            sys.exit(CLOSED_PIPE)
        raise MatineeError(f"Cannot write the output: {error.strerror}. Send it elsewhere, or make room.") from None


def styled(text: str, style: str) -> str:
    """Apply a style of rich's, such as "bold red". Only a terminal gets it, so a pipe need not wait to import rich."""
    if not (style and os.isatty(1)) or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    from rich.console import detect_legacy_windows
    from rich.style import Style

    # An old Windows console would print the codes.
    return text if detect_legacy_windows() else Style.parse(style).render(text)


@contextmanager
def progress(doing: str = "Recording", things: str = "frames") -> Iterator[Callable[[int, int], None]]:
    """Yield a function to call with the work done and due. It draws a bar, or without a terminal prints lines."""
    if not os.isatty(2):
        yield ProgressLines(doing=doing, things=things).tell
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = doing, BarColumn(), MofNCompleteColumn(), f"{things},", TimeRemainingColumn(compact=True), "left"
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, due: bar.update(task, completed=done, total=due)


class ProgressLines:
    def __init__(
        self, clock: Callable[[], float] = time.monotonic, doing: str = "Recording", things: str = "frames"
    ) -> None:
        self._clock, self._doing, self._things = clock, doing, things
        self._first, self._began, self._next = 0, 0.0, 0.0

    def tell(self, done: int, due: int) -> None:
        now = self._clock()
        if not self._first:  # The first item waits for shaders or workers, so its time says nothing of the rest.
            self._first, self._began, self._next = done, now, now + FIRST_LINE
        elif now >= self._next and self._first < done < due:
            left = time_left(now - self._began, done - self._first, due - done)
            with suppress(OSError):  # A log that cannot be written is no reason to lose the film.
                print(f"{self._doing}: {done} of {due} {self._things}, {left}", file=sys.stderr, flush=True)
            self._next = now + BETWEEN_LINES
