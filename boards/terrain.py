"""A `Terrain` is a map, and never changes. When a building falls the battle takes another, with fresh caches."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from matinee.ecs.saved_names import saved_as

from .paths import StepCosts, field
from .sight import seen_from
from .squares import Area, Grid, Square
from .squeezing import field_with_squeezing, with_squeezing

BUILDING = "#"
EXIT = "x"
GARDEN = "g"
SHRINE = "s"
CIRCLE = "o"
RUBBLE = "%"
WATER = "~"
BRIDGE = "="
LEGEND = {
    BUILDING: "building",
    ".": "street",
    EXIT: "exit",
    "p": "park",
    GARDEN: "alien garden",
    SHRINE: "shrine floor",
    CIRCLE: "sacred circle",
    RUBBLE: "rubble",
    WATER: "water",
    BRIDGE: "bridge",
}
OPPOSITE = {
    "north-west": "south-east",
    "north-east": "south-west",
    "south-east": "north-west",
    "south-west": "north-east",
}
LONGEST_SIDE = 100  # A map has at most this many squares each way.
ZONES_KEPT = 2000


class Footing(NamedTuple):
    """This says what the ground does to a figure. Buildings stop everyone."""

    slowed_by_rubble: bool
    enters_water: bool


WALKING = Footing(slowed_by_rubble=True, enters_water=False)
SWIMMING = Footing(slowed_by_rubble=True, enters_water=True)
FLYING = Footing(slowed_by_rubble=False, enters_water=True)
BURROWING = Footing(slowed_by_rubble=False, enters_water=False)


@saved_as("terrain")
class Terrain:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.grid = grid = Grid(len(rows[0]), len(rows))
        self.walls, self.rubble = self._marked(BUILDING), self._marked(RUBBLE)
        self.garden, self.circles = self._marked(GARDEN), self._marked(CIRCLE)
        self.open = grid.everywhere & ~self.walls  # Sight crosses these squares. `passable` says who may enter them.
        self.water = self._marked(WATER)
        self.dry = self.open & ~self.water
        self.buildings = grid.groups(self.walls)
        self.exits = dict.fromkeys(OPPOSITE, 0)  # An exit square belongs to the quarter of the map that it is in.
        for x, y in grid.squares(self._marked(EXIT)):
            corner = f"{'north' if 2 * y < grid.height else 'south'}-{'west' if 2 * x < grid.width else 'east'}"
            self.exits[corner] |= grid.bit((x, y))
        self._clear = frozenset(grid.squares(self.open))
        self._sight: dict[Square, Area] = {}
        self.zone = lru_cache(ZONES_KEPT)(self._zone)
        self.next_to = lru_cache(ZONES_KEPT)(self._next_to)
        self._step_costs: dict[tuple[int, Footing], StepCosts] = {}
        self._squeezings: dict[tuple[int, Footing], StepCosts] = {}
        self._ways_out: dict[tuple[str, int], list[Area]] = {}

    def __deepcopy__(self, memo: object) -> "Terrain":
        return self

    def _marked(self, letter: str) -> Area:
        return self.grid.area((x, y) for y, row in enumerate(self.rows) for x, at in enumerate(row) if at == letter)

    def corners(self) -> list[str]:
        """List the corners that a side may choose. Each has an exit, and so has its opposite."""
        return [corner for corner, other in OPPOSITE.items() if self.exits[corner] and self.exits[other]]

    def sight(self, squares: Iterable[Square]) -> Area:
        """Give every square that can be seen from any of these."""
        area = 0
        for square in squares:
            if (seen := self._sight.get(square)) is None:
                seen = self._sight[square] = self.grid.area(seen_from(square, self._clear))
            area |= seen
        return area

    def _zone(self, squares: tuple[Square, ...], reach: int | None) -> Area:
        """Give the squares in sight and in range of these. Both are mutual, so these can be hit from there."""
        seen = self.sight(squares)
        return seen if reach is None else seen & self.grid.within(self.grid.area(squares), reach)

    def _next_to(self, squares: tuple[Square, ...]) -> Area:
        """Give the squares next to these, leaving out any that two buildings' corners shut off."""
        area = self.grid.area(squares)
        ring = self.grid.around(area)
        return ring & ~area & (self.sight(squares) if ring & self.walls else ring)

    def passable(self, footing: Footing) -> Area:
        return self.open if footing.enters_water else self.dry

    def step_costs(self, span: int, footing: Footing = WALKING) -> StepCosts:
        """Give the step costs of a figure that does not squeeze."""
        if (span, footing) not in self._step_costs:
            rough = self.grid.touching(self.rubble, span) if footing.slowed_by_rubble else 0
            room = self.grid.inside(self.passable(footing), span)
            self._step_costs[span, footing] = StepCosts.over(self.grid, room, rough)
        return self._step_costs[span, footing]

    def squeezing(self, span: int, footing: Footing = WALKING) -> StepCosts:
        """Give the step costs of a figure on the move, which squeezes if it is big."""
        if (span, footing) not in self._squeezings:
            step_costs, clear = self.step_costs(span, footing), self.passable(footing)
            self._squeezings[span, footing] = with_squeezing(step_costs, clear, span) if span > 1 else step_costs
        return self._squeezings[span, footing]

    def way_out(self, corner: str, span: int) -> list[Area]:
        """List the anchors at each distance from a corner's exit, on foot and without squeezing."""
        if (key := (corner, span)) not in self._ways_out:
            self._ways_out[key] = field(self.step_costs(span), self.grid.touching(self.exits[corner], span))
        return self._ways_out[key]

    def way_in(self, goal: Area, span: int, footing: Footing, here: Area, longest_move: int = 0) -> list[Area]:
        """List the anchors at each distance from a goal, as far back as some place if the streets lead there."""
        if not self.water:  # Swimmers can then share the searches of those who walk.
            footing = WALKING if footing.slowed_by_rubble else FLYING
        known = _layers_so_far(self, goal, span, footing, longest_move if span > 1 else 0)
        for steps, layer in enumerate(known):
            if layer & here:
                return known[: steps + 1]
        known[:] = layers = field_with_squeezing(self.squeezing(span, footing), goal, longest_move, until=here)
        return layers

    def repainted(self, letters: dict[Square, str]) -> "Terrain":
        rows = ("".join(letters.get((x, y), at) for x, at in enumerate(row)) for y, row in enumerate(self.rows))
        return terrain_of(tuple(rows))


@lru_cache(maxsize=128)
def _layers_so_far(ground: Terrain, goal: Area, span: int, footing: Footing, longest_move: int) -> list[Area]:
    """Keep the layers found so far, since a whole side makes for the same enemy and battles open alike."""
    return []


@lru_cache(maxsize=16)
def terrain_of(rows: tuple[str, ...]) -> Terrain:
    """Battles on the same map share what has been worked out about it."""
    return Terrain(rows)
