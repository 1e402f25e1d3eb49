"""This module prices a figure's steps, and finds its cheapest way to everywhere at once."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, islice, pairwise
from operator import or_
from typing import NamedTuple

from .squares import Area, Grid, Square

ROUGH_STRAIGHT = 2
ROUGH_DIAGONAL = 3
SQUEEZED = 2  # A squeezed step costs this many times the usual.
DEAREST_STEP = SQUEEZED * ROUGH_STRAIGHT
ANYWHERE: Area = -1


class StepCosts(NamedTuple):
    """This says where one figure may step and at what cost. Each place is that of its north-west square."""

    grid: Grid
    room: Area
    rough: Area
    diagonals: dict[int, Area]  # For each diagonal step, as a change of index, this has where it may start.
    tight: Area = 0  # The figure is squeezed here, and only straight steps enter and leave.
    eastward: Area = ANYWHERE  # No wall lies across the step east from here, or the step back.
    southward: Area = ANYWHERE

    @classmethod
    def over(cls, grid: Grid, room: Area, rough: Area) -> "StepCosts":
        """No diagonal step cuts the corner of anything outside `room`."""
        east, west, south, north, row = room >> 1, room << 1, room >> grid.stride, room << grid.stride, grid.stride
        diagonals = {row + 1: south & east, row - 1: south & west, 1 - row: north & east, -1 - row: north & west}
        return cls(grid, room, rough, diagonals)

    def avoiding(self, anchors: Area, barriers: tuple[tuple[Square, ...], ...] = ()) -> "StepCosts":
        """A barrier is two squares, corner to corner, that no step may pass between."""
        diagonals = dict(self.diagonals) if barriers else self.diagonals
        for (x, y), (other_x, other_y) in barriers:
            one, other = self.grid.index((x, other_y)), self.grid.index((other_x, y))
            diagonals[other - one] &= ~(1 << one)
            diagonals[one - other] &= ~(1 << other)
        room = self.room ^ self.room & anchors
        return StepCosts(self.grid, room, self.rough, diagonals, self.tight & room, self.eastward, self.southward)

    def price(self, start: int, end: int, odd: int) -> tuple[int, int] | None:
        """Give the cost of a step between neighboring indexes and the count of diagonals after it, if it is open."""
        _, room, rough, diagonals, tight, eastward, southward = self
        if not room >> end & 1:
            return None
        rough, origins = rough and rough >> end & 1, diagonals.get(end - start)
        if origins is None:
            if tight and not (eastward if abs(end - start) == 1 else southward) >> min(start, end) & 1:
                return None
            return (ROUGH_STRAIGHT if rough else 1) * (SQUEEZED if tight >> end & 1 else 1), odd
        if not origins >> start & 1:
            return None
        return (ROUGH_DIAGONAL, odd) if rough else (1 + odd, 1 - odd)

    def costs(self, path: tuple[Square, ...]) -> list[int]:
        """Give the cost so far at each square of a path, up to the first step that is closed."""
        costs, odd, row = [0], 0, self.grid.stride
        for start, end in pairwise([y * row + x for x, y in path]):
            if (step := self.price(start, end, odd)) is None:
                break
            cost, odd = step
            costs.append(costs[-1] + cost)
        return costs

    def straight_from(self, front: Area) -> Area:
        """Find where a straight step leads from some places, whether or not there is room."""
        row = self.grid.stride
        if not self.tight:
            return front << 1 | front >> 1 | front << row | front >> row
        east, south = self.eastward, self.southward
        return (front & east) << 1 | front >> 1 & east | (front & south) << row | front >> row & south

    def squeeze_prices(self) -> list[tuple[Area, int]]:
        """List the places where the figure is squeezed, by the cost of a step into them."""
        rough = self.tight & self.rough
        return [(self.tight ^ rough, SQUEEZED), (rough, DEAREST_STEP)] if rough else [(self.tight, SQUEEZED)]

    def step_from(self, even: Area, odd: Area, cost: int, evens: list[Area], odds: list[Area]) -> None:
        """Add every step from a layer to the arrivals at each cost, those after an even count and after an odd.

        Some of the arrivals may be where there is no room.
        """
        grid, room, rough, diagonals, tight, _, _ = self
        row, (south_east, south_west, north_east, north_west) = grid.stride, diagonals.values()
        for front, same, other, diagonal_cost in ((even, evens, odds, 1), (odd, odds, evens, 2)):
            if not front:
                continue
            straight = self.straight_from(front)
            diagonal = (front & south_east) << row + 1 | (front & south_west) << row - 1
            diagonal |= (front & north_east) >> row - 1 | (front & north_west) >> row + 1
            if tight:
                for places, price in self.squeeze_prices():
                    same[cost + price] |= straight & places
                straight &= room ^ tight
            if rough:
                same[cost + ROUGH_STRAIGHT] |= straight & rough
                same[cost + ROUGH_DIAGONAL] |= diagonal & rough
                straight, diagonal = straight & ~rough, diagonal & ~rough
            same[cost + 1] |= straight
            other[cost + diagonal_cost] |= diagonal


def spread(step_costs: StepCosts, start: Area, halts: Area = 0) -> Iterator[tuple[Area, Area]]:
    """Yield the places first reached at each cost, and those of them reached after an odd number of diagonals.

    No path goes on from `halts`, unless it starts there.
    """
    search = _spread_at_any_price if step_costs.rough or step_costs.tight else _spread_over_level_ground
    return search(step_costs, start, halts & ~start)


def _spread_over_level_ground(step_costs: StepCosts, start: Area, halts: Area) -> Iterator[tuple[Area, Area]]:
    """With no rubble and no squeezing, only a second diagonal costs more than 1, so no list of arrivals is needed."""
    row, (south_east, south_west, north_east, north_west) = step_costs.grid.stride, step_costs.diagonals.values()
    longer, shorter = row + 1, row - 1
    unseen, even, odd, second_diagonals = step_costs.room | start, start, 0, 0
    while (layer := (even | odd) & unseen) or second_diagonals:
        even &= layer
        odd = layer ^ even
        unseen ^= layer
        yield layer, odd
        if halts and layer & halts:
            even, odd = even ^ even & halts, odd ^ odd & halts
        even, odd, second_diagonals = (
            even << 1 | even >> 1 | even << row | even >> row | second_diagonals,
            (odd << 1 | odd >> 1 | odd << row | odd >> row)
            | ((even & south_east) << longer | (even & south_west) << shorter)
            | ((even & north_east) >> shorter | (even & north_west) >> longer),
            ((odd & south_east) << longer | (odd & south_west) << shorter)
            | ((odd & north_east) >> shorter | (odd & north_west) >> longer),
        )


def _spread_at_any_price(step_costs: StepCosts, start: Area, halts: Area) -> Iterator[tuple[Area, Area]]:
    evens, odds = [start] + [0] * DEAREST_STEP, [0] * (1 + DEAREST_STEP)
    unseen, onward, cost = step_costs.room | start, step_costs.grid.everywhere & ~halts, 0
    while True:
        # An odd count of diagonals costs at most 1 more from here on, so a later arrival is never better.
        even, layer = evens[cost] & unseen, (evens[cost] | odds[cost]) & unseen
        if not (layer or any(evens[cost + 1 :]) or any(odds[cost + 1 :])):
            return
        odd = layer ^ even
        unseen ^= layer
        yield layer, odd
        if layer & halts:
            even, odd = even & onward, odd & onward
        step_costs.step_from(even, odd, cost, evens, odds)
        evens.append(0)
        odds.append(0)
        cost += 1


def field(step_costs: StepCosts, goal: Area, until: Area = 0) -> list[Area]:
    """List the places at each distance from a goal, going round what is in the way."""
    layers = []
    for layer, _ in spread(step_costs, goal & step_costs.room):
        layers.append(layer)
        if layer & until:
            break
    return layers or [0]


class Routes:
    """This knows everywhere that a figure can move to, and how. A Long one's last step has costs of its own."""

    def __init__(
        self,
        step_costs: StepCosts,
        start: Area,
        limit: int,
        free: Area,
        halts: Area = 0,
        last_step: StepCosts | None = None,
    ) -> None:
        self._step_costs, self._last_step, self._start, self._limit = step_costs, last_step, start, limit
        self._free, self._halts = free, halts & ~start
        self._searched_to = -1
        self._search = spread(step_costs, start, self._halts)
        self._layers: list[tuple[Area, Area]] = []
        self._stops: list[Area] = []  # Each entry has the stops of that cost or less.
        if last_step:
            self._search_to(limit)
            self._stops = self._last_steps(last_step)[: limit + 1]

    def _search_to(self, cost: int) -> None:
        """Search no farther than has been asked about, since a single move will often do."""
        if (cost := min(cost, self._limit)) > self._searched_to:
            self._layers += islice(self._search, cost - self._searched_to)
            self._searched_to = cost
            ends = self._free & ~self._start
            self._stops = list(accumulate([layer & ends for layer, _ in self._layers], or_))

    def _last_steps(self, step_costs: StepCosts) -> list[Area]:
        evens = [0] * (len(self._layers) + DEAREST_STEP)
        odds, rear, ends = list(evens), self._free & ~self._halts, self._free & step_costs.room
        for cost, (layer, odd) in enumerate(self._layers):
            step_costs.step_from((layer ^ odd) & rear, odd & rear, cost, evens, odds)
        return list(accumulate([(even | odd) & ends for even, odd in zip(evens, odds, strict=True)], or_))

    def stops(self, limit: int | None = None) -> Area:
        """Find where the figure can end a move that costs at most `limit`."""
        limit = self._limit if limit is None else limit
        self._search_to(limit)
        return self._stops[min(limit, len(self._stops) - 1)]

    def _least_cost(self, area: Area) -> int | None:
        if not ((self._stops and self._stops[-1] & area) or self.stops() & area):
            return None
        return bisect_left(self._stops, 1, key=area.__and__)

    def cheapest(self, area: Area) -> Area:
        """Give the stops in an area that cost least."""
        cost = self._least_cost(area)
        return 0 if cost is None else self._stops[cost] & area

    def path_to(self, end: Square) -> tuple[Square, ...]:
        grid = self._step_costs.grid
        trail, cost = [grid.index(end)], self._least_cost(grid.bit(end))
        assert cost is not None, "a path leads only to one of the stops"
        steps, odd = [1, -1, grid.stride, -grid.stride, *self._step_costs.diagonals], None
        onward = grid.everywhere & ~self._halts
        step_costs, sources = (self._last_step, self._free & onward) if self._last_step else (self._step_costs, onward)
        while cost:
            step, cost, odd = self._step_back(step_costs, sources, trail[-1], cost, odd, steps)
            trail.append(trail[-1] - step)
            if step != steps[0]:  # A path that keeps to one heading looks purposeful.
                steps.remove(step)
                steps.insert(0, step)
            step_costs, sources = self._step_costs, onward
        return tuple(map(grid.square, reversed(trail)))

    def _step_back(
        self, step_costs: StepCosts, sources: Area, end: int, cost: int, count: int | None, steps: list[int]
    ) -> tuple[int, int, int]:
        earlier = range(min(cost, len(self._layers)) - 1, max(cost - DEAREST_STEP, 0) - 1, -1)
        for step in steps:
            if end < step or not (start := 1 << end - step) & sources:
                continue
            for before in earlier:
                layer, odds = self._layers[before]
                if layer & start:
                    odd = 1 if odds & start else 0
                    priced = step_costs.price(end - step, end, odd)
                    if priced and before + priced[0] == cost and count in (None, priced[1]):
                        return step, before, odd
                    break
        raise AssertionError("every place that the search reached has a step that leads to it")
