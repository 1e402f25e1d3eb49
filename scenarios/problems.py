"""A problem says what is wrong or odd in a scenario, and at which key."""

from collections.abc import Iterable
from dataclasses import dataclass

from matinee.ecs.errors import MatineeError

from .tables import Key, printable


@dataclass(frozen=True)
class Problem:
    key: Key
    text: str  # This gives the cause, and then the fix.
    depends_on: tuple[Key, ...] = ()  # While one of these is at fault it is not reported, as that may be its cause.
    line: int | None = None  # Bad syntax has a line, since it has no key to be found by.


class ScenarioError(MatineeError):
    """This error carries problems that have yet to be placed in a file."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(printable(problem.text) for problem in self.problems)


def refuse(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise ScenarioError(*found)
