"""These events belong to no one rule."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired

from pydantic import AfterValidator, Field, ValidationInfo
from typing_extensions import TypedDict

from matinee.ecs.events import Amount, D20Roll, Event, SideName, Tally, TargetEvent, Unit, UnitEvent, declared_in, event
from matinee.ecs.traits import Count


def _on_the_map(at: Sequence[int], info: ValidationInfo) -> Sequence[int]:
    """A check of a log gives its `start` event as context. Only in the city does that hold a map with edges."""
    start = info.context and info.context["start"]
    rows = start["map"] if start and start["game"] == "city" else None
    if rows and not (0 <= at[0] < len(rows[0]) and 0 <= at[1] < len(rows)):
        raise ValueError("it is off the map")
    return at


Pair = Annotated[Sequence[Annotated[int, Field(ge=-(10**6), le=10**6)]], Field(min_length=2, max_length=2)]
Coordinates = Annotated[Pair, AfterValidator(_on_the_map)]
Squares = Annotated[Sequence[Coordinates], Field(min_length=1)]
GoalKind = Literal["hold", "escort", "survive", "destroy"]
Direction = Annotated[int, Field(ge=0, le=5)]
ShieldBoxes = Annotated[Sequence[Count], Field(min_length=1, max_length=6)]


class ObjectiveFields(TypedDict):
    side: SideName
    kind: GoalKind
    text: Annotated[str, Field(min_length=1)]
    needed: Annotated[Tally, Field(ge=1)]
    optional: bool
    area: Sequence[Pair]
    units: Sequence[str]
    buildings: Sequence[Pair]


@event("start", told="{title}, seed {seed}", style="heading")
class StartEvent(Event):
    """The log opens with this."""

    scenario: str
    seed: Annotated[int, Field(ge=0)]
    game: str
    title: str
    tagline: str
    place: NotRequired[str]
    year: NotRequired[Tally]
    side_names: NotRequired[dict[SideName, str]]  # for those sides that the scenario names
    objectives: NotRequired[Sequence[ObjectiveFields]]  # each with its side, kind, text, needed and targets


@event("turn", style="heading")
class TurnEvent(Event):
    """A turn or a round begins."""


@event("choice", game="space", rule="A die decides among equals")
class ChoiceEvent(UnitEvent):
    """A die picks one of several units: a quarry among equally near ships, or a target for a tail."""

    among: Annotated[Sequence[Unit], Field(min_length=1)]
    roll: Annotated[int, Field(ge=1)]  # counts along `among`, from 1


@event("attack")
class AttackEvent(TargetEvent):
    """A unit attacks another."""

    weapon: str
    range: Tally
    roll: D20Roll | None  # null where no die decides it
    hit: bool
    damage: Amount  # before shields, armor and damage resistance


def declared_events(events: list[Event]) -> list[Event]:
    """The log without the types that house rules add, and without anything after its end."""
    types = declared_in(start_of(events)["game"])
    own = [event for event in events if event["type"] in types]
    ends = [place for place, event in enumerate(own) if event["type"] == "end"]
    return own[: ends[-1] + 1] if ends else own


def side_name(start: StartEvent, side: str) -> str:
    return start.get("side_names", {}).get(side, side)


def start_of(events: Sequence[Event]) -> StartEvent:
    return events[0]  # type: ignore[return-value]
