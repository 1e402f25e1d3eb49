"""This module builds the two basins: seawalls, piers, sheds, cranes, ships, a bridge and the water.

One basin is built with the middle of the board's west edge as its origin, and is turned about for the east. Nothing
stands in line with the board's edge near the quay, because monsters come ashore there.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import box, lathe, prism, tube
from matinee.models.geometry.vectors import Array, rotation, vector
from matinee.models.paint import Paint, Pattern

from . import ships
from .bridge import Bridge
from .fixtures import Lamp, Point
from .grid import runs
from .layout import BANK, MOUTH, PITCH, QUAY, SQUARE, WATER_LEVEL, extent, is_land, outlets
from .parts import IRON, Faces, Parts, moulding
from .streets import EDGE_OF_THE_WORLD, cover_cells
from .times_of_day import TimeOfDay
from .walls import Wall, around, divided, walls_round

SEAWALL = Paint("#787068", Pattern.STONE, tile=4)
COPING = Paint("#98908a", Pattern.PAVING, tile=3)
TIMBER = Paint("#54443a", Pattern.PLATING, tile=5)
SHED_COLORS = ("#56786c", "#8c5440")
CRANE = Paint("#b05430", glow=0.1)
BRIDGE_OUT = 3 * PITCH + QUAY / 2  # The bridge is in line with the street that lies this far from the board.
TOWER_SHARE = 0.66  # Its towers stand this share of the way from the middle of the basin to the banks.
PIERS_OUT = (52.0, 100.0)
PIER_LENGTH = 34.0
PIER_HALF_WIDTH = 7.0
CARGO_ASIDE = (8.0, 21.0, 34.0)  # Cargo lies on the quay this far past the corners of the board.
SHED_HEIGHT = 9.5
CRANE_HEIGHT = 23.0
SEAWALL_LENGTH = 420.0  # Beyond the basin's mouth, the wall runs on this far.


class Placed(NamedTuple):
    mesh: Mesh
    x: float
    y: float
    yaw: float
    z: float = 0.0


def bridge_of(rows: Sequence[str]) -> Bridge:
    return Bridge(TOWER_SHARE * (extent(rows)[1] / 2 + BANK))


def harbors(parts: Parts, rows: Sequence[str], time_of_day: TimeOfDay) -> None:
    faces, half = Faces(), extent(rows)[1] / 2
    faces.add(bridge_of(rows).mesh(time_of_day.lamplight).moved((-BRIDGE_OUT, 0, 0)))
    for thing in _fittings(half):
        faces.add(thing.mesh.turned(thing.yaw).moved((thing.x, thing.y, thing.z)))
    basin, traffic = faces.mesh(), bridge_of(rows).traffic(time_of_day.lamplight).moved((-BRIDGE_OUT, 0, 0))
    lamps = [(-out, side * (half + BANK - PIER_LENGTH - 3), 7) for out in PIERS_OUT for side in (-1, 1)]
    lamps += [(3 - QUAY, side * (half + aside), 5) for aside in CARGO_ASIDE for side in (-1, 1)]
    west, east = outlets(rows)[2:]
    for (yaw, origin), outlet in zip(_basins(rows), (west, east[::-1]), strict=True):
        parts.solid.add((_seawall(half, outlet) + basin).turned(yaw).moved(origin))
        parts.trim.add(traffic.turned(yaw).moved(origin))
        parts.lamps += [Lamp(tuple(rotation(yaw) @ lamp + origin), 17.0, "#ffb460", 2.6) for lamp in lamps]


def obstacles(rows: Sequence[str]) -> Array:
    """Give the low and high corners of a box round each thing that stands in the water or over it."""
    boxes = [
        vector([(west - BRIDGE_OUT, south, foot), (east - BRIDGE_OUT, north, head)])
        for (west, south, east, north), (foot, head) in bridge_of(rows).obstacles()
    ]
    for thing in _fittings(extent(rows)[1] / 2):
        boxes.append(thing.mesh.points @ rotation(thing.yaw).T + (thing.x, thing.y, thing.z))
    placed = [points @ rotation(yaw).T + origin for yaw, origin in _basins(rows) for points in boxes]
    return vector([(points.min(axis=0), points.max(axis=0)) for points in placed])


def water(rows: Sequence[str]) -> Mesh:
    """The water is flat, and has only enough vertices for the haze."""
    width, depth = extent(rows)
    far = (280, 400, 600, 950, 1600, 3000, EDGE_OF_THE_WORLD)
    out, aside = vector((QUAY, 24, 40, 60, 85, 115, 150, MOUTH, *far)), vector((20, BANK, 100, 180, *far))
    xs = np.concatenate([-out[::-1], width + out])
    ys = np.concatenate([-aside[::-1], np.linspace(0, depth, 6), depth + aside])
    wet = ~is_land(rows, (xs[1:] + xs[:-1])[None] / 2, -(ys[1:] + ys[:-1])[:, None] / 2)
    return cover_cells(xs, ys, wet, WATER_LEVEL, Paint("#ffffff", gloss=0))


def _basins(rows: Sequence[str]) -> list[tuple[float, Array]]:
    width, depth = extent(rows)
    return [(0, vector((0, -depth / 2, 0))), (180, vector((width, -depth / 2, 0)))]


def _seawall(half: float, outlet: Array) -> Mesh:
    """The quay is open where the map's water comes out. `outlet` marks those squares, from north to south."""
    faces, bank, end = Faces(), half + BANK, half + BANK + SEAWALL_LENGTH
    gaps = [(half - top * SQUARE, half - bottom * SQUARE) for top, bottom in runs(outlet)]
    quay = [(-QUAY, y) for y in (bank, *(edge for gap in gaps for edge in gap), -bank)]
    corners = [(-MOUTH, end), (-MOUTH, bank), *quay, (-MOUTH, -bank), (-MOUTH, -end)]
    for (x, y), (next_x, next_y) in pairwise(corners):
        if (y, next_y) in gaps:
            continue
        length = abs(next_x - x) + abs(next_y - y)
        wall = Wall(x, y, ((next_x - x) / length, (next_y - y) / length), length)
        for along in divided(0, length, 60 if x == next_x == -MOUTH else 20):
            moulding(faces, wall, along, [(0.6, WATER_LEVEL - 0.1), (0.4, 0.12)], SEAWALL, ends=False)
            moulding(faces, wall, along, [(0.4, 0.12), (-0.9, 0.12), (-1, 0)], COPING, ends=False)
    bollard = lathe([(0.22, 0.1), (0.18, 0.5), (0.32, 0.62), (0, 0.75)], IRON, sides=4)
    pile = lathe([(0.24, WATER_LEVEL), (0.22, 0.45), (0, 0.5)], TIMBER, sides=4).moved((-0.9, 2, 0))
    moorings = [y for y, _ in divided(-bank, bank, 7) if not any(south - 3 < y < north + 1 for north, south in gaps)]
    faces.add(join((bollard + pile).moved((0.2 - QUAY, y, 0)) for y in moorings))
    return faces.mesh()


