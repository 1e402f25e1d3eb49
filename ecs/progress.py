"""Slow work reports how far it has got, and need not know whether a terminal, a window or nobody is listening."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    doing: str
    things: str = ""
    done: int = 0
    due: int = 0  # It is 0 if the amount of work is not known.


_listener = ContextVar[Callable[[Progress], None] | None]("listener", default=None)


@contextmanager
def reporting_to(listener: Callable[[Progress], None]) -> Iterator[None]:
    """Only this thread's work is heard, so work in the background stays there."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(doing: str, things: str = "", done: int = 0, due: int = 0) -> None:
    if listener := _listener.get():
        listener(Progress(doing, things, done, due))


def reported(items: Collection[T], doing: str, things: str) -> Iterator[T]:
    for done, item in enumerate(items):
        report(doing, things, done, len(items))
        yield item
