"""The hex map has no edges. Columns run upright, even ones lie half a hex lower, and direction A is up."""

import math
from functools import cache, lru_cache

Hex = tuple[int, int]  # A hex is its column and row, as printed: 1321 is (13, 21).

DIRECTIONS = "ABCDEF"  # They go clockwise, and a heading is an index into this.
_STEPS = (
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),  # These lead from an even column.
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),  # These lead from an odd one.
)
OFFSETS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))  # Each is one step in a direction.

# A bearing is a whole number of 24ths, clockwise. Even ones lie exactly on a multiple of 30 degrees,
# where arcs and shields meet; odd ones stand for everything between two of those.
BEARINGS = 24
_ARC_DEGREES = {
    "RF": (0, 60),
    "R": (60, 120),
    "RR": (120, 180),
    "LR": (180, 240),
    "L": (240, 300),
    "LF": (300, 360),
    "FA": (-60, 60),
    "RA": (120, 240),
    "LS": (180, 360),
    "RS": (0, 180),
    "FX": (-120, 120),
    "RX": (60, 300),
    "FH": (-90, 90),
    "RH": (90, 270),
    "FP": (-90, 90),
    "RP": (-30, 150),
    "LP": (-150, 30),
    "ALL": (0, 360),
}


def neighbor(at: Hex, direction: int) -> Hex:
    column, row = at
    across, down = _STEPS[column % 2][direction % 6]
    return column + across, row + down


@lru_cache(maxsize=256)
def neighbors(at: Hex) -> frozenset[Hex]:
    return frozenset(neighbor(at, direction) for direction in range(6))


def ahead(at: Hex, direction: int, steps: int) -> Hex:
    across, down = OFFSETS[direction]
    return shifted(at, across * steps, down * steps)


def distance(start: Hex, end: Hex) -> int:
    """Each column crossed also goes half a hex up or down, and any height that is left takes steps of its own."""
    (column, row), (end_column, end_row) = start, end
    across = abs(end_column - column)
    half_hexes = abs(2 * (end_row - row) - end_column % 2 + column % 2)
    return across if across >= half_hexes else (across + half_hexes) // 2


def bearing(start: Hex, end: Hex, heading: int = 0) -> int:
    """Give where `end` lies as seen from `start` by a unit with this heading. Its own hex is dead ahead."""
    return 0 if start == end else (_bearing(offset(start, end)) - 4 * heading) % BEARINGS


def off_the_bow(bearing: int) -> int:
    return bearing if 2 * bearing < BEARINGS else BEARINGS - bearing


def toward(start: Hex, end: Hex) -> int:
    """Give the heading that points most nearly at `end`."""
    return along(*offset(start, end))


@lru_cache(maxsize=20_000)
def along(across: int, down: int) -> int:
    """Give the heading that points most nearly along an offset."""
    return (_bearing((across, down)) + 1) // 4 % 6 if across or down else 0


def turned_toward(heading: int, course: int) -> int:
    """Make one turn, the short way round, toward another heading. To go about, it turns right."""
    return (heading + (1 if (course - heading) % 6 <= 3 else -1)) % 6


def sides_at(bearing: int) -> tuple[int, ...]:
    """Give the hex side, and so the shield, at a bearing. There are two if it lies on the line between them."""
    return (bearing // 4, (bearing // 4 + 1) % 6) if bearing % 4 == 2 else ((bearing + 1) // 4 % 6,)


@cache
def arc(name: str) -> frozenset[int]:
    """Give the bearings in a firing arc such as "FA" or "LF+L", edges included."""
    parts = [part.strip() for part in name.upper().split("+")]
    if not _ARC_DEGREES.keys() >= set(parts):
        raise ValueError(f"{name!r} is no firing arc; join any of {', '.join(_ARC_DEGREES)} with +")
    spans = (_ARC_DEGREES[part] for part in parts)
    return frozenset(step % BEARINGS for first, last in spans for step in range(first // 15, last // 15 + 1))


def shifted(at: Hex, across: int, down: int) -> Hex:
    """Give the hex at an offset."""
    column = at[0] + across
    return column, at[1] + down + (column + 1) // 2 - (at[0] + 1) // 2


def turned(away: tuple[int, int], sides: int) -> tuple[int, int]:
    """Turn an offset clockwise by some hex sides."""
    (across, down), first, second = away, OFFSETS[(2 + sides) % 6], OFFSETS[(3 + sides) % 6]
    return across * first[0] + down * second[0], across * first[1] + down * second[1]


def within(at: Hex, radius: int) -> list[Hex]:
    steps = range(-radius, radius + 1)
    return [shifted(at, across, down) for across in steps for down in steps if abs(across + down) <= radius]


def between(start: Hex, end: Hex) -> list[set[Hex]]:
    """List each hex that a line crosses on its way, or the two whose edge it runs along."""
    (across, down), steps = offset(start, end), distance(start, end)
    points = ((across * step / steps, down * step / steps) for step in range(1, steps))
    return [{shifted(start, *_nearest(x + nudge, y + 2 * nudge)) for nudge in (-1e-6, 1e-6)} for x, y in points]


def _nearest(across: float, down: float) -> tuple[int, int]:
    corners = [(math.floor(across) + x, math.floor(down) + y) for x in (0, 1) for y in (0, 1)]
    return min(corners, key=lambda c: (c[0] - across) ** 2 + (c[0] - across) * (c[1] - down) + (c[1] - down) ** 2)


def centre(at: Hex) -> tuple[float, float]:
    """Give the middle of a hex, in hexes to the east and to the north."""
    return at[0] * math.sqrt(3) / 2, at[0] % 2 / 2 - at[1]


def offset(start: Hex, end: Hex) -> tuple[int, int]:
    """Count steps in directions C and D. Unlike columns and rows, these add up the same anywhere on the map."""
    (column, row), (end_column, end_row) = start, end
    return end_column - column, end_row - (end_column + 1) // 2 - row + (column + 1) // 2


@lru_cache(maxsize=20_000)
def _bearing(away: tuple[int, int]) -> int:
    across, down = away
    twelfths = math.atan2(across * math.sqrt(3) / 2, -down - across / 2) * 6 / math.pi
    on_a_line = abs(twelfths - round(twelfths)) < 1e-9
    return (2 * round(twelfths) if on_a_line else 2 * math.floor(twelfths) + 1) % BEARINGS
