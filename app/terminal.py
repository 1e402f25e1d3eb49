"""Writing to a terminal, or to whatever stands in for one."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..ecs.errors import MatineeError
from .wording import time_left

CLOSED_PIPE = 141  # the status of a program that SIGPIPE has ended
FIRST_LINE, BETWEEN_LINES = 3.0, 15.0  # seconds, where progress goes to a log


def say(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python tries again as it exits
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the reader has had enough, as `head` does; Windows says EINVAL
            sys.exit(CLOSED_PIPE)
        raise MatineeError(f"Cannot write the output: {error.strerror}. Send it elsewhere, or make room.") from None


def styled(text: str, style: str) -> str:
    """In rich's terms, such as "bold red". Only a terminal gets it, which spares a pipe the time to import rich."""
    if not (style and os.isatty(1)) or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    from rich.console import detect_legacy_windows
    from rich.style import Style

    return text if detect_legacy_windows() else Style.parse(style).render(text)  # that console prints the codes


@contextmanager
def progress(doing: str = "Recording", things: str = "frames") -> Iterator[Callable[[int, int], None]]:
    """Yield something to tell the things done and due: a bar on a terminal, and otherwise a line now and then."""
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
        if not self._first:  # the first must wait for shaders or workers, so it says nothing of the rest
            self._first, self._began, self._next = done, now, now + FIRST_LINE
        elif now >= self._next and self._first < done < due:
            left = time_left(now - self._began, done - self._first, due - done)
            with suppress(OSError):  # a log that nobody reads is no reason to lose the film
                print(f"{self._doing}: {done} of {due} {self._things}, {left}", file=sys.stderr, flush=True)
            self._next = now + BETWEEN_LINES
