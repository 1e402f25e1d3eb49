"""A text map is divided into lots here, and blocks are added beyond it to carry its streets on.

The board lies across the neck of an island. A basin comes up to its west and east edges, so every corner is by the
water. Each basin opens into a bay.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise, product
from random import Random

import numpy as np

from matinee.models.geometry.vectors import Array, vector

from .grid import groups, grown, rectangles, runs, shrunk, thirds

SQUARE = 4.0
LANDMARK = "L"  # The set's own map has this letter for a building that a goal names. No scenario's map does.
BUILT = "#" + LANDMARK
PLOTS = BUILT + "pgso"  # A sidewalk goes round these.
STREET = 3  # A street beyond the board is this many squares wide.
BLOCK = 8
BANK_STREET = 2  # The street along a river is at least this many squares wide, beyond the board.
SETBACK = 1.5  # A wall stands this far in from the edge of its building's squares.
SLIM_SETBACK = 0.5
FRONTAGE = 9.0  # A typical lot is this wide.
GROUND_FLOOR = 4.0
STOREY = 3.0
PARAPET = 1.0
CLUTTER_HEIGHT = 1.6  # Chimneys and stair heads rise this far above the parapet.
CROWN_REACH = 3.2  # This is the room for a water tower or a billboard.
CROWN_HEIGHT = 5.5
# Each of a landmark's setbacks has this share of the lot's width, this half-width at most, and this many storeys.
SETBACKS = ((0.72, 8.0, 2), (0.48, 5.5, 3), (0.3, 3.2, 1.5))
PIERS = vector((0.4, 0.4, 0))  # They stand out this far from a setback.
MAST_HEIGHT = 13.0
MAST_REACH = 2.2
PITCH = (BLOCK + STREET) * SQUARE  # Each ring of blocks lies this much farther out.
QUAY = STREET * SQUARE  # The water begins this far from the board's west and east edges.
BANK = PITCH  # A basin reaches this far past the board's north and south edges.
MOUTH = 4 * PITCH + QUAY  # A basin opens into its bay this far from the board.
WATER_LEVEL = -1.3

Square = tuple[int, int]
Span = tuple[int, int]


class Style(Enum):
    BROWNSTONE = auto()
    TENEMENT = auto()
    LOFT = auto()
    DECO = auto()
    CINEMA = auto()
    LANDMARK = auto()


STOREYS = {
    Style.BROWNSTONE: (2, 3),
    Style.TENEMENT: (3, 4),
    Style.LOFT: (3, 4),
    Style.DECO: (4, 5),
    Style.CINEMA: (3, 3),
    Style.LANDMARK: (2, 2),
}
MIX = (Style.TENEMENT, Style.LOFT, Style.BROWNSTONE, Style.TENEMENT, Style.DECO, Style.BROWNSTONE)


@dataclass(frozen=True)
class Tier:
    box: tuple[float, float, float, float]
    foot: float
    top: float


@dataclass(frozen=True)
class Lot:
    west: float
    south: float
    east: float
    north: float
    style: Style
    storeys: int  # These are above the ground floor.
    reach: float  # Awnings, signs and fire escapes may stand out this far from its walls.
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

    @property
    def tiers(self) -> list[Tier]:
        """List the setbacks that stand on a landmark's roof, from the lowest."""
        (x, y), tiers, top = self.middle, [], self.height
        for share, widest, storeys in SETBACKS if self.style is Style.LANDMARK and self.crowned else ():
            across, along = (min(share * side / 2, widest) for side in self.size)
            foot, top = top - PARAPET, top + storeys * STOREY
            tiers.append(Tier((x - across, y - along, x + across, y + along), foot, top))
        return tiers

    @property
    def summit(self) -> float:
        """Nothing on the lot stands higher than this."""
        return self.tiers[-1].top + MAST_HEIGHT if self.tiers else self.height + CROWN_HEIGHT


@dataclass(frozen=True)
class Building:
    lots: tuple[Lot, ...]
    squares: frozenset[Square]  # This is empty beyond the board.


@dataclass(frozen=True)
class Obstacle:
    low: Array
    high: Array
    squares: frozenset[Square]


@dataclass(frozen=True)
class Block:
    """A block is a plot beyond the board, measured in squares. Ring 1 is the nearest."""

    across: Span
    down: Span
    ring: int

    @property
    def walls(self) -> tuple[float, float, float, float]:
        """Give the west, south, east and north walls."""
        (left, right), (top, bottom) = self.across, self.down
        return left * SQUARE + SETBACK, SETBACK - bottom * SQUARE, right * SQUARE - SETBACK, -top * SQUARE - SETBACK


