"""Systems of a user's own, and where they go in the sequence of play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from .errors import MatineeError, unknown
from .mishaps import blaming, moment
from .schedule import Repeat, Step, When, names_in
from .world import System


class HouseRule(System):
    """A rule of your own. It runs wherever the system named by `before` or `after` does, and keeps no state."""

    before: ClassVar[str | None] = None
    after: ClassVar[str | None] = None


def with_house_rules(steps: Sequence[Step], rules: Sequence[type[HouseRule]]) -> Sequence[Step]:
    """A later rule may be placed by an earlier one. Of two at one place, the later is the nearer to it."""
    for rule in rules:
        name, systems = rule.__name__, set(names_in(steps))
        if name in systems:
            raise MatineeError(f"There is already a system called {name}. Give it once, or rename the house rule.")
        if (rule.before is None) == (rule.after is None):
            raise MatineeError(f'The house rule {name} needs one of before and after, such as after = "TurnLimit".')
        if (neighbor := str(rule.before or rule.after)) not in systems:
            raise MatineeError(f"The house rule {name} has no place here. {unknown('system', neighbor, systems)}")
        steps = list(_placed(steps, rule, _guarded(rule)))
    return steps


def _placed(steps: Sequence[Step], rule: type[HouseRule], system: type[System]) -> Iterator[Step]:
    for step in steps:
        if isinstance(step, When | Repeat):
            yield replace(step, steps=list(_placed(step.steps, rule, system)))
        else:
            yield from [system] * (step.__name__ == rule.before)
            yield step
            yield from [system] * (step.__name__ == rule.after)


def _guarded(rule: type[HouseRule]) -> type[System]:
    class Guarded(System):
        needs = rule.needs

        def process(self) -> None:
            with blaming(f"The house rule {rule.__name__} failed {moment(self.world)}"):
                rule(self.world).process()

    Guarded.__name__ = rule.__name__
    return Guarded
