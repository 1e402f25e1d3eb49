"""Slow work, such as a bot's choice or a save, is done on another thread, so that the picture goes on."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_WAIT = 0.004  # A frame waits this many seconds for a result, which is all that most tasks need.


class BackgroundTask(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self._result = Future[T]()
        Thread(target=self._run, args=[work], daemon=True).start()  # A bot that never answers must not block quitting.

    def is_ready(self) -> bool:
        return bool(wait([self._result], MOST_WAIT).done)

    def result(self) -> T:
        """Wait for the result. This raises whatever the work raised."""
        return self._result.result()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._result.set_result(work())
        except BaseException as error:
            self._result.set_exception(error)
