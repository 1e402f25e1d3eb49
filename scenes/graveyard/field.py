"""Where the dead ships drift. The field repeats in every direction, so the floating map never leaves it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ...models.space.wrecks import distant_wrecks
from ...models.vectors import Array, normalized, spin
from ..cache import cached_meshes
from ..timeline.obstacles import Boxes

LANE = 42.0  # how far above and below the map the fliers may go; wrecks keep out of it
WRECK_RADIUS, WRECK_HEIGHT = 60.0, 46.0  # of one of size 1, which lies nearly level
KINDS = 6  # of wreck, and of debris
PLANET_DIRECTION, SUN_DIRECTION = normalized((-0.75, 0.62, 0.06)), normalized((0.72, 0.5, 0.48))


@dataclass(frozen=True)
class Drift:
    """Things of several kinds, scattered through a tile that repeats."""

    tile: Array
    kinds: Array  # in rising order
    places: Array
    sizes: Array
    axes: Array
    angles: Array
    spins: Array  # radians a second

    @staticmethod
    def of(tile: Array, places: Array, sizes: Array, spin_rate: float, lean: float, seed: int) -> "Drift":
        rng, count = np.random.default_rng(seed), len(places)
        axes = normalized(np.column_stack([rng.uniform(-lean, lean, (count, 2)), np.ones(count)]))
        spins = rng.uniform(-1, 1, count) * spin_rate
        return Drift(tile, np.arange(count) * KINDS // count, places, sizes, axes, rng.uniform(0, 6.3, count), spins)

    def around(self, point: Array) -> Array:
        """The offset from a point to the nearest copy of each."""
        return np.asarray((self.places - point + self.tile / 2) % self.tile - self.tile / 2)


@cache
def wreck_drift() -> Drift:
    rng, across, width = np.random.default_rng(12), 17, 3400.0
    cells = rng.permutation(np.mgrid[:across, :across].reshape(2, -1).T)
    count = len(cells)
    sizes = np.where(rng.random(count) < 0.1, rng.uniform(2.6, 4.2, count), rng.uniform(0.8, 1.9, count))
    depths = (LANE + WRECK_HEIGHT * sizes + rng.exponential(26 * sizes)) * rng.choice((-1, -1, 1), count)
    places = np.column_stack([(cells + rng.uniform(0.2, 0.8, cells.shape)) * width / across, depths])
    return Drift.of(np.array([width, width, 1e5]), places, sizes, 0.012, lean=0.24, seed=1)


@cache
def debris_drift() -> Drift:
    rng, count, tile = np.random.default_rng(5), 900, np.array([520.0, 520.0, 300.0])
    places = rng.uniform(-0.5, 0.5, (count, 3)) * tile
    sizes = (0.7 + rng.exponential(1.3, count)) * np.clip(abs(places[:, 2] - 8) / LANE, 0.3, 1.3)
    return Drift.of(tile, places, sizes, 0.5, lean=3, seed=2)


class WreckField:
    floor = -1e4

    def __init__(self) -> None:
        self.drift = wreck_drift()
        self.halves = np.array([mesh.points.max(axis=0) for mesh in cached_meshes(distant_wrecks)])

    def near(self, point: Array, reach: float, t: float) -> Boxes:
        drift, offsets = self.drift, self.drift.around(point)
        close = np.linalg.norm(offsets, axis=1) < reach + WRECK_RADIUS * drift.sizes
        axes = spin(drift.axes[close], drift.angles[close] + drift.spins[close] * t)
        return Boxes(point + offsets[close], axes, self.halves[drift.kinds[close]] * drift.sizes[close, None])