def centre(x: float, y: float) -> Array:
    return vector(((x + 0.5) * SQUARE, -(y + 0.5) * SQUARE, 0))


def extent(rows: Sequence[str]) -> tuple[float, float]:
    """Give the board's size from west to east and from north to south."""
    return len(rows[0]) * SQUARE, len(rows) * SQUARE


def is_land(rows: Sequence[str], x: Array | float, y: Array | float) -> Array:
    width, depth = extent(rows)
    outward, aside = np.abs(x - width / 2) - width / 2, np.abs(y + depth / 2) - depth / 2
    return np.asarray(outward < np.where(aside < BANK, QUAY, MOUTH))


def marked(rows: Sequence[str], letters: str) -> Array:
    """Mark the squares that hold one of these letters, as [y, x]."""
    return np.array([[letter in letters for letter in row] for row in rows])


def with_landmarks(rows: Sequence[str], squares: Iterable[Sequence[int]]) -> list[str]:
    """Mark the buildings on some squares as landmarks."""
    named = {(x, y) for x, y in squares}
    return [
        "".join(LANDMARK if letter == "#" and (x, y) in named else letter for x, letter in enumerate(row))
        for y, row in enumerate(rows)
    ]


def is_landmark(rows: Sequence[str], squares: Iterable[Sequence[int]]) -> bool:
    """Tell whether the building on some squares is a landmark."""
    return any(LANDMARK in line[x : x + 1] for x, y in squares for line in rows[y : y + 1])


def outlets(rows: Sequence[str]) -> list[Array]:
    """Mark where water leaves by the north, south, west and east edges. It may do so under a bridge."""
    wet, spanned = marked(rows, "~"), marked(rows, "=")
    views = ((wet, spanned), (wet[::-1], spanned[::-1]), (wet.T, spanned.T), (wet.T[::-1], spanned.T[::-1]))
    return [water[(~decks).argmax(axis=0), np.arange(water.shape[1])] for water, decks in views]


def bands(squares: int, border: float) -> Array:
    """Give the distances along a line of squares at which `thirds` cuts them."""
    return np.append((np.arange(squares)[:, None] * SQUARE + (0, border, SQUARE - border)).ravel(), squares * SQUARE)


def obstacles(rows: Sequence[str]) -> list[Obstacle]:
    """Give boxes round every lot on the board and next to it, and round what stands on their roofs."""
    found = []
    for building in (*buildings(rows), *neighbours(rows)):
        for lot in building.lots:
            low = vector((lot.west - lot.reach, lot.south - lot.reach, 0))
            high = vector((lot.east + lot.reach, lot.north + lot.reach, lot.height + CLUTTER_HEIGHT))
            found.append(Obstacle(low, high, building.squares))
            for tier in lot.tiers:
                low, high = vector((*tier.box[:2], tier.foot)), vector((*tier.box[2:], tier.top + CLUTTER_HEIGHT))
                found.append(Obstacle(low - PIERS, high + PIERS, building.squares))
            if lot.crowned:
                roof = vector((*lot.middle, lot.height))
                reach = vector((1, 1, 0)) * (MAST_REACH if lot.tiers else CROWN_REACH)
                found.append(Obstacle(roof - reach, vector((*lot.middle, lot.summit)) + reach, building.squares))
    return found


def buildings(rows: Sequence[str]) -> list[Building]:
    """List the buildings on the board. The lot that best faces its middle is the cinema."""
    named = marked(rows, LANDMARK)
    found = [_building(group, is_named=bool(named[group].any())) for group in groups(marked(rows, BUILT))]
    middle = centre(len(rows[0]) / 2, len(rows) / 2)[:2]
    ordinary = [lot for each in found for lot in each.lots if lot.style is not Style.LANDMARK]
    roomy = [lot for lot in ordinary if lot.reach == SETBACK and min(lot.size) > 2 * CROWN_REACH]
    chosen = min(roomy, key=lambda lot: float(np.linalg.norm(lot.middle - middle)), default=None)

    def with_cinema(lot: Lot) -> Lot:
        return replace(lot, style=Style.CINEMA, storeys=STOREYS[Style.CINEMA][0]) if lot is chosen else lot

    return [replace(building, lots=tuple(map(with_cinema, building.lots))) for building in found]


