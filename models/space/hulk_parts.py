"""This module builds the parts of a colossal dead ship: ribs, torn plating, decks, towers and drifting scrap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import COLOR, NORMAL, OPENNESS, Mesh, join
from matinee.models.geometry.shapes import sheet
from matinee.models.geometry.vectors import UP, Array, facing, normalized, vector
from matinee.models.paint import Paint, Pattern

from .cutting import trimmed

PLATES = Paint("#8b9099", Pattern.PORTHOLES)
IRON = Paint("#a09a92", Pattern.PLATING)
DECKING = Paint("#77706a", Pattern.PLATING)
BAY = 17.0  # A plate is this long, and every second seam has a rib.
DECKS = 7
# This is the right half of a frame, from the keel to the ridge. Both ends are pointed arches.
ARCH = vector([(0, -1), (0.45, -0.82), (0.82, -0.5), (1, -0.1), (0.96, 0.25), (0.76, 0.56), (0.42, 0.82), (0, 1)])
SQUARE = vector([(-1, -1), (-1, 1), (1, 1), (1, -1)])
BEAM_FACES = np.array([(0, 1, 5, 4), (1, 2, 6, 5), (2, 3, 7, 6), (3, 0, 4, 7), (4, 5, 6, 7), (3, 2, 1, 0)])


class Structure(NamedTuple):
    """The `bulk` makes the silhouette, and the `trim` is too fine to see from afar."""

    bulk: Mesh
    trim: Mesh

    def each(self, change: Callable[[Mesh], Mesh]) -> "Structure":
        return Structure(change(self.bulk), change(self.trim))

    def placed(self, at: ArrayLike, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Structure":
        return self.each(lambda mesh: mesh.turned(yaw, pitch, roll).moved(at))


def built(*parts: Structure) -> Structure:
    return Structure(join(part.bulk for part in parts), join(part.trim for part in parts))


def beams(
    starts: ArrayLike, ends: ArrayLike, half: ArrayLike, paint: Paint = IRON, *, taper: ArrayLike = 1, caps: int = 0
) -> Mesh:
    """Build many square beams at once. `half` is half their width, and `caps` closes the end, or both ends."""
    starts, ends = (points.reshape(-1, 3) for points in np.broadcast_arrays(vector(starts), vector(ends)))
    ring = (SQUARE @ facing(ends - starts)[:, :, ::2].mT) * vector(half).reshape(-1, 1, 1)
    corners = np.concatenate([starts[:, None] + ring, ends[:, None] + ring * vector(taper).reshape(-1, 1, 1)], axis=1)
    quads = corners[:, BEAM_FACES[: 4 + caps]]
    return Mesh.of(quads, np.arange(quads.size // 3).reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]], paint)


def two_sided(mesh: Mesh, openness: float) -> Mesh:
    back = mesh.changed(NORMAL, -mesh.normals).changed(OPENNESS, openness)
    return mesh + Mesh(back.vertices, back.triangles[:, ::-1])


class Breach(NamedTuple):
    """A breach is an egg-shaped hole in the plating."""

    centre: tuple[float, float, float]
    radii: tuple[float, float, float]


@dataclass
class RibbedHull:
    """This is a length of hull on arched ribs, which show wherever it is breached."""

    stations: Sequence[tuple[float, float, float, float]]  # Each is forward, half width, half height and lift.
    breaches: Sequence[Breach]
    seed: int
    hanging: bool = False  # If true, broken ribs hang from the ridge. Otherwise they rise from the keel.

    def __post_init__(self) -> None:
        self.rng = np.random.default_rng(self.seed)
        aft, fore = self.stations[0][0], self.stations[-1][0]
        self.seams = np.linspace(aft, fore, 2 * round((fore - aft) / BAY / 2) + 1)

    def build(self) -> Structure:
        return built(self._plating(), self._ribs(), self._spine(), self._decks(), self._housings())

    def point(self, forward: ArrayLike, girth: ArrayLike, scale: float = 1) -> Array:
        """`girth` is 0 at the keel and 1 at the ridge, and is negative to port."""
        forward, girth = np.broadcast_arrays(vector(forward), vector(girth))
        along, *columns = vector(self.stations).T
        width, height, lift = (np.interp(forward, along, column) for column in columns)
        across, up = (np.interp(abs(girth), np.linspace(0, 1, len(ARCH)), column) for column in ARCH.T)
        return np.stack([np.sign(girth) * across * width * scale, forward, up * height * scale + lift], axis=-1)

    def _margin(self, points: Array) -> Array:
        """Say how far each point is outside the nearest breach."""
        gaps = [(np.linalg.norm((points - at) / radii, axis=-1) - 1) * min(radii) for at, radii in self.breaches]
        return vector(np.min(gaps, axis=0))

    def _plating(self) -> Structure:
        """Sound plating needs few seams, but a torn edge needs them all."""
        grid = self.point(self.seams[:, None], np.linspace(1, -1, 2 * len(ARCH) - 1))
        needed = (abs(self._margin(grid)).min(axis=1) < BAY) | (np.arange(len(grid)) % 4 == 0)
        needed[-1] = True
        skin = sheet(grid[needed], PLATES)
        skin = trimmed(skin, self._margin(skin.points) + self.rng.normal(0, 9, len(skin.points))).faceted()
        middles = skin.points.reshape(-1, 3, 3).mean(axis=1)
        soot = np.repeat(np.clip(0.45 + self._margin(middles) / 50, 0.45, 1), 3)[:, None]
        return Structure(two_sided(skin.changed(COLOR, skin.vertices[:, COLOR] * soot), 0.35), join([]))

    def _ribs(self) -> Structure:
        """Where the plating has gone, some ribs are snapped, and the rest have an inner arch and stringers."""
        girths = np.linspace(0, 1, len(ARCH))[:: -1 if self.hanging else 1]
        forward, girth = self.seams[::2, None, None], girths * vector([[1], [-1]])
        outer, inner = self.point(forward, girth, 1.02), self.point(forward, girth, 0.84)
        bare = self._margin(outer) < 6
        links, step = len(ARCH) - 1, np.arange(len(ARCH) - 1)
        kept = self.rng.choice([links, links, links, links - 1, links - 2, links - 3], outer.shape[:2])[..., None]
        standing, exposed = (step < kept) | ~bare[..., 1:], bare[..., 1:] | bare[..., :-1]
        taper = np.where((step == kept - 1) & (kept < links) & bare[..., 1:], 0.15, 1)
        half = 1.2 + 0.026 * np.ptp(outer[..., 2], axis=-1, keepdims=True) / 2 + 0 * step

        def arches(points: Array, where: Array, share: float) -> Mesh:
            return beams(points[:, :, :-1][where], points[:, :, 1:][where], share * half[where], taper=taper[where])

        braced = standing & exposed & (step < kept - 1)
        strung = (braced[:-1] & braced[1:]) & (self.rng.random(braced[1:].shape) < 0.4)
        trim = [
            arches(outer, standing & ~exposed, 0.8),
            arches(inner, braced, 0.4),
            beams(inner[:, :, :-1][braced], outer[:, :, 1:][braced], 0.55),
            beams(outer[:-1, :, 1:][strung], outer[1:, :, 1:][strung], 0.8),
        ]
        return Structure(arches(outer, standing & exposed, 1), join(trim))

    def _spine(self) -> Structure:
        """The girder that holds the ribs has a thorn at each of them."""
        joints = self.point(self.seams[::2], float(self.hanging))
        depths = joints[:, 2] - self.point(self.seams[::2], 0.5)[:, 2]
        thorns = joints + np.outer(depths * self.rng.uniform(0.25, 0.7, len(joints)), (0, 0, 1)) - (0, 9, 0)
        girder = beams(joints[:-1], joints[1:], 2.5 + 0.05 * abs(depths[1:]), taper=0.75, caps=2)
        return Structure(girder + beams(joints, thorns, 3.2, taper=0.05), join([]))

    def _decks(self) -> Structure:
        """Decks jut raggedly into each breach, with posts between them."""
        floors = []
        for girth in np.linspace(0.16, 0.8, DECKS):
            edge = self.point(self.seams[::2], girth, 0.95)
            floor = sheet(edge[:, None] * np.column_stack([np.linspace(-1, 1, 4), np.ones((4, 2))]), DECKING)
            margin = self._margin(floor.points)
            floor = trimmed(floor, np.minimum(margin + self.rng.uniform(0, 42, len(margin)), 45 - margin))
            floors.append(two_sided(floor.faceted().changed(OPENNESS, 0.8), 0.7))
        posts = self.point(self.rng.choice(self.seams, 260), self.rng.uniform(0.15, 0.65, 260), 0.9)
        posts[:, 0] *= self.rng.uniform(-1, 1, 260)
        posts = posts[abs(self._margin(posts) + 4) < 12]
        return Structure(join([]), join([*floors, beams(posts, posts + UP * 22, 0.7, DECKING)]))

    def _housings(self) -> Structure:
        """Galleries, deckhouses and masts of three sizes stand on the sound plating."""
        meshes = []
        for count, length, half in ((0.35, 60, 5.5), (2.0, 14, 2.2)):
            number = int(count * len(self.seams))
            forward = self.rng.uniform(self.seams[0], self.seams[-1] - length, number)
            girth = self.rng.uniform(-1, 1, number)
            starts = self.point(forward, girth)
            ends = self.point(forward + length * self.rng.uniform(0.4, 1, number), girth)
            sound = np.minimum(self._margin(starts), self._margin(ends)) > 10
            halves = half * self.rng.uniform(0.5, 1.2, sound.sum())
            meshes.append(beams(starts[sound], ends[sound], halves, PLATES.shaded(1.1), caps=2))
        feet = starts[sound & (abs(abs(girth) - 0.5) > 0.3)]
        heights = np.sign(feet[:, 2] - self.point(feet[:, 1], 0.5)[:, 2]) * self.rng.uniform(10, 36, len(feet))
        return Structure(meshes[0], meshes[1] + beams(feet, feet + np.outer(heights, UP), 0.9, taper=0.2))


def tower(half: float, height: float) -> Structure:
    """Build three narrowing storeys under a spire, with a pinnacle at every corner."""
    levels, halves = np.outer((0, 0.3, 0.5, 0.64), UP * height), half * vector((1, 0.72, 0.48))
    storeys = beams(levels[:-1], levels[1:], halves, PLATES, taper=0.92, caps=1)
    spire = beams(levels[-1], UP * height, 0.36 * half, taper=0.02)
    corners = np.pad(SQUARE, ((0, 0), (0, 1))) * halves[:, None, None] * 0.95
    feet, eaves = corners + levels[:-1, None], corners + levels[1:, None]
    pinnacles = beams(eaves, eaves + UP * 0.17 * height, 0.13 * half, taper=0.05)
    return Structure(storeys + spire + pinnacles, beams(feet, eaves, 0.12 * half))


def buttresses(ribbed: RibbedHull, places: ArrayLike, reach: float) -> Structure:
    """Build a row of piers along each flank, each tied to the hull by two flying arches."""
    forward, side = vector(places)[:, None], vector([1, -1])
    outward = np.outer(side, (reach, 0, 0))
    low, high = ribbed.point(forward, 0.3 * side), ribbed.point(forward, 0.8 * side)
    foot = ribbed.point(forward, 0.42 * side) + outward
    head = foot + UP * 0.8 * reach
    bulk = [beams(low, foot, 3.4), beams(foot - UP * 9, head, 3.8, caps=2), beams(head, high, 2.2)]
    bulk.append(beams(head, head + UP * 0.9 * reach, 3.4, taper=0.04))
    return Structure(join(bulk), beams((foot + head) / 2, ribbed.point(forward, 0.6 * side), 1.2))


def nozzles(places: ArrayLike, radius: float) -> Structure:
    """Build cold engine bells, which open astern."""
    around, out = np.meshgrid(np.linspace(0, 2 * np.pi, 9), (0.5, 0.85, 1))
    bell = np.stack([np.cos(around) * out, -vector((0, 0.9, 2.2))[:, None] + 0 * out, np.sin(around) * out], axis=-1)
    mesh = two_sided(sheet(bell * radius, IRON.shaded(0.7)).faceted(), 0.15)
    return Structure(join(mesh.moved(place) for place in vector(places)), join([]))


def splinters(centre: ArrayLike, spread: ArrayLike, seed: int, count: int = 46) -> Structure:
    """Scatter thin spars round a break. None is shaped like a ship."""
    rng = np.random.default_rng(seed)
    starts = vector(centre) + rng.uniform(-1, 1, (count, 3)) * vector(spread)
    ends = starts + normalized(rng.normal(size=(count, 3))) * rng.uniform(4, 20, (count, 1))
    return Structure(join([]), beams(starts, ends, rng.uniform(0.3, 1.1, count), taper=0.4))
