"""The parts of a dead ship, and the ways in which it has been torn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike

from ..mesh import COLOR, NORMAL, Mesh, join
from ..paint import Paint, Pattern
from ..shapes import box, loft, tube
from ..vectors import FORWARD, Array, lerp, smoothstep, vector
from .cutting import trimmed
from .shipwright import Lines, lamp, nozzle, spindle

IRON = Paint("#3d3835", Pattern.RUST, tile=22, gloss=0.3)
EMBER = Paint("#ff6a1e", glow=5)
SOOT = "#0e0c0c"
COLD = Paint(SOOT)
FRAME_SPACING = 3.6


@dataclass(frozen=True)
class Wound:
    """An egg-shaped hole in a hull."""

    centre: tuple[float, float, float]
    radii: tuple[float, float, float]

    @staticmethod
    def right_across(forward: float, reach: float) -> "Wound":
        """Where a ship has parted."""
        return Wound((0, forward, 0), (1e3, reach, 1e3))

    def margin(self, points: Array) -> Array:
        return vector((np.linalg.norm((points - self.centre) / self.radii, axis=1) - 1) * min(self.radii))


def strut(start: ArrayLike, end: ArrayLike, girth: float, paint: Paint = IRON) -> Mesh:
    return tube([vector(start), vector(end)], girth, paint, sides=3, sharp=True)


def adrift(part: Mesh, hinge: float, *, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Mesh:
    """A broken end, swung about a point on the keel line."""
    return part.moved(-hinge * FORWARD).turned(yaw, pitch, roll).moved(hinge * FORWARD)


@dataclass
class Salvage:
    """Makes one wreck's parts, either in full or as a bare silhouette for the distance."""

    color: str
    near: bool
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(3))

    @property
    def paint(self) -> Paint:
        return Paint(self.color, Pattern.RUST, tile=37, gloss=0.35)

    def fine(self, *parts: Mesh) -> Mesh:
        """Parts too small to see from afar."""
        return join(parts if self.near else [])

    def hulk(self, lines: Lines, wounds: Sequence[Wound], span: tuple[float, float] | None = None) -> Mesh:
        """A hull, or a span of one, with its frames and decks showing through its wounds."""
        aft, fore = span or (lines.stations[0, 0], lines.stations[-1, 0])
        if not self.near:
            return self._silhouette(lines, aft, fore, wounds)
        parts = [self._plating(lines, aft, fore, wounds)]
        for wound in wounds:
            reach = wound.radii[1]
            parts.append(self._innards(lines, max(wound.centre[1] - reach, aft), min(wound.centre[1] + reach, fore)))
        fittings = self._fittings(lines, aft, fore)
        return join(parts + [part for part in fittings if all(wound.margin(part.points).min() > 1 for wound in wounds)])

    def _silhouette(self, lines: Lines, aft: float, fore: float, wounds: Sequence[Wound]) -> Mesh:
        """A closed hull with its wounds painted on, and girders poking out where it has parted."""
        shell, girders = lines.section(aft, fore, self.paint.shaded(0.85)), []
        for wound in wounds:
            shell = shell.stained(SOOT, 0.9 * smoothstep(wound.margin(shell.points), 6, 0))
            at, reach = wound.centre[1], wound.radii[1]
            girders += [
                strut(lines.point(at - reach, girth), lines.point(at + reach / 2, girth), 0.7) for girth in (1, 4, 6)
            ]
        return join([shell, *girders])

    def _fittings(self, lines: Lines, aft: float, fore: float) -> Iterator[Mesh]:
        """Bands, ports, housings and aerials: the small things that make a hull look huge."""
        corners = len(lines.outline)
        for at in np.arange(aft + 5, fore - 8, 15):
            yield lines.section(at, at + 0.9, IRON, scale=1.06)
        for at, face, row in product(np.arange(aft + 3, fore - 6, 1.6), (1, corners - 3), (0.55, 0.8)):
            if self.rng.random() < 0.6:
                light = EMBER if self.rng.random() < 0.07 else COLD
                yield lines.decal((at, at + 0.7), (face + row, face + row + 0.09), light, proud=0.15)
        for at in self.rng.uniform(aft, fore - 8, int(fore - aft) // 12):
            girth = self.rng.uniform(0, corners)
            yield strut(lines.point(at, girth), lines.point(at + 1, girth, self.rng.uniform(3, 8)), 0.16)
        for _ in range(int((fore - aft) * lines.stations[:, 1].max() / 19)):
            at, girth = (
                self.rng.uniform(aft, fore - 7),
                self.rng.integers(len(lines.outline)) + self.rng.uniform(0, 0.5),
            )
            length, width, height = self.rng.uniform((2, 0.15, 0.3), (7, 0.45, 1.0))
            yield lines.plate((at, at + length), (girth, girth + width), height, self.paint.shaded(0.5 + 0.6 * height))

    def _plating(self, lines: Lines, aft: float, fore: float, wounds: Sequence[Wound]) -> Mesh:
        plate_length = 40 / lines.stations[:, 1].max()  # plates of about one area, however slim the hull
        seams = [np.arange(a, b - 1, plate_length) for a, b in pairwise(lines.breaks(aft, fore))]
        rings = [
            [lines.point(at, girth) for girth in range(len(lines.outline))] for at in [*np.concatenate(seams), fore]
        ]
        skin = loft(rings, self.paint, sharp=True)
        jags = 2.2 * np.sin(skin.points @ (1.7, 2.3, 2.9))
        margin = np.min([wound.margin(skin.points) for wound in wounds], axis=0) + jags
        tones = np.repeat(self.rng.uniform(0.55, 1.35, len(margin)), 4)[: len(margin), None]  # four corners a plate
        skin = skin.changed(COLOR, skin.vertices[:, COLOR] * tones).stained(SOOT, 0.8 * smoothstep(margin, 5, 0))
        skin = trimmed(skin, margin)
        lining = Mesh(skin.vertices, skin.triangles[:, ::-1]).changed(NORMAL, -skin.normals).stained(SOOT, 0.8)
        clearance = np.min([wound.margin(skin.points) for wound in wounds], axis=0)
        return skin + lining.only(clearance[lining.triangles].min(axis=1) < 14)

    def _innards(self, lines: Lines, aft: float, fore: float) -> Mesh:
        parts, corners = [], len(lines.outline)
        for at in np.arange(aft + 1, fore, FRAME_SPACING):
            first = self.rng.integers(corners)
            girths = range(first, first + corners - self.rng.integers(3))  # no frame is whole
            hoop = lerp([lines.point(at, girth) for girth in girths], (0, at, lines.station(at)[3]), 0.1)
            parts.append(tube(hoop, 0.62, IRON.shaded(1.35), rings=len(hoop), sides=3, sharp=True))
        _, width, height, lift = lines.station((aft + fore) / 2)
        for level in (-0.45, 0, 0.45):
            length = (fore - aft) * self.rng.uniform(0.6, 1.3)
            middle = vector((0, (aft + fore) / 2, lift + level * height))
            parts.append(box((1.3 * width, length, 0.3), IRON).turned(pitch=self.rng.normal(0, 4)).moved(middle))
            parts.append(
                lamp(middle + self.rng.uniform(-0.6, 0.6, 3) * (width, length / 2, 0) + (0, 0, 0.5), EMBER, 0.4)
            )
        for girth in self.rng.uniform(0, corners, 5):  # plates that the blast threw clear
            scrap = box((*self.rng.uniform(1, 3.5, 2), 0.15), self.paint, taper=0.6).turned(
                *self.rng.uniform(0, 360, 3)
            )
            parts.append(scrap.moved(lines.point(self.rng.uniform(aft, fore), girth, self.rng.uniform(2, 7))))
        for girth in (0, corners // 2):
            parts.append(strut(lines.point(aft - 2, girth, -0.6), lines.point(fore + 2, girth, -0.6), 0.6))
        return join(parts)

    def engine(self, place: ArrayLike, radius: float) -> Mesh:
        if self.near:
            return nozzle(radius, IRON, COLD, sides=6).moved(place)
        return spindle([(0.5 * radius, 1), (radius, -1.5 * radius)], IRON, sides=4).moved(place)

    def tower(self, place: ArrayLike, size: ArrayLike, *, storeys: int = 3, spire: float = 0) -> Mesh:
        """Stepped blocks, with a row of dead windows in which one still burns."""
        storeys = storeys if self.near else 1
        width, length, height = vector(size) / (1, 1, storeys)
        parts = []
        for storey in range(storeys):
            share, middle = 1 - 0.55 * storey / storeys, (0, 0, (storey + 0.5) * height)
            parts.append(
                box((width * share, length * share, height), self.paint, taper=0.9 if self.near else 0.5).moved(middle)
            )
            parts.append(self.fine(box((width * share, length * share * 0.98, 0.16 * height), COLD).moved(middle)))
        parts.append(self.fine(lamp((width / 2, length / 5, height / 2), EMBER, 0.3)))
        if spire:
            top = storeys * height
            parts.append(tube([(0, 0, top), (0, 0, top + spire)], [0.28 * width, 0], self.paint, sides=4, sharp=True))
        return join(parts).moved(place)

    def turret(self, place: ArrayLike, yaw: float) -> Mesh:
        barrel = strut((0.9, 1, 1.2), (0.9, 9, 3), 0.45)
        return self.fine(
            (box((5, 6, 3.4), self.paint, taper=0.7).moved((0, 0, 0.7)) + barrel.paired()).turned(yaw).moved(place)
        )

    def truss(self, aft: float, fore: float, half_width: float) -> Mesh:
        """Bare girders along the keel line."""
        corners = vector([(-1, 0, -1), (1, 0, -1), (0, 0, 1)]) * half_width
        chords = [strut(corner + aft * FORWARD, corner + fore * FORWARD, 0.6) for corner in corners]
        braces = [
            strut(corners[side] + at * FORWARD, corners[side - 1] + (at + 2 * half_width) * FORWARD, 0.35)
            for at in np.arange(aft, fore - half_width, 2 * half_width)
            for side in range(3)
        ]
        return join(chords) + self.fine(*braces)
