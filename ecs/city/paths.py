"""What steps cost, and the search for the cheapest way to everywhere at once."""

from dataclasses import dataclass
from itertools import pairwise

from .squares import Area, Grid, Square

# The places reached at one cost: after an even number of diagonal steps, and after an odd number.
Layer = tuple[Area, Area]
ROUGH_STRAIGHT, ROUGH_DIAGONAL = 2, 3


@dataclass(frozen=True, slots=True)
class Going:
    """How the ground is for one figure, in terms of its anchor."""

    grid: Grid
    room: Area
    rough: Area
    diagonals: dict[int, Area]  # for each diagonal step, as a change of index, where it may be taken from

    @classmethod
    def over(cls, grid: Grid, room: Area, rough: Area) -> "Going":
        """No diagonal step cuts the corner of anything outside `room`."""
        east, west, south, north, row = room >> 1, room << 1, room >> grid.stride, room << grid.stride, grid.stride
        diagonals = {row + 1: south & east, row - 1: south & west, 1 - row: north & east, -1 - row: north & west}
        return cls(grid, room, rough, diagonals)

    def avoiding(self, anchors: Area, barriers: tuple[tuple[Square, ...], ...] = ()) -> "Going":
        """A barrier is two squares, corner to corner, that no step may pass between."""
        diagonals = dict(self.diagonals) if barriers else self.diagonals
        for (x, y), (other_x, other_y) in barriers:
            one, other = self.grid.index((x, other_y)), self.grid.index((other_x, y))
            diagonals[other - one] &= ~(1 << one)
            diagonals[one - other] &= ~(1 << other)
        return Going(self.grid, self.room & ~anchors, self.rough, diagonals)

    def price(self, start: int, end: int, odd: int) -> tuple[int, int] | None:
        """The cost of a step between two neighboring indexes and the count of diagonals after it, if it is open."""
        if not self.room >> end & 1:
            return None
        rough, origins = self.rough >> end & 1, self.diagonals.get(end - start)
        if origins is None:
            return (ROUGH_STRAIGHT if rough else 1), odd
        if not origins >> start & 1:
            return None
        return (ROUGH_DIAGONAL, odd) if rough else (1 + odd, 1 - odd)

    def costs(self, path: tuple[Square, ...]) -> list[int]:
        """The cost so far at each square of a path, up to the first step that is closed."""
        costs, odd = [0], 0
        for start, end in pairwise(map(self.grid.index, path)):
            if (step := self.price(start, end, odd)) is None:
                break
            costs.append(costs[-1] + step[0])
            odd = step[1]
        return costs

    def step_from(self, layer: Layer, cost: int, arrivals: list[list[Area]]) -> None:
        """Add every step from a layer to the arrivals, by cost and by count of diagonals."""
        row, room, rough = self.grid.stride, self.room, self.rough
        south_east, south_west, north_east, north_west = self.diagonals.values()
        for odd, front in enumerate(layer):
            if not front:
                continue
            straight = (front << 1 | front >> 1 | front << row | front >> row) & room
            southward = (front & south_east) << row + 1 | (front & south_west) << row - 1
            diagonal = (southward | (front & north_east) >> row - 1 | (front & north_west) >> row + 1) & room
            if rough:
                arrivals[cost + ROUGH_STRAIGHT][odd] |= straight & rough
                arrivals[cost + ROUGH_DIAGONAL][odd] |= diagonal & rough
                straight, diagonal = straight & ~rough, diagonal & ~rough
            arrivals[cost + 1][odd] |= straight
            arrivals[cost + 1 + odd][1 - odd] |= diagonal


def spread(going: Going, start: Area, limit: int | None = None, halts: Area = 0, until: Area = 0) -> list[Layer]:
    """The places first reached at each cost. Nothing leaves `halts`; the search ends on coming to `until`."""
    arrivals = [[start, 0], *([0, 0] for _ in range(ROUGH_DIAGONAL))]
    layers: list[Layer] = []
    unseen, cost = going.grid.everywhere, 0
    while True:
        # An odd count of diagonals costs at most 1 more from here on, so a later arrival is never better.
        even = arrivals[cost][0] & unseen
        unseen ^= even
        odd = arrivals[cost][1] & unseen
        unseen ^= odd
        layers.append((even, odd))
        if cost == limit or (even | odd) & until or not (even or odd or any(map(any, arrivals[cost + 1 :]))):
            return layers
        going.step_from((even & ~halts, odd & ~halts) if halts and cost else (even, odd), cost, arrivals)
        arrivals.append([0, 0])
        cost += 1


def field(going: Going, goal: Area, until: Area = 0) -> list[Area]:
    """The places at each distance from a goal, going round what is in the way."""
    return [even | odd for even, odd in spread(going, goal & going.room, until=until)]


class Routes:
    """Everywhere that a figure can move to, and how. A Long one's last step has a `Going` of its own."""

    def __init__(
        self, going: Going, start: Area, limit: int, free: Area, halts: Area = 0, last_step: Going | None = None
    ) -> None:
        self._going, self._last_step, self._free, self._halts = going, last_step, free, halts & ~start
        self._layers = spread(going, start, limit, halts)
        if last_step is None:
            self._stops = [(even | odd) & free & ~start for even, odd in self._layers]
        else:
            arrivals = [[0, 0] for _ in range(len(self._layers) + ROUGH_DIAGONAL)]
            rear = free & ~self._halts
            for cost, (even, odd) in enumerate(self._layers):
                last_step.step_from((even & rear, odd & rear), cost, arrivals)
            self._stops = [(even | odd) & free for even, odd in arrivals[: limit + 1]]

    def stops(self, limit: int | None = None) -> Area:
        """Where it can end a move, for at most some cost."""
        area = 0
        for stops in self._stops[: None if limit is None else limit + 1]:
            area |= stops
        return area

    def cheapest(self, area: Area) -> Area:
        """The stops in an area that cost least."""
        return next((stops & area for stops in self._stops if stops & area), 0)

    def path_to(self, end: Square) -> tuple[Square, ...]:
        grid = self._going.grid
        trail = [grid.index(end)]
        cost = next(cost for cost, stops in enumerate(self._stops) if stops >> trail[0] & 1)
        steps, odd = [1, -1, grid.stride, -grid.stride, *self._going.diagonals], None
        going, sources = (self._last_step, self._free) if self._last_step else (self._going, grid.everywhere)
        while cost:
            step, cost, odd = self._step_back(going, sources & ~self._halts, trail[-1], cost, odd, steps)
            trail.append(trail[-1] - step)
            steps.insert(0, steps.pop(steps.index(step)))  # keeping to one heading looks purposeful
            going, sources = self._going, grid.everywhere
        return tuple(map(grid.square, reversed(trail)))

    def _step_back(
        self, going: Going, sources: Area, end: int, cost: int, count: int | None, steps: list[int]
    ) -> tuple[int, int, int]:
        earlier = list(enumerate(self._layers[:cost]))[-ROUGH_DIAGONAL:]
        for step in steps:
            if end < step or not (start := 1 << end - step) & sources:
                continue
            for before, layer in earlier:
                for odd in (0, 1):
                    priced = going.price(end - step, end, odd) if layer[odd] & start else None
                    if priced and before + priced[0] == cost and count in (None, priced[1]):
                        return step, before, odd
        raise AssertionError("every place that the search reached has a step that leads to it")
