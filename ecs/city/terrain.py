"""The map. It never changes: when a building falls, the battle takes another, and the old caches go with the old."""

from collections.abc import Iterable
from functools import lru_cache

from ..names import saved_as
from .paths import Going, field
from .sight import seen_from
from .squares import Area, Grid, Square

BUILDING, EXIT, GARDEN, SHRINE, CIRCLE, RUBBLE = "#", "x", "g", "s", "o", "%"
LEGEND = {
    BUILDING: "building",
    ".": "street",
    EXIT: "exit",
    "p": "park",
    GARDEN: "alien garden",
    SHRINE: "shrine floor",
    CIRCLE: "sacred circle",
    RUBBLE: "rubble",
}
OPPOSITE = {
    "north-west": "south-east",
    "north-east": "south-west",
    "south-east": "north-west",
    "south-west": "north-east",
}
ZONES_KEPT = 2000


@saved_as("terrain")
class Terrain:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.grid = grid = Grid(len(rows[0]), len(rows))
        self.walls, self.rubble = self._marked(BUILDING), self._marked(RUBBLE)
        self.garden, self.circles = self._marked(GARDEN), self._marked(CIRCLE)
        self.open = grid.everywhere & ~self.walls
        self.buildings = grid.groups(self.walls)
        self.exits = dict.fromkeys(OPPOSITE, 0)  # by the quarter of the map that each square is in
        for x, y in grid.squares(self._marked(EXIT)):
            corner = f"{'north' if 2 * y < grid.height else 'south'}-{'west' if 2 * x < grid.width else 'east'}"
            self.exits[corner] |= grid.bit((x, y))
        self._clear = frozenset(grid.squares(self.open))
        self._sight: dict[Square, Area] = {}
        self.zone = lru_cache(ZONES_KEPT)(self._zone)
        self.next_to = lru_cache(ZONES_KEPT)(self._next_to)
        self._goings: dict[tuple[int, bool], Going] = {}
        self._ways_out: dict[tuple[str, int, bool], list[Area]] = {}

    def __deepcopy__(self, memo: object) -> "Terrain":
        return self

    def _marked(self, letter: str) -> Area:
        return self.grid.area((x, y) for y, row in enumerate(self.rows) for x, at in enumerate(row) if at == letter)

    def corners(self) -> list[str]:
        """Those that a side may choose: each has an exit, and so has its opposite."""
        return [corner for corner, other in OPPOSITE.items() if self.exits[corner] and self.exits[other]]

    def sight(self, squares: Iterable[Square]) -> Area:
        """All that can be seen from any of these squares."""
        area = 0
        for square in squares:
            if (seen := self._sight.get(square)) is None:
                seen = self._sight[square] = self.grid.area(seen_from(square, self._clear))
            area |= seen
        return area

    def _zone(self, squares: tuple[Square, ...], reach: int | None) -> Area:
        """What is in sight and in range of these squares and so, both being mutual, where they can be hit from."""
        seen = self.sight(squares)
        return seen if reach is None else seen & self.grid.within(self.grid.area(squares), reach)

    def _next_to(self, squares: tuple[Square, ...]) -> Area:
        """What is adjacent to some squares, leaving out what two buildings' corners shut off."""
        area = self.grid.area(squares)
        ring = self.grid.around(area)
        return ring & ~area & (self.sight(squares) if ring & self.walls else ring)

    def going(self, span: int, on_foot: bool = True) -> Going:
        if (span, on_foot) not in self._goings:
            rough = self.grid.touching(self.rubble, span) if on_foot else 0
            self._goings[span, on_foot] = Going.over(self.grid, self.grid.inside(self.open, span), rough)
        return self._goings[span, on_foot]

    def way_out(self, corner: str, span: int, on_foot: bool = True) -> list[Area]:
        """The anchors at each distance from a corner's exit."""
        key = corner, span, on_foot
        if key not in self._ways_out:
            self._ways_out[key] = field(self.going(span, on_foot), self.grid.touching(self.exits[corner], span))
        return self._ways_out[key]

    def way_in(self, goal: Area, span: int, on_foot: bool, here: Area) -> list[Area]:
        """The anchors at each distance from a goal, as far back as some place if the streets lead there."""
        known = _searched(self, goal, span, on_foot)
        for steps, layer in enumerate(known):
            if layer & here:
                return known[: steps + 1]
        known[:] = layers = field(self.going(span, on_foot), goal, until=here)
        return layers

    def repainted(self, letters: dict[Square, str]) -> "Terrain":
        rows = ("".join(letters.get((x, y), at) for x, at in enumerate(row)) for y, row in enumerate(self.rows))
        return surveyed(tuple(rows))


@lru_cache(maxsize=128)
def _searched(ground: Terrain, goal: Area, span: int, on_foot: bool) -> list[Area]:
    """The layers found so far. A whole side makes for the same enemy, and battles open alike."""
    return []


@lru_cache(maxsize=16)
def surveyed(rows: tuple[str, ...]) -> Terrain:
    """Battles on the same map share what has been worked out about it."""
    return Terrain(rows)
