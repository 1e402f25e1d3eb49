"""An order whose fields have the wrong types, such as a heading of 0.5, is rejected here."""

from dataclasses import fields, replace
from typing import Any, ClassVar

from pydantic import ConfigDict, ValidationError

from .errors import IllegalOrderError
from .event_checks import adapter

# The keys are pydantic's types of error.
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
    """An order is a dataclass whose fields `well_formed` checks."""

    declines: ClassVar[bool] = False  # This is true of an order that lets a chance go by.
    __slots__ = ()
    __pydantic_config__ = ConfigDict(revalidate_instances="always")


def well_formed(order: Any) -> Any:
    """Check an order's field types. Lists become tuples, since hexes and squares taken from events are lists."""
    kind: Any = type(order)
    if not issubclass(kind, Order):
        return order
    order = replace(order, **{each.name: _tupled(getattr(order, each.name)) for each in fields(order)})
    try:
        adapter(kind).validate_python(order, strict=True)  # Only this check is strict: a saved order is plain JSON.
    except ValidationError as invalid:
        error = invalid.errors()[0]
        context = error.get("ctx", {})
        wanted = WANTED.get(error["type"]) or context.get("class_name") or context.get("expected", "of another type")
        field = ".".join([kind.__name__, *(part for part in error["loc"] if isinstance(part, str))])
        raise IllegalOrderError(f"{field} must be {_unquoted(wanted)}, not {error['input']!r}.") from None
    return order


def _tupled(value: object) -> object:
    if isinstance(value, dict):  # The battle keeps the order, and the caller may go on to change its own.
        return dict(value)
    return tuple(map(_tupled, value)) if isinstance(value, list | tuple) else value


def _unquoted(choices: str) -> str:
    return choices.replace("'", "")
