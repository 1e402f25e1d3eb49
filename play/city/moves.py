"""This works out where the active unit can go, by which path, and what it risks on the way."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from math import dist
from typing import NamedTuple

from matinee.boards.paths import Routes
from matinee.boards.squares import Area, Square, block
from matinee.ecs.world import World
from matinee.systems.city.abilities.trample import Trample
from matinee.systems.city.board import enemies_in, footprint, held, next_to, other_side, place_of, put, terrain
from matinee.systems.city.combat.attack_odds import chances
from matinee.systems.city.combat.threats import can_threaten
from matinee.systems.city.components import SPANS, Activation, Figure, Place
from matinee.systems.city.movement.moves import allowance, move_refusal
from matinee.systems.city.movement.opportunity import Opportunity, who_may_strike
from matinee.systems.city.movement.routes import (
    ENDS_SQUEEZED,
    empty_board_costs,
    others,
    routes,
    squares_at,
    starts,
    step_costs_for,
)
from matinee.systems.city.orders import Attack
from matinee.systems.city.pending import PendingMove
from matinee.systems.city.terrain.garden import poisoning_chance
from matinee.systems.city.terrain.water import CANNOT_SWIM, passable

Path = tuple[Square, ...]
DIRECTIONS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Risk(NamedTuple):
    """A risk is an attack of opportunity that a path would provoke."""

    enemy: int
    at: tuple[Square, ...]
    hit: float


@contextmanager
def standing_on(world: World, unit: int, squares: tuple[Square, ...]) -> Iterator[None]:
    """Act as if the active unit had moved there. Use this only on a copy of the world, never on the battle's own."""
    was, turn = world.get(unit, Place).squares, world.resource(Activation)
    put(world, unit, squares)
    world.provide(replace(turn, moved=True))
    try:
        yield
    finally:
        put(world, unit, was)
        world.provide(turn)