def neighbours(rows: Sequence[str]) -> list[Building]:
    """Give the first ring of blocks round the board."""
    return [Building(tuple(_lots(*block.walls, SETBACK, 1.3 * FRONTAGE)), frozenset()) for block in blocks(rows, 1)]


def blocks(rows: Sequence[str], rings: int) -> list[Block]:
    """List plots beyond the board, lined up with those on it so that its streets run on."""
    plots = marked(rows, PLOTS)
    columns, lines = (_spans(plots.mean(axis=axis), rings) for axis in (0, 1))
    found = [Block(across, down, max(a, b)) for (across, a), (down, b) in product(columns, lines) if a or b]
    north, south = map(runs, outlets(rows)[:2])
    return [
        replace(block, across=across)
        for block in found
        if is_land(rows, *block.walls[:2])
        for across in _clear_of(block.across, north if block.down[0] < 0 else south)
    ]


def _clear_of(span: Span, rivers: list[Span]) -> list[Span]:
    """Cut a block back from each river, to leave a street along the bank."""
    pieces = [span]
    for left, right in rivers:
        cut = [((a, min(b, left - BANK_STREET)), (max(a, right + BANK_STREET), b)) for a, b in pieces]
        pieces = [(a, b) for halves in cut for a, b in halves if b - a > 2]
    return pieces


def _spans(built: Array, rings: int) -> list[tuple[Span, int]]:
    """Say where blocks lie along one axis, each with its ring. Ring 0 is alongside the board."""
    size, pitch = len(built), BLOCK + STREET
    spans = [(start, stop) for start, stop in runs(built > 0.5 * built.max()) if stop - start > 2] or [(0, size)]
    spans[0] = (min(spans[0][0], 1), spans[0][1])  # A street along the edge of the board leads nowhere.
    spans[-1] = (spans[-1][0], max(spans[-1][1], size - 1))
    found = []
    for start, stop in spans:
        cuts = np.linspace(start, stop + STREET, max(1, (stop + STREET - start) // pitch) + 1).astype(int)
        found += [((int(near), int(far) - STREET), 0) for near, far in pairwise(cuts)]
    for ring in range(1, rings + 1):
        far = ring * pitch
        found += [((-far, BLOCK - far), ring), ((size + far - BLOCK, size + far), ring)]
    return found


def _building(group: Array, *, is_named: bool) -> Building:
    fine = thirds(group)
    slim = (grown(grown(shrunk(shrunk(fine)))) != fine).any()  # Somewhere it is only one square wide.
    setback = SLIM_SETBACK if slim else SETBACK
    ys, xs = (bands(count, setback).tolist() for count in group.shape)
    lots = [
        lot
        for left, top, right, bottom in rectangles(shrunk(fine))
        for lot in _lots(xs[left], -ys[bottom], xs[right], -ys[top], setback, np.inf if is_named else FRONTAGE)
    ]
    if is_named:
        broadest, storeys = max(lots, key=lambda lot: min(lot.size)), STOREYS[Style.LANDMARK][0]
        lots = [replace(lot, style=Style.LANDMARK, storeys=storeys, crowned=lot is broadest) for lot in lots]
    return Building(tuple(lots), frozenset((int(x), int(y)) for y, x in np.argwhere(group)))


def _lots(west: float, south: float, east: float, north: float, reach: float, frontage: float) -> Iterator[Lot]:
    rng = Random(f"{west} {south}")

    def cuts(start: float, stop: float) -> list[float]:
        inner = np.linspace(start, stop, max(1, round((stop - start) / frontage)) + 1)[1:-1]
        return [start, *(round(2 * cut + rng.uniform(-1.5, 1.5)) / 2 for cut in inner), stop]

    turn = rng.randrange(len(MIX))
    for (left, right), (near, far) in product(pairwise(cuts(west, east)), pairwise(cuts(south, north))):
        turn += rng.choice((1, 1, 2))  # This makes next-door lots differ.
        style = MIX[turn % len(MIX)]
        roomy = min(right - left, far - near) > 2 * CROWN_REACH + 0.5
        crowned = roomy and style is not Style.BROWNSTONE and rng.random() < 0.6
        yield Lot(left, near, right, far, style, rng.randint(*STOREYS[style]), reach, crowned, rng.getrandbits(32))
