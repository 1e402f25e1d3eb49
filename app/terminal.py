"""These functions write to a terminal, or to a pipe or a file in its place."""

import errno
import os
import sys

from matinee.ecs.errors import MatineeError

CLOSED_PIPE = 141  # This is the status of a program that SIGPIPE has ended.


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
