"""What a sweep keeps of one battle, and the running totals for one point of its grid."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import nan, sqrt
from statistics import NormalDist
from typing import Any

from ...ecs.events import Event, is_combatant

Z = NormalDist().inv_cdf(0.975)  # for a 95% interval


@dataclass(frozen=True, slots=True)
class Outcome:
    seed: int
    winner: str | None = None
    reason: str = "error"
    turns: int | None = None
    losses: dict[str, int] = field(default_factory=dict)  # by side, in units
    damage: dict[str, int] = field(default_factory=dict)  # by side, what got past its defenses
    error: str | None = None


def outcome_of(events: list[Event], sides: Sequence[str]) -> Outcome:
    """What is launched is no loss, and nor is a unit that has risen again."""
    side_of: dict[int, str] = {}
    gone: set[int] = set()
    damage = dict.fromkeys(sides, 0)
    for event in events:
        kind, unit = event["type"], event.get("unit", 0)
        if kind == "spawn" and is_combatant(event):
            side_of[unit] = event["side"]
        elif kind in ("destroyed", "fled"):
            gone.add(unit)
        elif kind == "reconstituted":
            gone.discard(unit)
        elif kind == "damage" and unit in side_of:
            damage[side_of[unit]] += event["taken"]
    losses = {side: sum(side_of.get(unit) == side for unit in gone) for side in sides}
    end = events[-1]
    return Outcome(events[0]["seed"], end["winner"], end["reason"], end["turn"], losses, damage)


class Tally:
    """The battles played with one choice of the varied settings. Rates and means are NaN until there is one."""

    def __init__(self, settings: dict[str, Any], sides: Sequence[str]) -> None:
        self.settings = settings
        self.wins = dict.fromkeys(sides, 0)
        self.draws = self.unfinished = self.failed = 0
        self._turns, self._losses, self._damage = 0, dict.fromkeys(sides, 0), dict.fromkeys(sides, 0)

    @property
    def battles(self) -> int:
        """Those that came to an end. One that failed counts toward nothing else."""
        return sum(self.wins.values()) + self.draws + self.unfinished

    @property
    def mean_turns(self) -> float:
        return self._mean(self._turns)

    def win_rate(self, side: str) -> float:
        return self._mean(self.wins[side])

    def interval(self, side: str) -> tuple[float, float]:
        """The 95% interval for the win rate."""
        return wilson(self.wins[side], self.battles)

    def mean_losses(self, side: str) -> float:
        """Units destroyed or fled."""
        return self._mean(self._losses[side])

    def mean_damage(self, side: str) -> float:
        """Points taken, after shields, armor and resistance."""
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
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    if not n:
        return 0.0, 1.0
    middle, spread, whole = wins + Z**2 / 2, Z * sqrt(wins * (n - wins) / n + Z**2 / 4), n + Z**2
    return (middle - spread) / whole if wins else 0.0, (middle + spread) / whole if wins < n else 1.0
