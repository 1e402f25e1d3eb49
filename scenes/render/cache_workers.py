"""With an empty cache, other processes build the scenery and the models while this one lays out the battle."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryFile

from .cache import Entry

MOST_WORKERS = 3


def start_workers(entries: Sequence[Entry]) -> list["subprocess.Popen[bytes]"]:
    """Each worker goes down the same list, and passes over what another has begun. What they leave is built on use."""
    missing, workers = [entry for entry in entries if not entry.seems_stored()], []
    for _ in range(min(len(missing), (os.cpu_count() or 1) - 1, MOST_WORKERS)):
        with suppress(OSError), TemporaryFile() as jobs:
            pickle.dump(missing, jobs)
            jobs.seek(0)
            command, nowhere = [sys.executable, "-P", "-m", __name__], subprocess.DEVNULL
            workers.append(subprocess.Popen(command, stdin=jobs, stdout=nowhere, stderr=nowhere))
            atexit.register(_stop, workers[-1])
    return workers


def _stop(worker: "subprocess.Popen[bytes]") -> None:
    worker.terminate()
    worker.wait()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit())  # Exiting clears away a half-written file.
    for entry in pickle.load(sys.stdin.buffer):
        entry.build_ahead()
