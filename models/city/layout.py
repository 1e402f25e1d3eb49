"""Where everything stands: a text map divided into lots, and the blocks that carry its streets on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise, product
from random import Random

import numpy as np

from ..vectors import Array, vector
from .grid import groups, grown, rectangles, runs, shrunk, thirds

SQUARE = 4.0
PLOTS = "#pgso"  # what a sidewalk goes round
STREET, BLOCK = 3, 8  # in squares, beyond the board
SETBACK, SLIM_SETBACK = 1.5, 0.5  # from the edge of a building's squares to its walls
FRONTAGE = 9.0  # of a typical lot
GROUND_FLOOR, STOREY, PARAPET = 4.0, 3.0, 1.0
CLUTTER_HEIGHT = 1.6  # chimneys and stair heads, above the parapet
CROWN_REACH, CROWN_HEIGHT = 3.2, 5.5  # the room for a water tower or a billboard

Square = tuple[int, int]
Span = tuple[int, int]


class Style(Enum):
    BROWNSTONE = auto()
    TENEMENT = auto()
    LOFT = auto()
    DECO = auto()
    CINEMA = auto()


STOREYS = {
    Style.BROWNSTONE: (2, 3),
    Style.TENEMENT: (3, 4),
    Style.LOFT: (3, 4),
    Style.DECO: (4, 5),
    Style.CINEMA: (3, 3),
}
MIX = (Style.TENEMENT, Style.LOFT, Style.BROWNSTONE, Style.TENEMENT, Style.DECO, Style.BROWNSTONE)


@dataclass(frozen=True)
class Lot:
    west: float
    south: float
    east: float
    north: float
    style: Style
    storeys: int  # above the ground floor
    reach: float  # how far awnings, signs and fire escapes may stand out from its walls
    crowned: bool
    seed: int

    @property
    def height(self) -> float:
        return GROUND_FLOOR + self.storeys * STOREY + PARAPET

    @property
    def middle(self) -> tuple[float, float]:
        return (self.west + self.east) / 2, (self.south + self.north) / 2

    @property
    def size(self) -> tuple[float, float]:
        return self.east - self.west, self.north - self.south


@dataclass(frozen=True)
class Building:
    lots: tuple[Lot, ...]
    squares: frozenset[Square]  # empty beyond the board


@dataclass(frozen=True)
class Obstacle:
    low: Array
    high: Array
    squares: frozenset[Square]


@dataclass(frozen=True)
class Block:
    """A plot beyond the board, in squares. Ring 1 is the nearest."""

    across: Span
    down: Span
    ring: int

    @property
    def walls(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        (left, right), (top, bottom) = self.across, self.down
        return left * SQUARE + SETBACK, SETBACK - bottom * SQUARE, right * SQUARE - SETBACK, -top * SQUARE - SETBACK


def centre(x: float, y: float) -> Array:
    return vector(((x + 0.5) * SQUARE, -(y + 0.5) * SQUARE, 0))


def marked(rows: Sequence[str], letters: str) -> Array:
    """Which squares hold one of these letters, as [y, x]."""
    return np.array([[letter in letters for letter in row] for row in rows])


def bands(squares: int, border: float) -> Array:
    """The distances along a line of squares at which `thirds` cuts them."""
    return np.append((np.arange(squares)[:, None] * SQUARE + (0, border, SQUARE - border)).ravel(), squares * SQUARE)


def obstacles(rows: Sequence[str]) -> list[Obstacle]:
    """Boxes round every lot on the board and next to it, and round what stands on their roofs."""
    found = []
    for building in (*buildings(rows), *neighbours(rows)):
        for lot in building.lots:
            low = vector((lot.west - lot.reach, lot.south - lot.reach, 0))
            high = vector((lot.east + lot.reach, lot.north + lot.reach, lot.height + CLUTTER_HEIGHT))
            found.append(Obstacle(low, high, building.squares))
            if lot.crowned:
                roof, reach = vector((*lot.middle, lot.height)), vector((CROWN_REACH, CROWN_REACH, 0))
                found.append(Obstacle(roof - reach, roof + reach + (0, 0, CROWN_HEIGHT), building.squares))
    return found


def buildings(rows: Sequence[str]) -> list[Building]:
    """Those on the board. The lot that best faces its middle is the cinema."""
    found = [_building(group) for group in groups(marked(rows, "#"))]
    middle = centre(len(rows[0]) / 2, len(rows) / 2)[:2]
    roomy = [lot for each in found for lot in each.lots if lot.reach == SETBACK and min(lot.size) > 2 * CROWN_REACH]
    chosen = min(roomy, key=lambda lot: float(np.linalg.norm(lot.middle - middle)), default=None)

    def cast(lot: Lot) -> Lot:
        return replace(lot, style=Style.CINEMA, storeys=STOREYS[Style.CINEMA][0]) if lot is chosen else lot

    return [replace(building, lots=tuple(map(cast, building.lots))) for building in found]


def neighbours(rows: Sequence[str]) -> list[Building]:
    """The first ring of blocks round the board."""
    return [Building(tuple(_lots(*block.walls, SETBACK, 1.3 * FRONTAGE)), frozenset()) for block in blocks(rows, 1)]


def blocks(rows: Sequence[str], rings: int) -> list[Block]:
    """Plots beyond the board, lined up with those on it so that its streets run on."""
    plots = marked(rows, PLOTS)
    columns, lines = (_spans(plots.mean(axis=axis), rings) for axis in (0, 1))
    return [Block(across, down, max(a, b)) for (across, a), (down, b) in product(columns, lines) if a or b]


def _spans(built: Array, rings: int) -> list[tuple[Span, int]]:
    """Where blocks lie along one axis, each with its ring; 0 is alongside the board."""
    size, pitch = len(built), BLOCK + STREET
    spans = [(start, stop) for start, stop in runs(built > 0.5 * built.max()) if stop - start > 2] or [(0, size)]
    spans[0] = (min(spans[0][0], 1), spans[0][1])  # a street along the edge of the board leads nowhere
    spans[-1] = (spans[-1][0], max(spans[-1][1], size - 1))
    found = []
    for start, stop in spans:
        cuts = np.linspace(start, stop + STREET, max(1, (stop + STREET - start) // pitch) + 1).astype(int)
        found += [((int(near), int(far) - STREET), 0) for near, far in pairwise(cuts)]
    for ring in range(1, rings + 1):
        far = ring * pitch
        found += [((-far, BLOCK - far), ring), ((size + far - BLOCK, size + far), ring)]
    return found


def _building(group: Array) -> Building:
    fine = thirds(group)
    slim = (grown(grown(shrunk(shrunk(fine)))) != fine).any()  # somewhere it is only one square wide
    setback = SLIM_SETBACK if slim else SETBACK
    ys, xs = (bands(count, setback).tolist() for count in group.shape)
    lots = [
        lot
        for left, top, right, bottom in rectangles(shrunk(fine))
        for lot in _lots(xs[left], -ys[bottom], xs[right], -ys[top], setback, FRONTAGE)
    ]
    return Building(tuple(lots), frozenset((int(x), int(y)) for y, x in np.argwhere(group)))


def _lots(west: float, south: float, east: float, north: float, reach: float, frontage: float) -> Iterator[Lot]:
    rng = Random(f"{west} {south}")

    def cuts(start: float, stop: float) -> list[float]:
        inner = np.linspace(start, stop, max(1, round((stop - start) / frontage)) + 1)[1:-1]
        return [start, *(round(2 * cut + rng.uniform(-1.5, 1.5)) / 2 for cut in inner), stop]

    turn = rng.randrange(len(MIX))
    for (left, right), (near, far) in product(pairwise(cuts(west, east)), pairwise(cuts(south, north))):
        turn += rng.choice((1, 1, 2))  # so that next-door lots differ
        style = MIX[turn % len(MIX)]
        roomy = min(right - left, far - near) > 2 * CROWN_REACH + 0.5
        crowned = roomy and style is not Style.BROWNSTONE and rng.random() < 0.6
        yield Lot(left, near, right, far, style, rng.randint(*STOREYS[style]), reach, crowned, rng.getrandbits(32))
