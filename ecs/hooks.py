"""A hook lets a rule take part in another rule's work, without that rule having to know of it."""

from collections.abc import Callable
from typing import TypeVar

from .ordering import Follows, in_order, keys_of

T = TypeVar("T")


class Hook(dict[str, T]):
    """Rules register with `@HOOK.add("key")`. The members are in the order of their `after`, and then of their keys."""

    def __init__(self) -> None:
        self.follows: dict[str, tuple[str, ...]] = {}

    def add(self, key: str, after: Follows = ()) -> Callable[[T], T]:
        def register(member: T) -> T:
            if key in self:
                raise ValueError(f"This hook already has the key {key!r}.")
            self[key], self.follows[key] = member, keys_of(after)
            # A member may follow one whose file has not been imported yet.
            present = {each: [other for other in others if other in self] for each, others in self.follows.items()}
            for each in in_order(present, "a hook"):
                self[each] = self.pop(each)
            return member

        return register
