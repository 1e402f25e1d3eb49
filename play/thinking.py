"""A bot thinks on another thread, so that the picture goes on however long it takes."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_WAIT = 0.004  # A frame waits this many seconds for an answer, which is all that most need.


class Thought(Generic[T]):
    def __init__(self, think: Callable[[], T]) -> None:
        self._answer = Future[T]()
        Thread(target=self._run, args=[think], daemon=True).start()  # A bot that never answers must not block quitting.

    def is_ready(self) -> bool:
        return bool(wait([self._answer], MOST_WAIT).done)

    def answer(self) -> T:
        """Wait for the answer. This raises whatever the bot raised."""
        return self._answer.result()

    def _run(self, think: Callable[[], T]) -> None:
        try:
            self._answer.set_result(think())
        except BaseException as error:
            self._answer.set_exception(error)
