"""An order's fields must be what they are declared as: half a heading would pass for one, and break the map."""

from dataclasses import fields, replace
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from .errors import IllegalOrderError

# By pydantic's type of error
WANTED = {
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
    "string_type": "text",
    "tuple_type": "a tuple",
    "dict_type": "a dict",
    **dict.fromkeys(("missing", "too_long"), "a pair"),
}


class Order:
    """A dataclass whose fields `well_formed` checks."""

    __slots__ = ()
    __pydantic_config__ = ConfigDict(revalidate_instances="always")


def well_formed(order: Any) -> Any:
    """With tuples for its lists, since an event's hexes and squares are lists. Raises if a field is of another type."""
    kind: Any = type(order)
    if not issubclass(kind, Order):
        return order
    order = replace(order, **{each.name: _tupled(getattr(order, each.name)) for each in fields(order)})
    try:
        _adapter(kind).validate_python(order, strict=True)  # here only: a saved order is read from plain JSON
    except ValidationError as invalid:
        error = invalid.errors()[0]
        context = error.get("ctx", {})
        wanted = WANTED.get(error["type"]) or context.get("class_name") or context.get("expected", "of another type")
        field = ".".join([kind.__name__, *(part for part in error["loc"] if isinstance(part, str))])
        raise IllegalOrderError(f"{field} must be {_unquoted(wanted)}, not {error['input']!r}.") from None
    return order


def _tupled(value: object) -> object:
    return tuple(map(_tupled, value)) if isinstance(value, list | tuple) else value


def _unquoted(choices: str) -> str:
    return choices.replace("'", "")


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
