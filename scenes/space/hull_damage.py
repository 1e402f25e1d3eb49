"""A hull keeps the marks of a fight: scars where it was hit, and stumps where its parts were shot away."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.models.model import Model
from matinee.scenes.render.bodies import load_body
from matinee.scenes.timeline.actor import MOST_SCARS

COOLING_SECONDS = 2.5
SMOULDER = 0.4  # A scar keeps this much of its heat for as long as the ship lives.
FIRST_LOSS = 0.1  # A ship loses its first part at this share of its boxes, and its last at the next.
LAST_LOSS = 0.6
DECK_SHARE = 0.025  # This share of the triangles, those that are largest from above, counts as deck.
CLAW_PLACES = (0.45, -0.6, 0.72, -0.8, 0.2)  # A claw strikes this far along the deck, in turn.


class Scar(NamedTuple):
    time: float
    bone: int
    point: Array  # It is in the model's space, as are the next two.
    normal: Array
    radius: float
    clawed: bool = False


class Facets(NamedTuple):
    """These are the triangles of a body that cannot be shot away."""

    middles: Array
    normals: Array
    areas: Array
    bones: Array


@cache
def facets_of(name: str) -> Facets:
    model = load_body(name)
    bones = model.mesh.vertices[model.mesh.triangles[:, 0], BONE].astype(int)
    fixed = np.isin(bones, model.groups.get("sections", bones))
    a, b, c = model.mesh.points[model.mesh.triangles[fixed].T].astype(float)
    faces = np.cross(b - a, c - a)
    return Facets((a + b + c) / 3, normalized(faces), np.linalg.norm(faces, axis=1) / 2, bones[fixed])


def facet_to_claw(name: str, turn: int) -> int:
    """Choose the spot that a claw strikes in a turn: a broad, high piece of deck, with nothing in the way."""
    middles, normals, areas, _ = facets_of(name)
    wanted, seen_from_above = CLAW_PLACES[turn % len(CLAW_PLACES)] * abs(middles[:, 1]).max(), areas * normals[:, 2]
    costs = np.hypot(0.5 * middles[:, 0], middles[:, 1] - wanted) - middles[:, 2]
    return int(np.where(seen_from_above >= np.quantile(seen_from_above, 1 - DECK_SHARE), costs, np.inf).argmin())


def facet_facing(name: str, toward: Array, rng: np.random.Generator) -> int:
    """Choose a spot on the side that a shot came from, more often on the deck, where it will be seen."""
    facets = facets_of(name)
    odds = facets.areas * np.maximum(facets.normals @ normalized(toward + 0.8 * UP), 0) ** 2 + 1e-9
    return int(rng.choice(len(odds), p=odds / odds.sum()))


class HullDamage:
    def __init__(self, model: Model) -> None:
        self.scars: list[Scar] = []
        self.losses: list[tuple[float, int]] = []  # Each says when a bone broke off.
        self.renewals = [-math.inf]  # At these times the ship was made whole again.
        self._parts = model.groups.get("parts", np.zeros(0, int)).tolist()
        self._stumps = model.sockets.get("stump", np.zeros((0, 4)))

    def shed(self, t: float, harm: float) -> list[Scar]:
        """Break off the parts that a ship has lost by this share of harm, and return their new stumps."""
        gone, stumps = self.lost(math.inf), list[Scar]()
        limits = np.linspace(FIRST_LOSS, LAST_LOSS, len(self._parts))
        for bone, (section, *point), limit in zip(self._parts, self._stumps, limits, strict=True):
            if harm >= limit and bone not in gone:
                self.losses.append((t, bone))
                radius = 0.22 * float(np.linalg.norm(point))
                stumps.append(Scar(t, int(section), vector(point), normalized(point), radius))
        self.scars += stumps
        return stumps

    def _since(self, t: float) -> float:
        return max(renewal for renewal in self.renewals if renewal <= t)

    def lost(self, t: float) -> dict[int, float]:
        """Return the bones that are missing at a time, with when each broke off."""
        since = self._since(t)
        return {bone: when for when, bone in self.losses if since < when <= t}

    def scars_at(self, t: float) -> list[Scar]:
        """Return the largest scars, which are as many as can be drawn."""
        since = self._since(t)
        made = [scar for scar in self.scars if since < scar.time <= t]
        return sorted(made, key=lambda scar: -scar.radius)[:MOST_SCARS]

    def shader_rows(self, t: float, warmth: float) -> tuple[float, ...]:
        """Lay the scars out for scars.glsl. `warmth` falls to 0 as a dead ship cools."""
        rows: list[float] = []
        for scar in self.scars_at(t):
            heat = SMOULDER + max(1 - (t - scar.time) / COOLING_SECONDS, 0) ** 2
            slant = 0.7 * math.sin(7 * scar.time)
            rows += (*scar.point.tolist(), scar.radius, heat * warmth, scar.clawed, math.cos(slant), math.sin(slant))
        return tuple(rows)
