"""`Damage` holds every mark of a battle with its time, as `Effects` holds every particle."""

import math
from bisect import bisect_right, insort
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from matinee.models.city import layout
from matinee.models.city.fixtures import Fixture, Point
from matinee.models.city.survey import survey
from matinee.models.city.waterways import has_water, is_water
from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.effects.store import SEED, Effects
from matinee.scenes.render.cache import cached

from .changes import Change, Relight, Switch
from .motion import Motion, Pose, at_home

ALWAYS = -1e3  # What happens at this time is over before any film begins.
NO_BUILDING = -1
PATCH = 3.0
MOST_LITTER_A_PATCH = 3  # More would bury the feet of whoever fights there.


class Decal(NamedTuple):
    time: float
    corners: list[Point]
    picture: int
    crop: tuple[float, float, float, float]


class Source(NamedTuple):
    """A source is a fire or a fountain, whose sprites repeat until its building falls."""

    time: float
    place: Array
    building: int
    sprites: Array


class Plume(NamedTuple):
    time: float
    foot: Array
    width: float
    building: int


@lru_cache(maxsize=4)
def fixtures_of(rows: tuple[str, ...]) -> tuple[Fixture, ...]:
    return tuple(Fixture.of_row(row) for row in cached(survey, rows).tolist())


class Damage:
    def __init__(self, rows: Sequence[str], lamplight: float) -> None:
        self.rows, self.lamplight = rows, lamplight
        self.fixtures = fixtures_of(tuple(rows))
        self._buildings = {at: number for number, each in enumerate(layout.buildings(rows)) for at in each.squares}
        self.effects = Effects()  # These have their own random numbers, and so leave the battle's as they were.
        self.changes: list[tuple[float, Change]] = []  # They are in order of time, as are each building's decals.
        self.decals: dict[int, list[Decal]] = defaultdict(list)
        self.motions: dict[int, list[Motion]] = {}
        self.litter: list[
            tuple[float, ...]
        ] = []  # A row is where it lands and when, and where it fell from and its size.
        self.sources: list[Source] = []
        self.plumes: list[Plume] = []
        self.falls: dict[int, float] = {}  # Each building that collapses does so at this time.
        self._strewn = Counter[tuple[float, float]]()
        self.dark: set[int] = set()
        self.revision = 0  # It rises whenever more is laid down.

    @property
    def rng(self) -> np.random.Generator:
        return self.effects.rng

    def building_at(self, point: Array | Point) -> int:
        return self._buildings.get((int(point[0] // layout.SQUARE), int(-point[1] // layout.SQUARE)), NO_BUILDING)

    def is_wet(self, points: Array, margin: float = 0) -> bool:
        """Tell whether any of some points is over water, or within a margin of it."""
        if not has_water(self.rows):
            return False
        spread = points.reshape(-1, 1, 3) + vector([(1, 1, 0), (1, -1, 0), (-1, 1, 0), (-1, -1, 0)]) * margin
        return bool(is_water(self.rows, spread[..., 0], spread[..., 1]).any())

    def stands_until(self, building: int) -> float:
        return self.falls.get(building, math.inf)

    def change(self, t: float, change: Change) -> None:
        insort(self.changes, (t, change), key=lambda pair: pair[0])

    def mark(self, building: int, decal: Decal) -> None:
        insort(self.decals[building], decal, key=lambda each: each.time)

    def put_out(self, t: float, number: int, flickers: int = 0) -> None:
        """Switch a fixture off for good, with its pool of light."""
        if number in self.dark:
            return
        self.dark.add(number)
        fixture = self.fixtures[number]
        for turn in range(2 * flickers + 1):
            t += self.rng.uniform(0.06, 0.3) * bool(turn)
            self.change(t, Switch(number, vector(fixture.place), lit=bool(turn % 2)))
        if fixture.lamp:
            self.change(t, Relight(fixture.lamp, -self.lamplight))

    def strew(self, t: float, start: Array, end: Array, size: float = 1) -> None:
        """Let a scatter of masonry fall from one point to the street at another."""
        patch = end[0] // PATCH, end[1] // PATCH
        self._strewn[patch] += 1
        if self._strewn[patch] <= MOST_LITTER_A_PATCH and not self.is_wet(end):
            self.litter.append((end[0], end[1], self.ground_at(end), t, *start, size * self.rng.uniform(0.75, 1.25)))

    def ground_at(self, point: Array) -> float:
        """A sidewalk runs round every plot, a step above the road."""
        x, y = point[0] / layout.SQUARE, -point[1] / layout.SQUARE
        near = {(math.floor(x + dx), math.floor(y + dy)) for dx in (-0.3, 0.3) for dy in (-0.3, 0.3)}
        inside = [self.rows[y][x] for x, y in near if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])]
        return 0.1 * (not inside or any(letter in layout.PLOTS for letter in inside))

    def keep_up(self, t: float, place: Array, sprites: Array, building: int = NO_BUILDING) -> None:
        sprites[:, SEED] = self.rng.random(len(sprites))
        self.sources.append(Source(t, place, building, sprites))

    def pose(self, number: int, t: float) -> Pose:
        motions = self.motions.get(number, [])
        begun = bisect_right(motions, t, key=lambda motion: motion.start)
        return motions[begun - 1].at(t) if begun else at_home(self.fixtures[number])
