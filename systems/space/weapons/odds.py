"""The odds of a one-die rule are found by putting each face through the function that the rule itself calls."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from matinee.ecs.world import World
from matinee.systems.research import points_per_lab, working_labs
from matinee.systems.space.movement.high_energy_turn import breaks_down

from .direct_fire import fired_as
from .heavy_weapon import HEAVY
from .mounts import Shot, effective_range
from .phasers import PHASERS
from .tubes import tube_of

FACES = range(1, 7)


@dataclass(frozen=True)
class Odds:
    by_face: tuple[int, ...]

    @property
    def chance(self) -> float:
        """Give the chance of a result above 0."""
        return sum(points > 0 for points in self.by_face) / len(FACES)

    @property
    def average(self) -> float:
        return sum(self.by_face) / len(FACES)

    @property
    def least(self) -> int:
        return min(self.by_face)

    @property
    def most(self) -> int:
        return max(self.by_face)


@cache
def phaser_odds(phaser: str, effective: int) -> Odds:
    return Odds(tuple(PHASERS[phaser].damage(effective, roll) for roll in FACES))


def shot_odds(world: World, unit: int, shot: Shot) -> Odds:
    """Give the damage that a legal shot would send at its target."""
    kind, effective = fired_as(world, unit, shot), effective_range(world, unit, shot.target)
    if kind in PHASERS:
        return phaser_odds(kind, effective)
    tube, distance = tube_of(world, unit, shot.slot), world.distance(unit, shot.target)
    return Odds(tuple([HEAVY[kind].damage_on(world, tube, distance, effective, roll) for roll in FACES]))


def lab_odds(world: World, unit: int, closest: int) -> Odds:
    """Give the data that the labs would give for a turn with this closest approach."""
    labs = working_labs(world, unit)
    return Odds(tuple(labs * points_per_lab(roll, closest) for roll in FACES))


def breakdown_chance(world: World, unit: int) -> float:
    return sum(breaks_down(world, unit, roll) for roll in FACES) / len(FACES)


def chance_of_at_least(points: int, rolls: Iterable[Odds]) -> float:
    """Give the chance that several rolls add up to at least so much."""
    ways = Counter({0: 1})
    for odds in rolls:
        before, ways = ways, Counter()
        for total, count in before.items():
            for more in odds.by_face:
                ways[min(total + more, points)] += count
    return sum(count for total, count in ways.items() if total >= points) / ways.total()
