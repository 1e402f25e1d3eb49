"""A scenario's points are a number, or "match", which builds one side to the value of the other."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, Literal

from pydantic import PlainValidator, TypeAdapter, ValidationError

from matinee.ecs.traits import between
from matinee.scenarios.limits import MOST_POINTS
from matinee.scenarios.problems import Problem, ScenarioError
from matinee.scenarios.tables import Key, Table
from matinee.systems.city.components import ARMY, MONSTERS

MATCH: Final = "match"
# A scenario with any of these keys may name its units, so a list of its own is refitted and never thrown away.
NAMING_UNITS = ("objectives", "triggers", "places")
Amount = Annotated[int, *between(1, MOST_POINTS)]
_AMOUNT = TypeAdapter[int](Amount)


def is_match(written: Any) -> bool:
    return isinstance(written, str) and written.strip().lower() == MATCH


def _read(written: Any) -> int | Literal["match"]:
    if is_match(written):
        return MATCH
    try:
        return _AMOUNT.validate_python(written)
    except ValidationError:
        text = f'Give a whole number from 1 to {MOST_POINTS} or "match", not {repr(written)[:40]}.'
        raise ScenarioError(Problem(("points",), text)) from None


Points = Annotated[int | Literal["match"], PlainValidator(_read, json_schema_input_type=Amount | Literal["match"])]


def with_side_rebuilt(table: Table, side: str) -> Table:
    """Give a copy of a scenario's table in which one side's warband is to be built, and the other's is not."""
    lists = {each: table["warbands"][each] for each in (ARMY, MONSTERS) if each in table["warbands"]}
    if not any(table.get(key) for key in NAMING_UNITS):
        lists.pop(side, None)
    return table | {"warbands": table["warbands"] | {side: None} | lists | {"fit": [side]}}


def nothing_to_match(built: Sequence[str]) -> Problem | None:
    """Matching needs one side that is given and one that is built."""
    rests_on: tuple[Key, ...] = (("warbands",),)
    if not built:
        advice = "Leave one list out, or name the side to change in warbands.fit."
        return Problem(("points",), f'With points = "match" one side is built, but both have lists. {advice}', rests_on)
    if len(built) > 1:
        advice = "List warbands.monsters or warbands.army, and keep that side out of warbands.fit."
        return Problem(("points",), f'With points = "match" there must be a warband to match. {advice}', rests_on)
    return None
