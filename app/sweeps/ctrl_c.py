"""Ctrl-C must not interrupt a sweep while it starts its workers or counts a batch."""

import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any


def ignored() -> AbstractContextManager[None]:
    """A process that is started meanwhile ignores it for good, except on Windows."""
    return _handled_by(signal.SIG_IGN)


@contextmanager
def held_back() -> Iterator[None]:
    """Delay Ctrl-C until the block is done."""
    pressed = []
    with _handled_by(lambda number, frame: pressed.append(number)):
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)


@contextmanager
def _handled_by(handler: Any) -> Iterator[None]:
    usual = signal.getsignal(signal.SIGINT)
    if usual is None or threading.current_thread() is not threading.main_thread():  # The handler is not ours to change.
        yield
        return
    signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
