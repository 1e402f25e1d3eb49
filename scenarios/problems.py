"""What can be wrong with a scenario, or odd in it, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..ecs.errors import MatineeError
from .tables import Key, printable


@dataclass(frozen=True)
class Problem:
    key: Key
    text: str  # the cause, and then the fix
    rests_on: tuple[Key, ...] = ()  # it is left unsaid while one of these is at fault, as it may be only an echo
    line: int | None = None  # for bad syntax, which has no key to be found by


class ScenarioError(MatineeError):
    """Problems that have yet to be placed in a file."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(printable(problem.text) for problem in self.problems)


def refuse(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise ScenarioError(*found)
