"""An answer that depends only on which units have which components is kept until one of those comes or goes.

Such a function names every kind of component that it looks at, itself or through the functions that it calls. It may
read the fields of frozen ones. It may hand on the others, whose fields can change, but must not read them.

The answers are no part of the state: a clone or a save starts without any. Like a query's list, an answer is shared,
so a caller must not change it.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar

from .store import DERIVED_FROM
from .world import World

T = TypeVar("T")
KeyT = TypeVar("KeyT", bound=Hashable)


def derived(*kinds: type) -> Callable[[Callable[[World], T]], Callable[[World], T]]:
    """Keep the answer of a function of the world."""

    def keep(work_out: Callable[[World], T]) -> Callable[[World], T]:
        @wraps(work_out)
        def recall(world: World) -> T:
            if work_out not in world.answers:
                world.answers[work_out] = work_out(world)
            return world.answers[work_out]  # type: ignore[no-any-return]

        _watch(kinds, work_out)
        return recall

    return keep


def derived_for_each(*kinds: type) -> Callable[[Callable[[World, KeyT], T]], Callable[[World, KeyT], T]]:
    """Keep the answers of a function of the world and one more argument, such as a unit or a side."""

    def keep(work_out: Callable[[World, KeyT], T]) -> Callable[[World, KeyT], T]:
        @wraps(work_out)
        def recall(world: World, key: KeyT) -> T:
            try:
                return world.answers[work_out][key]  # type: ignore[no-any-return]
            except KeyError:
                pass
            answer = world.answers.setdefault(work_out, {})[key] = work_out(world, key)
            return answer

        _watch(kinds, work_out)
        return recall

    return keep


def _watch(kinds: tuple[type, ...], work_out: Callable[..., object]) -> None:
    for kind in kinds:
        DERIVED_FROM.setdefault(kind, []).append(work_out)
