"""A sweep's keys are checked, so that a row's label always says what was played and why it differs."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations
from typing import Any

from matinee.ecs.errors import MatineeError
from matinee.scenarios.idle import Idle
from matinee.scenarios.loading import ParsedSetting
from matinee.scenarios.reading.report import Report
from matinee.scenarios.tables import printable


def overridden(given: Mapping[str, ParsedSetting]) -> Iterator[tuple[str, str]]:
    """Pair each setting with a later one that writes over it. Removing a whole trait later is no clash."""
    for (first, earlier), (second, later) in combinations(given.items(), 2):
        for key, value in earlier.values.items():
            if any(other == key or (value != {} and other[: len(key)] == key) for other in later.values):
                yield first, second
                break


def refuse_repeated_keys(given: Mapping[str, ParsedSetting], varied: Collection[str]) -> None:
    for first, second in overridden(given):
        if first in varied or second in varied:
            text = f"One key is given twice: {second} would write over {first}. Vary it or set it, and only once."
            raise MatineeError(printable(text))


def in_force(settings: Mapping[str, Any], given: Mapping[str, ParsedSetting]) -> dict[str, Any]:
    """Of two spellings of a fixed key, only the last is played."""
    replaced = {
        first for first, second in overridden(given) if given[first].values.keys() <= given[second].values.keys()
    }
    return {key: value for key, value in settings.items() if key.strip() not in replaced}


def why_idle(given: ParsedSetting, idle: list[Idle]) -> Idle | None:
    """A setting is idle only if all that it writes is."""
    reasons = [next((each for each in idle if each.covers(key)), None) for key in given.values]
    return reasons[0] if reasons and all(reasons) else None


def idle_throughout(rows: list[Report]) -> list[str]:
    """List the warnings that every row has. A key that is idle in some rows only has an effect in the others."""
    return [text for text in rows[0].idle_warnings if all(text in row.idle_warnings for row in rows)]


def refuse_idle(key: str, rows: list[Idle | None], has_several_values: bool) -> None:
    """A key is refused only if it is idle in every row. One value of a key that has a use is as good as set."""
    if all(rows) and (reason := rows[0]) and (has_several_values or not reason.has_a_use):
        raise MatineeError(printable(f"Varying {key} would change nothing. {reason.text}"))
