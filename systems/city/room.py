"""Where a warband has room to set up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ...ecs.city.components import SPANS, Size
from ...ecs.city.squares import Area, Square, block, distance
from ...ecs.city.terrain import Terrain

BIGGEST_FIRST: tuple[Size, ...] = ("huge", "large", "long", "medium", "small")


@dataclass(slots=True)
class Camp:
    """One side's corner, as it fills up."""

    ground: Terrain
    corner: str
    friends: Area = 0
    strangers: Area = 0

    @property
    def free(self) -> Area:
        return self.ground.open & ~self.friends & ~self.strangers

    @property
    def link(self) -> Area:
        """A new figure needs one of these squares: the first an exit square, the rest one next to a friend."""
        return self.ground.grid.around(self.friends) if self.friends else self.ground.exits[self.corner]

    def places(self, size: Size) -> Iterator[tuple[Square, ...]]:
        """Legal places on streets that lead to the exit, the nearest first. A Long unit lies straight."""
        grid, span, free = self.ground.grid, SPANS[size], self.free
        anchors = grid.inside(free, span) & grid.touching(self.link, span)
        middle = grid.width // 2, grid.height // 2
        for layer in self.ground.way_out(self.corner, span):
            for at in grid.squares(layer & anchors):
                if size != "long":
                    yield block(at, span)
                    continue
                leads = grid.squares(grid.beside(grid.bit(at)) & free & ~grid.bit(at))
                yield from ((lead, at) for lead in sorted(leads, key=lambda lead: distance(lead, middle)))

    def takes(self, sizes: Sequence[Size]) -> bool:
        """Fill it with figures, biggest first and as near the exit as they go, and say whether all fitted."""
        for size in sorted(sizes, key=BIGGEST_FIRST.index):
            if (squares := next(self.places(size), None)) is None:
                return False
            self.friends |= self.ground.grid.area(squares)
        return True


@lru_cache(maxsize=128)  # a bot asks and then the rules do, and one battle is set up much like the last
def room_for_all(ground: Terrain, *sides: tuple[str, Area, tuple[Size, ...]]) -> bool:
    """Whether both sides can finish. Each, in order, is its corner, the squares that it has and the sizes to come."""
    (corner, area, sizes), (other_corner, other_area, other_sizes) = sides
    first = Camp(ground, corner, area, other_area)
    return first.takes(sizes) and Camp(ground, other_corner, other_area, first.friends).takes(other_sizes)
