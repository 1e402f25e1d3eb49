"""These functions play a battle again from its history, without its bots, and hold the result to its log."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from matinee.ecs.errors import IllegalOrderError, MatineeError
from matinee.ecs.event_checks import as_json
from matinee.ecs.events import Event
from matinee.ecs.house_rules import HouseRule
from matinee.saves.battle_file import MISFITS
from matinee.saves.saved_history import order_for
from matinee.scenarios.battle import Battle
from matinee.scenarios.given_dice import Asker, BadFaceError, Faces
from matinee.scenarios.history import Step
from matinee.scenarios.scenario import Scenario
from matinee.systems.events import start_of

from .battle import asked


class RerunError(MatineeError):
    def __init__(self) -> None:
        super().__init__(
            "Its orders no longer give the same battle. It was played under other rules than these, or was edited."
        )


class Opening(NamedTuple):
    """These begin a battle, before any die is rolled."""

    scenario: Scenario
    name: str
    seed: int
    rules: Sequence[type[HouseRule]]

    @classmethod
    def of(cls, battle: Battle) -> "Opening":
        start = start_of(battle.world.events)
        return cls(battle.scenario, start["scenario"], start["seed"], battle.rules)

    def set_up(self, ask: Asker) -> Battle:
        return Battle(self.scenario, self.name, self.seed, self.rules, ask)


def giving(faces: Faces) -> Asker:
    """Give these faces in turn, and roll any dice after them."""
    left = iter(faces)
    return lambda die: next(left, None)


def take_step(battle: Battle, order: object, ask: Asker) -> None:
    with battle.asking(ask):
        battle.give_well_formed(order_for(asked(battle), order))


def rerun(opening: Opening, steps: Sequence[Step]) -> Iterator[Battle]:
    """Yield the one battle after each step."""
    with _as_rerun_error():
        battle = opening.set_up(giving(steps[0].faces))
    for number, step in enumerate(steps):
        if number:
            with _as_rerun_error():
                take_step(battle, step.order, giving(step.faces))
        if step.new_seed is not None:
            battle.change_dice(step.new_seed)
        yield battle


def after(opening: Opening, steps: Sequence[Step]) -> Battle:
    *_, battle = rerun(opening, steps)
    return battle


def check_against(log: Iterable[Event], battle: Battle) -> None:
    """Make sure that a battle has got where it is as a log says that it did."""
    events = battle.world.events
    if as_json(events) != as_json(list(log)[: len(events)]):
        raise RerunError


@contextmanager
def _as_rerun_error() -> Iterator[None]:
    try:
        yield
    except (*MISFITS, IllegalOrderError, BadFaceError):
        raise RerunError from None
