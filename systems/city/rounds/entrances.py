"""Figures that a scenario places or brings in go as near to their square as there is room."""

from dataclasses import dataclass

from matinee.boards.squares import Area, Square, block, distance
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.city.board import held, other_side, terrain
from matinee.systems.city.components import SPANS, Deployment, Posted
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.terrain.water import card_footing
from matinee.systems.goals.reinforcements import ENTRANCES

from .rounds import Round
from .set_up import deploy, figure_of

FARTHEST = 8  # A figure stands at most this many squares from the place that it was given.


@saved_as("starting_place")
@dataclass(frozen=True, slots=True)
class StartingPlace:
    """The scenario sets up these figures of a warband itself. Each group is an entity of its own."""

    side: str
    kinds: tuple[str, ...]
    at: Square


def room_near(world: World, side: str, kind: str, near: Area) -> tuple[Square, ...] | None:
    """Search outward by the streets, so that no figure is put on the far side of a building or a river."""
    ground, figure = terrain(world), figure_of(world, kind)
    span, room = SPANS[figure.size], ground.passable(card_footing(world.setting.cards[kind]))
    grid, free = ground.grid, room & ~held(world)
    ways = room if near & room else ground.open  # One that is sent into water comes to the nearest bank.
    anchors, reached = grid.inside(free, span), near
    corner = world.resource(Deployment).corners.get(other_side(side))
    ahead = grid.first(ground.exits[corner]) if corner else (grid.width // 2, grid.height // 2)
    for _ in range(FARTHEST + 1):
        # A big figure has its north-west square on the place if it can.
        for at in (*grid.squares(anchors & reached), *grid.squares(anchors & grid.touching(reached, span))):
            if figure.size != "long":
                return block(at, span)
            if rears := list(grid.squares(grid.beside(grid.bit(at)) & free & ~grid.bit(at))):
                return at, max(rears, key=lambda rear: distance(rear, ahead))
        reached |= grid.beside(reached) & ways
    return None


@ENTRANCES.add("city")
def enter(world: World, side: str, kind: str, at: Square | None) -> int | None:
    """With no place given, a figure comes in by its side's exit. It may act in the round in which it comes."""
    ground, corner = terrain(world), world.resource(Deployment).corners.get(side)
    if at and not ground.grid.holds(at):
        raise ValueError(f"the square {at} is off the map")
    near = ground.grid.bit(at) if at else ground.exits[corner] if corner else 0
    if (squares := room_near(world, side, kind, near)) is None:
        return None
    unit = deploy(world, kind, side, squares)
    world.resource(Round).waiting.get(side, []).append(unit)
    return unit


@system("starting_places", CityPhase.STARTING_PLACES, needs=StartingPlace)
class TakeStartingPlaces(System):
    """A figure that finds no room is set up by its player, with the rest."""

    def process(self) -> None:
        world = self.world
        for entity, (group,) in world.query(StartingPlace):
            world.delete(entity)
            for kind in group.kinds:
                if (unit := enter(world, group.side, kind, group.at)) is not None:
                    world.resource(Deployment).reserves[group.side].remove(kind)
                    world.add(unit, Posted())
