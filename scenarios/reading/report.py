"""How a scenario's problems are put to its author."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...ecs.errors import MatineeError
from ..limits import MOST_PROBLEMS
from ..problems import Problem
from ..scenario import Scenario
from ..tables import Key, printable


@dataclass(frozen=True)
class Report:
    scenario: Scenario | None
    errors: list[str]
    warnings: list[str] = field(default_factory=list)

    def playable(self) -> Scenario:
        if self.errors or self.scenario is None:
            raise MatineeError("\n".join([*self.errors, *self.warnings]))
        return self.scenario


class Remark(NamedTuple):
    line: int  # 0 if it has none
    text: str


def on_a_setting(typed: str, label: str, text: str) -> Remark:
    place = "" if text.startswith(f"Unknown key {typed!r}") else typed
    return Remark(0, ": ".join(filter(None, (label, place, text))))


def on_a_file(name: str, line: int | None, label: str, problem: Problem) -> Remark:
    place = f"{name}, line {line}" if line else name
    return Remark(line or 0, ": ".join(filter(None, (place, label, _dotted(problem.key), problem.text))))


def told(remarks: list[Remark]) -> list[str]:
    """Each once, in the order of the file."""
    remarks = sorted(dict.fromkeys(remarks), key=lambda remark: remark.line)
    more = ["There may be more. Mend these first."] if len(remarks) >= MOST_PROBLEMS else []
    return [printable(remark.text) for remark in remarks] + more


def _dotted(key: Key) -> str:
    """Items of a list count from 1, as people count them. A map's rows are named in the text."""
    parts = key[:1] if key[:1] == ("map",) else key
    return "".join(f" (item {part + 1})" if isinstance(part, int) else f".{part[:80]}" for part in parts).lstrip(".")