def _fittings(half: float) -> Iterator[Placed]:
    bank, (near, far) = half + BANK, PIERS_OUT
    for side, yaw in ((1, 180), (-1, 0)):
        for number, out in enumerate(PIERS_OUT):
            yield Placed(_pier(SHED_COLORS[(number + (side > 0)) % 2]), -out, side * bank, yaw)
        yield Placed(_crane(), -near + 18, side * (bank + 4), yaw - 25 * side)
        yield Placed(_crane(), -(near + far) / 2, side * (bank + 4), yaw + 20)
        for number, aside in enumerate(CARGO_ASIDE):
            yield Placed(_cargo(number), 2.6 - QUAY, side * (half + aside), yaw)
    moored = bank - ships.FREIGHTER_LENGTH / 2 - 1
    yield Placed(ships.freighter("#303438", "#c03424"), -near - 13.5, moored, 180, WATER_LEVEL)
    yield Placed(ships.freighter("#586068", "#d0a030"), -far + 13.5, -moored, 0, WATER_LEVEL)
    # This one lies at anchor, well clear of the opening shot's way in from the sea.
    yield Placed(ships.freighter("#403430", "#2c5c9c"), -MOUTH - 130, 20, 150, WATER_LEVEL)
    for x, y, yaw in ((-QUAY - 4.5, bank - 14, 175), (-near + 11, 13 - bank, 5), (-112, 6, 60), (-175, 14, 130)):
        yield Placed(ships.tug(), x, y, yaw, WATER_LEVEL)


