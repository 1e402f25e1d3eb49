"""What every decision in space does before its own rules look at an order."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ...ecs.errors import IllegalOrderError
from ...ecs.orders import OrderT, UnitDecision
from ...ecs.world import World

Test = Callable[[Any], bool]


class SpaceDecision(UnitDecision[OrderT]):
    """An order's fields must be what they are declared as: half a heading would pass for one, and break the map."""

    def check(self, world: World, order: OrderT) -> None:
        kind: type = type(order)
        for name, declared, test in _field_tests(kind) if isinstance(order, self.answered_by) else ():
            if not test(value := getattr(order, name)):
                raise IllegalOrderError(f"{kind.__name__}.{name} must be {declared}, not {value!r}.")
        super().check(world, order)


@cache
def _field_tests(kind: type) -> tuple[tuple[str, str, Test], ...]:
    if not is_dataclass(kind):
        return ()
    hints = get_type_hints(kind)
    return tuple((each.name, _in_words(hints[each.name]), _test(hints[each.name])) for each in fields(kind))


def _in_words(hint: Any) -> str:
    plain = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
    if get_origin(hint) is Literal:
        *others, last = get_args(hint)
        return f"{', '.join(others)} or {last}"
    return plain.get(hint) or str(hint).replace("matinee.ecs.space.orders.", "").removeprefix("typing.")


def _test(hint: Any) -> Test:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return lambda value: value in parts
    tests = [_test(part) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return lambda value: any(test(value) for test in tests)
    if origin is dict:
        return lambda value: (
            isinstance(value, dict) and all(map(tests[0], value)) and all(map(tests[1], value.values()))
        )
    if origin is tuple and parts[-1] is ...:
        return lambda value: isinstance(value, tuple | list) and all(map(tests[0], value))
    if origin is tuple:
        return lambda value: (
            isinstance(value, tuple | list)
            and len(value) == len(tests)
            and all(test(part) for test, part in zip(tests, value, strict=True))
        )
    if inner := _field_tests(hint):
        return lambda value: isinstance(value, hint) and all(test(getattr(value, name)) for name, _, test in inner)
    kinds = (int, float) if hint is float else hint
    return lambda value: isinstance(value, kinds)
