"""These classes take a body apart into its bones."""

from dataclasses import dataclass

import numpy as np

from matinee.models.geometry.vectors import UP, Array, carried, normalized, smoothstep, spin


class Pieces:
    """This says how each bone of a model flies and tumbles once it is loose."""

    def __init__(self, pivots: Array, seed: int) -> None:
        rng = np.random.default_rng(seed)
        self.pivots, self.size = pivots, float(np.linalg.norm(pivots, axis=1).max()) + 1
        self.outward = normalized(normalized(pivots) * 0.5 + rng.normal(size=pivots.shape) * (0.6, 0.6, 0.4))
        self.outward *= rng.uniform(0.3, 1, (len(pivots), 1))
        self.axes, self.spins = rng.normal(size=pivots.shape), rng.uniform(0.4, 1.3, len(pivots))
        self.remoteness = np.linalg.norm(pivots, axis=1) / self.size  # It is 0 at the heart and 1 at the tips.

    def moved(self, bones: Array, offsets: Array, angles: Array, sizes: Array | float = 1) -> Array:
        """Turn each bone about its own joint, and carry it off."""
        joints, turns = carried(bones, self.pivots), spin(self.axes, angles) * np.reshape(sizes, (-1, 1, 1))
        loose = bones.copy()
        loose[:, :3, :3] = turns @ bones[:, :3, :3]
        loose[:, :3, 3] = joints + offsets - (loose[:, :3, :3] @ self.pivots[..., None])[..., 0]
        return loose


@dataclass(frozen=True)
class Scattering:
    """The bones burst apart, drift, and spiral home from the heart outward."""

    burst: float
    whole: float
    longest_gathering: float = 4.4

    def apply(self, pieces: Pieces, bones: Array, t: float) -> Array:
        gathering = min(0.72 * (self.whole - self.burst), self.longest_gathering)
        homes = self.whole - 0.4 * gathering * (1 - pieces.remoteness)
        back = smoothstep((t - homes) / (0.6 * gathering) + 1)
        apart = (1 - np.exp(-3.2 * (t - self.burst))) * (1 - back)
        swirled = (spin(UP, 2.6 * back + 0.16 * (t - self.burst)) @ pieces.outward[..., None])[..., 0]
        offsets = swirled * (0.95 * pieces.size * apart)[:, None]
        return pieces.moved(
            bones, offsets, apart * pieces.spins * (3 + 2 * np.sin(0.5 * (t - self.burst) / pieces.spins))
        )

    def wholeness(self, t: float) -> float:
        return float(1 - smoothstep(t, self.burst, self.burst + 0.25) + smoothstep(t, self.whole - 0.7, self.whole))
