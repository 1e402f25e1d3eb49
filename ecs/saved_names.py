"""Things go by these names in a saved battle. A file can name nothing else, so never change one."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

KINDS: dict[str, type] = {}
NAMES: dict[type, str] = {}


def saved_as(name: str) -> Callable[[type[T]], type[T]]:
    """Register a component, a resource or a decision. It goes above `@dataclass`, which makes a new class."""

    def register(kind: type[T]) -> type[T]:
        taken = KINDS.get(name, kind)
        if (taken.__module__, taken.__qualname__) != (kind.__module__, kind.__qualname__):
            raise ValueError(f"The name {name!r} is taken by {taken.__qualname__}.")
        KINDS[name], NAMES[kind] = kind, name
        return kind

    return register
