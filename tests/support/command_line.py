"""Running the `matinee` command from a test."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

BATTLE = Path(__file__).parents[1] / "fixtures" / "version-1.battle"
EXAMPLES = Path(__file__).parents[2] / "examples"
MATINEE = (sys.executable, "-m", "matinee")
PATIENCE = 120  # seconds; only a failing test waits so long


def matinee(*arguments, cwd=None, **environment):
    ended = subprocess.run(
        [*MATINEE, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    ended.stderr = without_progress(ended.stderr)
    return ended


def without_progress(printed):
    """A slow machine prints progress where a quick one prints nothing."""
    return re.sub(r"^[A-Z][a-z ]+(\.\.\.|: \d+ of \d+ \w+, [\d:]+ left)\n", "", printed, flags=re.MULTILINE)


@contextmanager
def started(command, **options):
    """A process in a group of its own. The group is killed when the block ends, or pytest does, however abruptly."""
    keeper = ["sh", "-c", "trap '' INT; read nothing; kill -s KILL 0"]  # it reads until our end of the pipe closes
    with (
        subprocess.Popen(keeper, stdin=subprocess.PIPE, process_group=0) as group,
        subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            process_group=group.pid,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
            **options,
        ) as process,
    ):
        try:
            yield process
        finally:
            group.stdin.close()


def until(condition, process=None):
    """Wait for something true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        assert process is None or process.poll() is None, f"it ended first: {process.communicate()}"
        time.sleep(0.02)
    return found


def python(*arguments, cwd=None):
    """What a script prints. A user's declarations last as long as the process, so tests make them in another."""
    ended = subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=cwd, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (ended.returncode, ended.stderr) == (0, ""), ended.stderr
    return ended.stdout
