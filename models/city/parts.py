"""A city's thousands of flat faces are collected as plain tuples, and turned into meshes in one go."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.mesh import (
    BONE,
    COLOR,
    COLUMNS,
    GLOW,
    LIVERY,
    NORMAL,
    OPENNESS,
    PATTERN,
    POSITION,
    SECOND_BONE,
    TILE,
    Mesh,
    join,
)
from matinee.models.geometry.vectors import Array, normalized, vector
from matinee.models.paint import Paint, linear

from .canvas import WHOLE, Box
from .fixtures import LAYERS, NO_FIXTURE, Fixture, Kind, Lamp, Point, tagged
from .walls import Span, Wall, walls_round

# Nothing in the set has bones, so its shader reads those columns of a vertex in its own way.
ACROSS = TILE  # These two say where a vertex lies on its picture.
ALONG = BONE
SUNLIT = OPENNESS
LAMPLIT = slice(SECOND_BONE, LIVERY + 1)

AS_PAINTED = Paint("#bababa")  # This shows a picture in its own colours.
IRON = Paint("#22242a")
KNEE_HEIGHT = 1.2


class Piece(NamedTuple):
    solid: Mesh
    trim: Mesh  # This is too fine to cast a shadow or to be missed from afar.
    lace: Mesh  # This is see-through.


class Faces:
    def __init__(self) -> None:
        self._corners: list[Sequence[Point]] = []
        self._finishes: list[tuple[float, ...]] = []
        self._paints: dict[Paint, int] = {}
        self._meshes: list[Mesh] = []
        self.fixture = NO_FIXTURE  # Whatever is added belongs to the fixture with this number.

    def quad(self, corners: Sequence[Point], paint: Paint, picture: int = 0, crop: Box = WHOLE) -> None:
        """Add a face, counter-clockwise from the bottom left. A crop past 1 repeats the picture."""
        self._corners.append(corners)
        self._finishes.append((self._paints.setdefault(paint, len(self._paints)), picture, *crop, self.fixture))

    def flat(self, box: Box, z: float, paint: Paint, picture: int = 0, crop: Box = WHOLE) -> None:
        west, south, east, north = box
        self.quad([(west, south, z), (east, south, z), (east, north, z), (west, north, z)], paint, picture, crop)

    def decal(self, x: float, y: float, size: Span, yaw: float, paint: Paint, picture: int, z: float = 0.02) -> None:
        """Add a picture lying on the ground, with its top toward the yaw."""
        turn = np.exp(1j * np.radians(yaw))
        corners = [complex(a * size[0], b * size[1]) / 2 * turn for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        self.quad([(x + corner.real, y + corner.imag, z) for corner in corners], paint, picture)

    def block(self, box: Box, heights: Span, paint: Paint, top: Paint | None = None) -> None:
        """Add a box with no bottom."""
        for wall in walls_round(box):
            self.quad(wall.upright((0, wall.width), heights), paint)
        self.flat(box, heights[1], top or paint)

    def add(self, mesh: Mesh) -> None:
        self._meshes.append(tagged(mesh, self.fixture))

    def mesh(self) -> Mesh:
        if not self._corners:
            return join(self._meshes)
        corners, finishes = vector(self._corners), vector(self._finishes)
        paints = vector([(*linear(p.color), 1, p.pattern, p.tile, p.gloss, p.glow) for p in self._paints])
        vertices = np.zeros((len(corners), 4, COLUMNS), np.float32)
        vertices[..., POSITION] = corners
        vertices[..., NORMAL] = normalized(np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]))[
            :, None
        ]
        vertices[..., COLOR.start : GLOW + 1] = paints[finishes[:, :1].astype(int)]
        shown = finishes[:, 1] > 0
        vertices[shown, :, PATTERN] = finishes[shown, 1:2]
        vertices[shown, :, ACROSS] = finishes[shown][:, [2, 4, 4, 2]]
        vertices[shown, :, ALONG] = finishes[shown][:, [3, 3, 5, 5]]
        vertices[..., PATTERN] += LAYERS * (finishes[:, 6:] + 1)
        triangles = np.arange(4 * len(corners), dtype=np.uint32).reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]]
        return join([Mesh(vertices.reshape(-1, COLUMNS), triangles.reshape(-1, 3)), *self._meshes])


@dataclass
class Parts:
    """This is a piece of the set while it is being built."""

    solid: Faces = field(default_factory=Faces)
    trim: Faces = field(default_factory=Faces)
    lace: Faces = field(default_factory=Faces)
    lamps: list[Lamp] = field(default_factory=list)
    fixtures: list[Fixture] | None = None  # The pieces of one city share this list. Without it, nothing is numbered.

    @contextmanager
    def fixture(self, kind: Kind, place: Point, yaw: float, half: Point) -> Iterator[None]:
        """Make one fixture of all that is added in this block, with its first lamp."""
        lamps = len(self.lamps)
        if self.fixtures is not None:
            self.solid.fixture = self.trim.fixture = self.lace.fixture = len(self.fixtures)
        yield
        self.solid.fixture = self.trim.fixture = self.lace.fixture = NO_FIXTURE
        if self.fixtures is not None:
            self.fixtures.append(Fixture(kind, place, yaw, half, next(iter(self.lamps[lamps:]), None)))

    def prop(self, kind: Kind, mesh: Mesh, place: Point, yaw: float, lamp: Lamp | None = None) -> None:
        """Stand a model in the street. Its size is taken at the foot, since that is what figures run into."""
        across, ahead, _ = abs(mesh.points[mesh.points[:, 2] < KNEE_HEIGHT]).max(axis=0).tolist()
        with self.fixture(kind, place, yaw, (across, ahead, float(mesh.points[:, 2].max()) / 2)):
            self.solid.add(mesh.turned(yaw).moved(place))
            self.lamps += [lamp] if lamp else []

    def on_wall(self, kind: Kind, wall: Wall, along: Span, up: Span) -> AbstractContextManager[None]:
        """Begin a fixture that covers this much of a wall."""
        half = 0, (along[1] - along[0]) / 2, (up[1] - up[0]) / 2
        return self.fixture(kind, wall.at(sum(along) / 2, 0, sum(up) / 2), wall.yaw, half)

    def note(self, kind: Kind, wall: Wall, along: Span, up: Span) -> None:
        """List a wall or a window. It is found by its place, so its faces need no number."""
        with self.on_wall(kind, wall, along, up):
            pass

    def piece(self) -> Piece:
        return Piece(*(_without_slivers(faces.mesh()) for faces in (self.solid, self.trim, self.lace)))


def moulding(
    faces: Faces, wall: Wall, along: Span, profile: Sequence[Span], paint: Paint, *, ends: bool = True
) -> None:
    """Draw a profile of (out, up) points, listed from the foot upward, along a wall."""
    for foot, head in pairwise(profile):
        faces.quad(wall.slope(along, foot, head), paint)
        if ends and head[1] > foot[1]:
            outline = [(0, foot[1]), foot, head, (0, head[1])]
            faces.quad([wall.at(along[0], *point) for point in outline], paint)
            faces.quad([wall.at(along[1], *point) for point in reversed(outline)], paint)


def ledge(faces: Faces, wall: Wall, along: Span, up: Span, depth: float, paint: Paint, *, ends: bool = True) -> None:
    moulding(faces, wall, along, [(0, up[0]), (depth, up[0]), (depth, up[1]), (0, up[1])], paint, ends=ends)


def pier(faces: Faces, wall: Wall, along: Span, up: Span, depth: float, paint: Paint) -> None:
    """Add a ledge whose top and bottom are never seen."""
    moulding(faces, wall, along, [(depth, up[0]), (depth, up[1])], paint)


def _without_slivers(mesh: Mesh) -> Mesh:
    """Drop the triangles that tips and mitres pinch to nothing."""
    a, b, c = mesh.points[mesh.triangles.T]
    return mesh.only(np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-5)


def pictured(mesh: Mesh, picture: int, across: Array, along: Array) -> Mesh:
    return mesh.changed(PATTERN, picture).changed(ACROSS, across).changed(ALONG, along)
