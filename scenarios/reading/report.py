"""A report puts a scenario's problems to its author."""

from dataclasses import dataclass, field
from typing import NamedTuple

from matinee.ecs.errors import MatineeError
from matinee.scenarios.idle import Idle
from matinee.scenarios.limits import MOST_PROBLEMS
from matinee.scenarios.problems import Problem
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.tables import Key, printable


@dataclass(frozen=True)
class Report:
    scenario: Scenario | None
    errors: list[str]
    warnings: list[str] = field(default_factory=list)
    idle: list[Idle] = field(default_factory=list)  # These keys cannot affect the battle.
    idle_warnings: list[str] = field(default_factory=list)  # These are the warnings about such keys.

    def playable(self) -> Scenario:
        if self.errors or self.scenario is None:
            raise MatineeError("\n".join([*self.errors, *self.warnings]))
        return self.scenario


class Message(NamedTuple):
    line: int  # This is 0 if it has no line.
    text: str


def setting_message(typed: str, within: Key, label: str, text: str) -> Message:
    """Word a fault in a setting. `within` is the path to it, if the setting's value is a table or a list."""
    place = "" if text.startswith(f"Unknown key {typed!r}") else _dotted((typed, *within))
    return Message(0, ": ".join(filter(None, (label, place, text))))


def file_message(name: str, line: int | None, label: str, problem: Problem) -> Message:
    place = f"{name}, line {line}" if line else name
    return Message(line or 0, ": ".join(filter(None, (place, label, _dotted(problem.key), problem.text))))


def in_file_order(messages: list[Message]) -> list[str]:
    """Give each message once, in the order of the file."""
    messages = sorted(dict.fromkeys(messages), key=lambda message: message.line)
    more = ["There may be more. Mend these first."] if len(messages) >= MOST_PROBLEMS else []
    return [printable(message.text) for message in messages] + more


def _dotted(key: Key) -> str:
    """Items of a list count from 1, as people count them. A map's rows are named in the text."""
    parts = key[:1] if key[:1] == ("map",) else key
    return "".join(f" (item {part + 1})" if isinstance(part, int) else f".{part[:80]}" for part in parts).lstrip(".")
