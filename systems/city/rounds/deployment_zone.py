"""This module finds where a warband has room to set up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from matinee.boards.squares import Area, Square, block, distance
from matinee.boards.terrain import Terrain
from matinee.systems.city.components import SPANS, Size

BIGGEST_FIRST: tuple[Size, ...] = ("huge", "large", "long", "medium", "small")


@dataclass(slots=True)
class DeploymentZone:
    """This is one side's corner, as it fills up."""

    ground: Terrain
    corner: str
    friends: Area = 0
    strangers: Area = 0

    @property
    def free(self) -> Area:
        """Even a swimmer sets up on land."""
        return self.ground.dry & ~self.friends & ~self.strangers

    @property
    def link(self) -> Area:
        """The first figure needs an exit square, and each later one a square next to a friend."""
        return self.ground.grid.around(self.friends) if self.friends else self.ground.exits[self.corner]

    def places(self, size: Size) -> Iterator[tuple[Square, ...]]:
        """Yield the legal places on streets that lead to the exit, the nearest first. A Long unit lies straight."""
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


@lru_cache(maxsize=128)  # A bot asks and then the rules do, and one battle is set up much like the last.
def room_for_all(ground: Terrain, *sides: tuple[str, Area, tuple[Size, ...]], taken: Area = 0) -> bool:
    """Tell whether both sides can finish. Each is given as its corner, its squares and the sizes still to come."""
    (corner, area, sizes), (other_corner, other_area, other_sizes) = sides
    first = DeploymentZone(ground, corner, area, other_area | taken)
    if not first.takes(sizes):
        return False
    return DeploymentZone(ground, other_corner, other_area, first.friends | taken).takes(other_sizes)
