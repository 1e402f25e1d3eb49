"""Events say what has happened. Each is a plain dict in the log, and its fields are declared beside its rule."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Literal, NamedTuple, NotRequired, TypeGuard, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo
from typing_extensions import TypedDict  # Before Python 3.12, pydantic cannot read the one in typing.


def _is_known(value: object, info: ValidationInfo, what: str) -> object:
    """A check of a log gives its units and its sides as the validation's context."""
    if info.context and value not in info.context[what]:
        raise ValueError(f"it is not a {what} in this battle")
    return value


Unit = Annotated[int, AfterValidator(lambda unit, info: _is_known(unit, info, "unit"))]
SideName = Annotated[str, AfterValidator(lambda side, info: _is_known(side, info, "side"))]
Amount = Annotated[int, Field(ge=-(10**12), le=10**12)]
Tally = Annotated[int, Field(ge=0, le=10**6)]
D6Roll = Annotated[int, Field(ge=1, le=6)]
D20Roll = Annotated[int, Field(ge=1, le=20)]


class Event(TypedDict):
    type: str
    turn: Tally
    impulse: NotRequired[Annotated[int, Field(ge=0, le=32)]]  # Only space has impulses.


class UnitEvent(Event):
    unit: Unit


class TargetEvent(UnitEvent):
    target: Unit


EventT = TypeVar("EventT", bound=Event)
ClassT = TypeVar("ClassT", bound=type)


Style = Literal["plain", "heading", "loss", "change", "gain", "routine"]


class Declaration(NamedTuple):
    fields: type
    told: str | None
    rule: str
    style: Style


DECLARED: dict[str | None, dict[str, Declaration]] = {}  # They are kept by game, with those of both under None.
TYPE_OF: dict[type, str] = {}


def event(
    name: str, *, game: str | None = None, told: str | None = None, rule: str = "", style: Style = "plain"
) -> Callable[[ClassT], ClassT]:
    """Declare the fields of the events that `world.emit(name, ...)` logs, in one game or in both.

    `told` is the commentary's sentence, such as "{unit} is poisoned.", or "" for an event that needs none. Its formats
    are in app/commentary/templates.py. `rule` explains the event's roll, and `style` picks the colour of its line.
    """

    def declare(fields: ClassT) -> ClassT:
        if DECLARED.setdefault(game, {}).setdefault(name, Declaration(fields, told, rule, style)).fields is not fields:
            raise ValueError(f"The event {name!r} is already declared.")
        TYPE_OF[fields] = name
        return fields

    return declare


def declared_in(game: str) -> Mapping[str, Declaration]:
    """A game's own declaration of a type adds fields to the one that both games share, and takes its place."""
    return DECLARED[None] | DECLARED[game]


def is_a(logged: Event, kind: type[EventT]) -> TypeGuard[EventT]:
    """Tell whether an event is of a type, so that mypy knows its fields."""
    return logged["type"] == TYPE_OF[kind]


def events_of(log: Iterable[Event], kind: type[EventT]) -> list[EventT]:
    name = TYPE_OF[kind]
    return [logged for logged in log if logged["type"] == name]  # type: ignore[misc]