@cache
def _pier(color: str) -> Mesh:
    """Build a deck on piles that reaches along Y from the bank, and a gabled shed with lit doors."""
    faces, paint, eaves = Faces(), Paint(color, Pattern.PLATING, tile=6), 6.0
    deck, shed = (-PIER_HALF_WIDTH, 0, PIER_HALF_WIDTH, PIER_LENGTH), (-5.0, 1.0, 5.0, PIER_LENGTH - 4)
    faces.block(deck, (-0.3, 0.15), TIMBER)
    pile = lathe([(0.28, WATER_LEVEL), (0.28, 0.7)], TIMBER.shaded(0.7), sides=3)
    for wall in walls_round(deck)[1:]:
        faces.add(join(pile.moved(wall.at(along, 0, 0)) for along, _ in divided(0, wall.width, 4.5)))
    faces.block(shed, (0.15, eaves), paint)
    gable = [(-5.5, eaves), (5.5, eaves), (1.4, 8.2), (1.4, 9), (0, SHED_HEIGHT), (-1.4, 9), (-1.4, 8.2)]
    roof = prism(gable, PIER_LENGTH - 4.4, paint.shaded(0.8)).turned(90)
    faces.add(roof.moved((0, (shed[1] + shed[3]) / 2, 0)))
    for wall in walls_round(shed)[1:]:
        for number, (left, right) in enumerate(divided(0.5, wall.width - 0.5, 4.5)):
            door = Paint("#ffb860", glow=1.1) if number % 3 == 1 else Paint("#282c2c")
            faces.quad(wall.upright((left + 0.9, right - 0.9), (0.15, 3.4), 0.06), door)
            faces.quad(wall.upright((left + 0.5, right - 0.5), (4.4, 5.2), 0.06), ships.PORTHOLE)
    return faces.mesh()


@cache
def _crane() -> Mesh:
    """Build a portal on four legs, a cab, and a braced jib that reaches along Y."""
    faces, portal = Faces(), 8.0
    tip, peak = (0, 15, CRANE_HEIGHT), (0, -1.5, portal + 9)
    struts: list[tuple[Point, Point, float]] = [
        ((x * 2.6, y * 2.6, 0), (x * 1.3, y * 1.3, portal), 0.3) for x in (-1, 1) for y in (-1, 1)
    ]
    struts += [((x * 2.3, -2.3, 2), (x * 1.3, 1.3, portal), 0.15) for x in (-1, 1)]
    struts += [((x, 1.8, portal + 1), tip, 0.26) for x in (-1.2, 1.2)]
    struts += [((0, y, portal + 3), peak, 0.2) for y in (-2.6, 1.4)]
    struts += [(peak, tip, 0.1), (tip, (0, 15, 11), 0.08)]
    faces.add(join(tube([foot, head], radius, CRANE, sides=3) for foot, head, radius in struts))
    cab = around(0, -0.6, 1.7, 2.6)
    faces.block(cab, (portal, portal + 3), CRANE, IRON)
    faces.quad(walls_round(cab)[2].upright((0.4, 3), (portal + 1.5, portal + 2.5), 0.05), ships.PORTHOLE)
    faces.block(around(0, 15, 1), (9.4, 11), Paint("#a08050"))
    return faces.mesh()


@cache
def _cargo(seed: int) -> Mesh:
    """Build a lamp post among crates and drums."""
    rng, faces = Random(seed), Faces()
    globe = lathe([(0, 4.7), (0.28, 5), (0, 5.4)], Paint("#ffd08c", glow=4), sides=5)
    faces.add(lathe([(0.16, 0), (0.07, 4.8)], IRON, sides=4) + globe)
    for y in (-3.0, -1.3, 1.4):
        foot = 0.0
        for _ in range(rng.randint(1, 2)):
            size, wood = rng.uniform(1.1, 1.6), Paint("#98784c", Pattern.PLATING, tile=2).shaded(rng.uniform(0.7, 1.1))
            faces.add(box((size, size, size), wood).turned(rng.uniform(-15, 15)).moved((0, y, foot + size / 2)))
            foot += size
    for x, y in ((-0.4, 2.9), (0.4, 3.1), (0, 3.7)):
        faces.add(lathe([(0.34, 0), (0.34, 1), (0, 1)], Paint(rng.choice(SHED_COLORS)), sides=6).moved((x, y, 0)))
    return faces.mesh()
