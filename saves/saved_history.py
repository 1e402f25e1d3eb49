"""These functions turn a battle's history into plain JSON, and back.

An order is written as the name of its class and its fields. That name is only ever looked for among the orders that
answer the decision at hand, so a file can make nothing else.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, StrictInt, ValidationError

from matinee.ecs.decisions import Decision
from matinee.ecs.event_checks import adapter
from matinee.ecs.house_rules import HouseRule
from matinee.scenarios.history import FacesGiven, History, NewSeed
from matinee.scenarios.tables import Table

PlainOrder = str | tuple[str, Any]  # An order whose fields all have their usual values is only its name.


class WrittenOrder(NamedTuple):
    """An order from a file stays as it was written until there is a decision to read it for."""

    name: str
    fields: Any


class _Faces(BaseModel):
    model_config = ConfigDict(extra="forbid")

    dice: tuple[StrictInt | None, ...]


class _Seed(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seed: Annotated[StrictInt, Field(ge=0)]


class _Written(BaseModel):
    house_rules: list[str]
    bots: dict[str, str]
    steps: list[Annotated[PlainOrder | _Faces | _Seed, Field(union_mode="left_to_right")]]


@dataclass(frozen=True)
class SavedHistory:
    entries: History
    rule_names: Sequence[str]
    bots: Mapping[str, str]  # These sides were played by built-in bots.
    rules: Sequence[type[HouseRule]] = field(default=(), compare=False)  # A file has only their names.

    @classmethod
    def read(cls, table: object) -> Self | None:
        """A file whose history is missing or damaged can still be watched and resumed, so this gives None."""
        try:
            written = _Written.model_validate(table)
        except ValidationError:
            return None
        return cls(list(map(_entry, written.steps)), written.house_rules, written.bots)

    def written(self) -> Table | None:
        """Give None if a house rule has an order that is not plain data."""
        try:
            steps = list(map(plain_entry, self.entries))
        except (PydanticUserError, ValueError, TypeError):
            return None
        return {"house_rules": list(self.rule_names), "bots": dict(self.bots), "steps": steps}

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process may not have a house rule's classes, so it is sent what a file would hold."""
        return SavedHistory.read, (self.written(),)


def plain_entry(entry: object) -> Any:
    if isinstance(entry, FacesGiven):
        return {"dice": entry.faces}
    if isinstance(entry, NewSeed):
        return {"seed": entry.seed}
    if not isinstance(entry, WrittenOrder):
        kind: type = type(entry)
        fields = adapter(kind).dump_python(entry, mode="json", exclude_defaults=True, warnings=False)
        entry = WrittenOrder(kind.__name__, fields)
    return entry.name if entry.fields == {} else tuple(entry)


def written_order(plain: PlainOrder) -> WrittenOrder:
    return WrittenOrder(plain, {}) if isinstance(plain, str) else WrittenOrder(*plain)


def order_for(decision: Decision[Any], order: object) -> object:
    """Read an order if it is a written one. One that cannot answer the decision raises one of the `MISFITS`."""
    if not isinstance(order, WrittenOrder):
        return order
    kinds = {kind.__name__: kind for kind in decision.answered_by}
    return adapter(kinds[order.name]).validate_python(order.fields)


def _entry(step: PlainOrder | _Faces | _Seed) -> object:
    if isinstance(step, _Faces):
        return FacesGiven(step.dice)
    return NewSeed(step.seed) if isinstance(step, _Seed) else written_order(step)
