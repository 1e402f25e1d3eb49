"""These functions say where the figures are, and what they can see."""

from matinee.boards.squares import Area, Square, block, gap
from matinee.boards.terrain import Terrain
from matinee.ecs.derived import derived_for_each
from matinee.ecs.traits import Card
from matinee.ecs.world import Side, World
from matinee.systems.components import Dormant, Reforming
from matinee.systems.transport import carrier

from .components import ARMY, MONSTERS, SPANS, Figure, Monster, Place
from .pending import move_under_way


class CityBoard:
    """This is the board, as the rules that work in either game ask about it."""

    def distance(self, world: World, unit: int, other: int) -> int:
        return gap(place_of(world, unit).squares, place_of(world, other).squares)

    def effective_range(self, world: World, unit: int, other: int) -> int:
        return self.distance(world, unit, other)

    def in_sight(self, world: World, unit: int, other: int) -> bool:
        return bool(sight_of(world, unit) & place_of(world, other).area)

    def location(self, world: World, unit: int) -> tuple[Square, ...]:
        return place_of(world, unit).squares

    def entered(self, world: World, unit: int) -> tuple[Square, ...]:
        move = move_under_way(world)
        if not move or move.unit != carrier(world, unit):
            return self.location(world, unit)
        span = span_of(world, move.unit)
        return (*self.location(world, unit), *(at for step in move.path[: move.step] for at in block(step, span)))

    def is_built_on(self, world: World, at: Square) -> bool:
        return bool(terrain(world).walls & terrain(world).grid.bit(at))


def terrain(world: World) -> Terrain:
    return world.resource(Terrain)


def other_side(side: str) -> str:
    return MONSTERS if side == ARMY else ARMY


def name_of(world: World, unit: int) -> str:
    return world.get(unit, Card).name


def span_of(world: World, unit: int) -> int:
    return SPANS[world.get(unit, Figure).size]


def is_large_or_huge(figure: Figure) -> bool:
    return SPANS[figure.size] > 1


def is_big_monster(world: World, unit: int) -> bool:
    """Only a Large or Huge monster can bring a building down."""
    return world.has(unit, Monster) and is_large_or_huge(world.get(unit, Figure))


def place_of(world: World, unit: int) -> Place:
    """A passenger is wherever its transport is."""
    return world.find(unit, Place) or world.get(carrier(world, unit), Place)


def put(world: World, unit: int, squares: tuple[Square, ...]) -> None:
    area = terrain(world).grid.area(squares)
    if place := world.find(unit, Place):
        place.squares, place.area = squares, area
    else:
        world.add(unit, Place(squares, area))


def footprint(figure: Figure, at: Square, came_from: Square) -> tuple[Square, ...]:
    """Give the squares of a figure that has just stepped to one. A Long unit's rear follows its lead."""
    return (at, came_from) if figure.size == "long" else block(at, SPANS[figure.size])


def sight_of(world: World, unit: int) -> Area:
    """Only buildings block sight."""
    return terrain(world).zone(place_of(world, unit).squares, None)


def next_to(world: World, squares: tuple[Square, ...]) -> Area:
    return world.resource(Terrain).next_to(squares)


@derived_for_each(Place, Side)
def places_of(world: World, side: str | None) -> list[tuple[int, Place]]:
    """List one side's figures on the board, or everyone's."""
    return [(unit, place) for unit, (place, its) in world.query(Place, Side) if side in (None, its.name)]


def held(world: World, side: str | None = None) -> Area:
    """Give the squares of one side's figures, or of everyone's."""
    area = 0
    for _, place in places_of(world, side):
        area |= place.area
    return area


def figures_in(world: World, area: Area, side: str | None = None) -> list[int]:
    return [unit for unit, place in places_of(world, side) if place.area & area]


def enemies_in(world: World, unit: int, area: Area) -> list[int]:
    return [other for other, place in places_of(world, other_side(world.side_of(unit))) if place.area & area]


def is_slanted(squares: tuple[Square, ...]) -> bool:
    """Tell whether these are the squares of a Long unit that lies diagonally."""
    return len(squares) == 2 and squares[0][0] != squares[1][0] and squares[0][1] != squares[1][1]


def slanted(world: World, but: int | None = None) -> tuple[tuple[Square, ...], ...]:
    return tuple([place.squares for unit, place in places_of(world, None) if unit != but and is_slanted(place.squares)])


def bones(world: World) -> Area:
    """Give the squares of all figures that are re-forming. They block the way, but cannot be fought."""
    area = 0
    for _, (_, place) in world.query(Reforming, Place):
        area |= place.area
    return area


def is_ready(world: World, unit: int) -> bool:
    return world.exists(unit) and not world.has(unit, Dormant)
