"""These checks hold events to their declarations, both in a loaded file and as a house rule logs them."""

import json
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from .events import DECLARED, Event, EventT, declared_in


class LogSoFar:
    """This is what the earlier events have established, which the next one must agree with."""

    def __init__(self, game: str, sides: Collection[str], events: Sequence[Any] = ()) -> None:
        self.game, self.sides, self.declared = game, sides, declared_in(game)
        self.events: list[Event] = [event for event in events if event["type"] in self.declared]
        self.spawns: dict[int, Any] = {event["unit"]: event for event in events if event["type"] == "spawn"}

    def misfit(self, kind: type, value: object, new_unit: object = None) -> str | None:
        """Say how a value, as JSON, differs from the fields that a class declares. Extra fields are allowed."""
        units = {*self.spawns, new_unit} if isinstance(new_unit, int) else self.spawns
        context = {"unit": units, "side": self.sides, "start": self.events[0] if self.events else None}
        try:
            adapter(kind).validate_json(json.dumps(value), strict=True, context=context)
        except ValidationError as invalid:
            return first_error(invalid)
        return None

    def add(self, event: Any) -> str | None:
        """Take in the next event, or say what is wrong with it. One of an undeclared type may hold anything."""
        name = event.get("type")
        if not isinstance(name, str):
            return "has no proper 'type'"
        if name not in self.declared:
            return None
        if fault := self.misfit(self.declared[name].fields, event, event.get("unit") if name == "spawn" else None):
            return fault
        shared = DECLARED[None].get(name, self.declared[name])
        for kind in dict.fromkeys((Event, shared.fields, self.declared[name].fields)):
            for check in _CHECKS.get(kind, ()):
                for fault in check(event, self):
                    return fault
        self.events.append(event)
        if name == "spawn":
            self.spawns[event["unit"]] = event
        return None


Check = Callable[[EventT, LogSoFar], Iterator[str]]
_CHECKS: dict[type, list[Check[Any]]] = {}


def consistency_of(kind: type[EventT]) -> Callable[[Check[EventT]], Check[EventT]]:
    """Register a check of what the types of an event's fields cannot say. It yields words such as "is out of order"."""

    def register(check: Check[EventT]) -> Check[EventT]:
        _CHECKS.setdefault(kind, []).append(check)
        return check

    return register


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    """A validator takes a millisecond or more to build, so each is built when it is first needed."""
    return TypeAdapter(kind)


def first_error(invalid: ValidationError) -> str:
    """Describe an error in words that follow the name of the thing at fault."""
    error = invalid.errors()[0]
    field = ".".join(str(part) for part in error["loc"] if part != "[key]")
    if error["type"] == "missing":
        return f"lacks {field!r}"
    reason = error["msg"].removeprefix("Value error, ").replace("Input", "it", 1)
    return f"has {error['input']!r:.60} for {field!r}, but {reason[0].lower()}{reason[1:]}"


def as_json(value: Any) -> Any:
    """Copy a value into JSON's own types, with 1 for 1.0, since a saved world does not keep that difference."""
    return json.loads(json.dumps(value), parse_float=json_number)


def json_number(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    return int(number) if number.is_integer() else number
