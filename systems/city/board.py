"""Where the figures are, and what they can see."""

from ...ecs.city.components import SPANS, Figure
from ...ecs.city.squares import Area, Square, block, gap
from ...ecs.city.state import ARMY, MONSTERS, Place
from ...ecs.city.terrain import Terrain
from ...ecs.components import Side
from ...ecs.traits import Card
from ...ecs.world import World
from ..transport import carrier


class Streets:
    """The board, as the rules that work in either game ask about it."""

    def distance(self, world: World, unit: int, other: int) -> int:
        return gap(place_of(world, unit).squares, place_of(world, other).squares)

    def in_sight(self, world: World, unit: int, other: int) -> bool:
        return bool(sight_of(world, unit) & place_of(world, other).area)


def terrain(world: World) -> Terrain:
    return world.resource(Terrain)


def other_side(side: str) -> str:
    return MONSTERS if side == ARMY else ARMY


def name_of(world: World, unit: int) -> str:
    return world.get(unit, Card).name


def span_of(world: World, unit: int) -> int:
    return SPANS[world.get(unit, Figure).size]


def towers(figure: Figure) -> bool:
    return SPANS[figure.size] > 1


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
    """The squares of a figure that has just stepped to one. A Long unit's rear follows its lead."""
    return (at, came_from) if figure.size == "long" else block(at, SPANS[figure.size])


def sight_of(world: World, unit: int) -> Area:
    """Only buildings block sight."""
    return terrain(world).zone(place_of(world, unit).squares, None)


def next_to(world: World, squares: tuple[Square, ...]) -> Area:
    return world.resource(Terrain).next_to(squares)


def held(world: World, side: str | None = None) -> Area:
    """The squares of one side's figures, or of everyone's."""
    area = 0
    for _, (place, its) in world.query(Place, Side):
        if side is None or its.name == side:
            area |= place.area
    return area


def figures_in(world: World, area: Area, side: str | None = None) -> list[int]:
    found = world.query(Place, Side)
    return [unit for unit, (place, its) in found if place.area & area and (side is None or its.name == side)]


def enemies_in(world: World, unit: int, area: Area) -> list[int]:
    side = world.side_of(unit)
    return [other for other, (place, its) in world.query(Place, Side) if its.name != side and place.area & area]


def is_slanted(squares: tuple[Square, ...]) -> bool:
    """Whether these are the squares of a Long unit that lies diagonally."""
    return len(squares) == 2 and squares[0][0] != squares[1][0] and squares[0][1] != squares[1][1]


def slanted(world: World, but: int | None = None, side: str | None = None) -> tuple[tuple[Square, ...], ...]:
    return tuple(
        place.squares
        for unit, (place, its) in world.query(Place, Side)
        if len(place.squares) == 2 and unit != but and is_slanted(place.squares) and side in (None, its.name)
    )