class Moves:
    """A path may be pinned as far as a waypoint, and goes on from there."""

    def __init__(self, world: World, unit: int, pinned: Path = ()) -> None:
        self.world, self.unit, self.pinned = world, unit, pinned
        self.figure, self.grid = world.get(unit, Figure), terrain(world).grid
        self.span, self.limit = SPANS[self.figure.size], allowance(world, unit)
        self.single = self.stops = 0  # These are the anchor squares that a single move, and any move, can end on.
        if not self.limit:
            return
        if not pinned:
            ways = self._ways[0]
            self.single, self.stops = ways.stops(self.figure.speed), ways.stops()
        # The search misses the diagonals before a waypoint, and the one square that a whole turn can always buy.
        doubtful = self._ways[0].stops() if pinned else self.grid.around(self.grid.area(starts(world, unit)))
        for end in self.grid.squares(doubtful & ~self.stops):
            if paths := self.paths_to(end):
                self.stops |= self.grid.bit(end)
                self.single |= 0 if self.is_double(paths[0]) else self.grid.bit(end)

    def cost(self, path: Path) -> int:
        return empty_board_costs(self.world, self.unit).costs(path)[-1]

    def is_double(self, path: Path) -> bool:
        return self.cost(path) > self.figure.speed

    def lie(self, path: Path) -> tuple[Square, ...]:
        return footprint(self.figure, path[-1], path[-2])

    def anchor_for(self, x: float, y: float) -> Square:
        """A big figure is put down by its middle, or as near to that as it can go."""
        square, half = (round(x), round(y)), (self.span - 1) / 2
        covering = list(block((square[0] - self.span + 1, square[1] - self.span + 1), self.span))
        covering.sort(key=lambda at: dist(at, (x - half, y - half)))
        lit = (at for area in (self.single, self.stops) for at in covering if self._in(at, area))
        return next(lit, covering[0])

    def paths_to(self, end: Square) -> list[Path]:
        """List the best legal path, and then the best to each other way in which a Long unit could lie there."""
        legal = self.legal_paths(end)
        legal.sort(key=lambda path: (self.is_double(path), len(self._provoked(path)), self._enters_garden(path)))
        best: dict[tuple[Square, ...], Path] = {}
        for path in legal:
            best.setdefault(self.lie(path), path)
        return list(best.values())

    def is_legal(self, path: Path) -> bool:
        return not move_refusal(self.world, self.unit, path)

    def legal_paths(self, end: Square) -> list[Path]:
        if not self.limit or not self.grid.holds(end):
            return []
        found = [*self._legs(end), *([] if self.pinned else [(at, end) for at in starts(self.world, self.unit)])]
        if self.figure.size == "long":
            found += [(*leg, end) for x, y in DIRECTIONS for leg in self._legs((end[0] + x, end[1] + y))]
            found += [(*self.pinned, end)] if self.pinned else []
        return [path for path in dict.fromkeys(found) if self.is_legal(path)]

    def waypoint(self, at: Square) -> Path | None:
        """Find a path to a waypoint, which need not be a square that the unit could stop on."""
        if not self.limit:
            return None
        legs = (leg for leg in self._legs(at) if len(step_costs_for(self.world, self.unit).costs(leg)) == len(leg))
        return next((leg for leg in legs if self.cost(leg) <= self.limit), None)

    def refusal(self, end: Square) -> str:
        """Give the rules' reason against the path that the unit would take to a square."""
        world, unit, grid = self.world, self.unit, self.grid
        if not self.limit:
            return move_refusal(world, unit, ()) or "Its speed is 0."
        squares = block(end, self.span)
        if not all(map(grid.holds, squares)):
            return "The edge of the board is a wall."
        if grid.bit(end) & empty_board_costs(world, unit).tight:
            return ENDS_SQUEEZED
        if grid.area(squares) & terrain(world).walls:
            return "Buildings are impassable."
        if grid.area(squares) & ~passable(world, unit):
            return CANNOT_SWIM
        if grid.area(squares) & others(world, unit):
            return "A move cannot end on another figure."
        far = self._search(grid.width * grid.height)
        if not self._in(end, far.stops()):
            bars = "Buildings, water" if terrain(world).water & ~passable(world, unit) else "Buildings"
            return "It is there already." if end in starts(world, unit) else f"{bars} and enemies bar every way there."
        return move_refusal(world, unit, self.pinned[:-1] + far.path_to(end)) or "It has no room to stop there."

    def risks(self, path: Path) -> list[Risk]:
        """List each enemy that may strike on the way, with the chance of its likeliest attack."""
        world, found = self.world, []
        for enemy, squares in self._provoked(path).items():
            with standing_on(world, self.unit, squares):
                chance = Opportunity(world.side_of(enemy), enemy, self.unit)
                strikes = [chance.pending(order) for order in chance.candidates(world) if isinstance(order, Attack)]
                found.append(Risk(enemy, squares, max(chances(world, attack)[0].hit for attack in strikes)))
        return found

    def dangers(self, path: Path) -> set[int | str]:
        """Name the enemies that may strike on the way, and the garden if the path enters it."""
        return {*self._provoked(path), *["garden"] * self._enters_garden(path)}

    @cached_property
    def dangerous(self) -> Area:
        """An enemy may strike as the unit leaves one of these squares, or the garden may poison it there."""
        world, grid, own = self.world, self.grid, place_of(self.world, self.unit).area
        reach, move = grid.around(grid.covered(self.stops, self.span)) | own, PendingMove(self.unit, (), [])
        near = grid.squares(self._threatened & reach & terrain(world).open)
        struck = grid.area(at for at in near if who_may_strike(world, move, (at,), int(not self._in(at, own))))
        return struck | (terrain(world).garden & reach if poisoning_chance(world, self.unit) else 0)

    def trodden(self, path: Path) -> Area:
        return self.grid.covered(self.grid.area(path[1:] if self.figure.travels == "ground" else path[-1:]), self.span)

    def trampled(self, path: Path) -> list[int]:
        return enemies_in(self.world, self.unit, self.trodden(path)) if self.world.has(self.unit, Trample) else []

    def _enters_garden(self, path: Path) -> bool:
        return bool(self.trodden(path) & terrain(self.world).garden)

    def _provoked(self, path: Path) -> dict[int, tuple[Square, ...]]:
        world, unit, found = self.world, self.unit, dict[int, tuple[Square, ...]]()
        move = PendingMove(unit, path, [])
        for step in range(len(path) - 1):
            squares = squares_at(world, unit, path, step) if step else place_of(world, unit).squares
            if self.grid.area(squares) & self._threatened:
                for enemy in who_may_strike(world, move, squares, step):
                    found.setdefault(enemy, squares)
        return found

    def _in(self, square: Square, area: Area) -> bool:
        return self.grid.holds(square) and bool(self.grid.bit(square) & area)

    def _legs(self, end: Square) -> list[Path]:
        searches = (*self._ways, self._through)
        return [self.pinned[:-1] + ways.path_to(end) for ways in searches if self._in(end, ways.stops())]

    @cached_property
    def _threatened(self) -> Area:
        world, area = self.world, 0
        for enemy in enemies_in(world, self.unit, held(world, other_side(world.side_of(self.unit)))):
            area |= next_to(world, world.get(enemy, Place).squares) if can_threaten(world, enemy) else 0
        return area

    @cached_property
    def _left(self) -> int:
        return self.limit - (self.cost(self.pinned) if self.pinned else 0)

    @cached_property
    def _through(self) -> Routes:
        return self._search(self._left)

    @cached_property
    def _ways(self) -> list[Routes]:
        """Search for the cheapest routes, and then for those that keep clear of enemies and of the garden."""
        if self.pinned:
            return [self._through]
        cares = dict.fromkeys(
            (avoid, halt) for avoid in (0, terrain(self.world).garden) for halt in (0, self._threatened)
        )
        return [routes(self.world, self.unit, self.limit, avoid, halt) for avoid, halt in cares]

    def _search(self, limit: int) -> Routes:
        start = self.grid.area(self.pinned[-1:] or starts(self.world, self.unit))
        return Routes(step_costs_for(self.world, self.unit), start, limit, self.grid.everywhere)
