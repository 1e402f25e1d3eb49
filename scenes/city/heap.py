"""A body may burst, fall in pieces on its own squares, and fly together again."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import UP, Array, carried, lerp, normalized, smoothstep, spin, vector
from matinee.scenes.render.bodies import load_body

FALLING = 1.5  # The pieces take this many seconds to land.
GATHERING = 2.2  # They take this many seconds to fly back together.


class Shapes(NamedTuple):
    """These arrays describe the piece of the mesh that each bone carries."""

    middles: Array
    flat: Array  # This rotation lays a piece on its broadest side.
    halves: Array  # These are its half-sizes when it lies flat.
    chief: int  # This is the piece with the most vertices, such as a skull or a hull. It stays upright.


@cache
def shapes_of(name: str) -> Shapes:
    model = load_body(name)
    owners, count = model.mesh.vertices[:, BONE].astype(int), len(model.pivots)
    chief = int(np.bincount(owners).argmax())
    shapes = Shapes(model.pivots.astype(float), np.tile(np.eye(3), (count, 1, 1)), np.zeros((count, 3)), chief)
    for bone in np.unique(owners):
        points = model.mesh.points[owners == bone].astype(float)
        _, broad, thin = np.linalg.eigh(np.cov(points.T))[1].T[::-1]
        thin = thin * math.copysign(1, thin[2])
        flat = np.eye(3) if bone == chief else vector([np.cross(broad, thin), broad, thin])
        low, high = np.percentile(points @ flat.T, (1, 99), axis=0)
        shapes.middles[bone], shapes.flat[bone], shapes.halves[bone] = (low + high) / 2 @ flat, flat, (high - low) / 2
    return shapes


class Heap:
    def __init__(self, model: str, scale: float, at: Array, radius: float, seed: int) -> None:
        rng, self.shapes, self.at, self.radius = np.random.default_rng(seed), shapes_of(model), at, radius
        halves, count = self.shapes.halves * scale, len(self.shapes.halves)
        # Big pieces land near the middle.
        room = np.maximum(radius - halves[:, :2].max(axis=1), 0) * np.sqrt(rng.random(count))
        self.places = at + normalized(rng.normal(size=(count, 3)) * (1, 1, 0)) * room[:, None]
        self.places[:, 2] = 0.1 + 0.6 * halves[:, 2] + 0.12 * (radius - room) * rng.random(count)
        self.places[self.shapes.chief] = at + UP * (0.12 * radius + halves[self.shapes.chief, 2])
        self.turns = spin(UP, rng.uniform(0, math.tau, count)) @ self.shapes.flat
        self.flights, self.tosses = rng.uniform(0.6, 1, count), rng.uniform(0.3, 1.3, count) * radius
        self.flung = normalized(rng.normal(size=(count, 3)) * (1, 1, 0)) * radius * 0.7

    def fallen(self, bones: Array, age: float) -> Array:
        """Return the bones `age` seconds after bursting from the given pose."""
        share = np.clip(age / (FALLING * self.flights), 0, 1)[:, None]
        start, arc = carried(bones, self.shapes.middles), 4 * share * (1 - share)
        places = lerp(start, self.places, np.column_stack([1 - (1 - share) ** 3] * 2 + [share**2]))
        places += arc * np.outer(self.tosses, UP) + self.flung * arc * (1 - share)
        return self._laid(bones, places, share[:, 0])

    def gathered(self, bones: Array, early: float) -> Array:
        """Return the bones `early` seconds before they are whole in the given pose. The innermost spiral home first."""
        home = carried(bones, self.shapes.middles)
        remoteness = np.linalg.norm(home - np.median(home, axis=0), axis=1)
        back = smoothstep(1 - (early / GATHERING - 0.4 * (1 - remoteness / (remoteness.max() + 1e-6))) / 0.6)
        whirled = self.at + (spin(UP, 4 * back) @ (self.places - self.at)[..., None])[..., 0] * (1 + 2 * back[:, None])
        return self._laid(bones, lerp(whirled, home, back[:, None]), 1 - back)

    def _laid(self, bones: Array, places: Array, share: Array) -> Array:
        """Put each piece at its place, turned a share of the way to how it lies."""
        standing = bones[:, :3, :3]
        turn = self.turns @ normalized(standing.mT)
        axes = (turn - turn.mT)[:, (2, 0, 1), (1, 2, 0)]
        angles = np.arctan2(np.linalg.norm(axes, axis=1), np.trace(turn, axis1=1, axis2=2) - 1)
        loose = bones.copy()
        loose[:, :3, :3] = spin(axes + 1e-9, angles * share) @ standing
        loose[:, :3, 3] = places - (loose[:, :3, :3] @ self.shapes.middles[..., None])[..., 0]
        return loose
