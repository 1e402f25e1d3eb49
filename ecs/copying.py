"""This module copies a battle's state. `deepcopy` is slow, so it is used only for types unknown here."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
_PLAIN = frozenset((int, float, bool, str, type(None)))


def copied(thing: T) -> T:
    """Make a copy that shares nothing that can change. A frozen dataclass is taken to hold only frozen things."""
    kind: type = type(thing)
    return thing if kind in _PLAIN else _copier(kind)(thing)


@cache
def _copier(kind: Any) -> Callable[[Any], Any]:
    if kind in (list, tuple):
        return lambda items: kind(items if _PLAIN.issuperset(map(type, items)) else map(copied, items))
    if kind is dict:
        return lambda table: {key: copied(value) for key, value in table.items()}
    if not is_dataclass(kind):
        return deepcopy
    if kind.__dataclass_params__.frozen:  # type: ignore[union-attr]
        return lambda component: component
    names = [field.name for field in fields(kind)]

    def copy_fields(component: Any) -> Any:
        twin = object.__new__(type(component))
        for name in names:
            setattr(twin, name, copied(getattr(component, name)))
        return twin

    return copy_fields
