"""An `Outcome` is what a sweep keeps of one battle, and a `Tally` adds those up for one point of its grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import nan, sqrt
from statistics import NormalDist
from typing import Any

from matinee.ecs.events import Event, is_a
from matinee.systems.city.movement.rout import FledEvent
from matinee.systems.events import declared_events, start_of
from matinee.systems.reconstitution import ReconstitutedEvent
from matinee.systems.spawning import SpawnEvent, is_combatant
from matinee.systems.victory import end_of
from matinee.systems.wounds import DamageEvent, DestroyedEvent

Z = NormalDist().inv_cdf(0.975)  # This many standard deviations give a 95% interval.


@dataclass(frozen=True, slots=True)
class Outcome:
    seed: int
    winner: str | None = None
    reason: str = "error"
    turns: int | None = None
    losses: dict[str, int] = field(default_factory=dict)  # This counts each side's lost units.
    damage: dict[str, int] = field(default_factory=dict)  # This is what got past each side's defenses.
    error: str | None = None


def outcome_of(events: list[Event], sides: Sequence[str]) -> Outcome:
    end = end_of(events)
    return Outcome(start_of(events)["seed"], end["winner"], end["reason"], end["turn"], *harm_in(events, sides))


def harm_in(events: list[Event], sides: Sequence[str]) -> tuple[dict[str, int], dict[str, int]]:
    """Give each side's losses and damage so far. A seeking weapon is no loss, and nor is a unit that has re-formed."""
    side_of: dict[int, str] = {}
    gone: set[int] = set()
    damage = dict.fromkeys(sides, 0)
    for event in declared_events(events):
        if is_a(event, SpawnEvent) and is_combatant(event):
            side_of[event["unit"]] = event["side"]
        elif is_a(event, DestroyedEvent) or is_a(event, FledEvent):
            gone.add(event["unit"])
        elif is_a(event, ReconstitutedEvent):
            gone.discard(event["unit"])
        elif is_a(event, DamageEvent) and event["unit"] in side_of:
            damage[side_of[event["unit"]]] += event["taken"]
    losses = {side: sum(side_of.get(unit) == side for unit in gone) for side in sides}
    return losses, damage


class Tally:
    """A tally counts the battles of one choice of the varied settings. Rates and means are NaN until there is one."""

    def __init__(self, settings: dict[str, Any], sides: Sequence[str]) -> None:
        self.settings = settings
        self.wins = dict.fromkeys(sides, 0)
        self.draws = self.unfinished = self.failed = 0
        self._turns, self._losses, self._damage = 0, dict.fromkeys(sides, 0), dict.fromkeys(sides, 0)

    @property
    def battles(self) -> int:
        """This counts the battles that came to an end. One that failed counts toward nothing else."""
        return sum(self.wins.values()) + self.draws + self.unfinished

    @property
    def mean_turns(self) -> float:
        return self._mean(self._turns)

    def win_rate(self, side: str) -> float:
        return self._mean(self.wins[side])

    def interval(self, side: str) -> tuple[float, float]:
        """Return the 95% interval for the win rate."""
        return wilson(self.wins[side], self.battles)

    def mean_losses(self, side: str) -> float:
        """Return the mean number of units destroyed or fled."""
        return self._mean(self._losses[side])

    def mean_damage(self, side: str) -> float:
        """Return the mean points taken, after shields, armor and resistance."""
        return self._mean(self._damage[side])

    def _mean(self, total: int) -> float:
        return total / self.battles if self.battles else nan

    def _count(self, outcome: Outcome) -> None:
        if outcome.turns is None:
            self.failed += 1
            return
        if outcome.winner is not None:
            self.wins[outcome.winner] += 1
        elif outcome.reason == "unfinished":
            self.unfinished += 1
        else:
            self.draws += 1
        self._turns += outcome.turns
        for side in self.wins:
            self._losses[side] += outcome.losses[side]
            self._damage[side] += outcome.damage[side]

    def __repr__(self) -> str:
        return f"<Tally {self.settings}: wins {self.wins} of {self.battles}>"


def wilson(wins: int, n: int) -> tuple[float, float]:
    """Return Wilson's 95% interval, which stays accurate for rates near 0 and 1."""
    if not n:
        return 0.0, 1.0
    middle, spread, whole = wins + Z**2 / 2, Z * sqrt(wins * (n - wins) / n + Z**2 / 4), n + Z**2
    return (middle - spread) / whole if wins else 0.0, (middle + spread) / whole if wins < n else 1.0
