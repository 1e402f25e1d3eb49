"""Water stops all but fliers and swimmers. It blocks no sight, and a bridge over it is open ground."""

from matinee.boards.squares import Area
from matinee.boards.terrain import BURROWING, FLYING, SWIMMING, WALKING, Footing
from matinee.ecs.traits import Card, trait
from matinee.ecs.world import World
from matinee.systems.city.board import terrain
from matinee.systems.city.components import Figure

CANNOT_SWIM = "Only swimmers and fliers can enter water."


@trait("swimmer", game="city")
class Swimmer:
    """It may enter water and stop there, at no extra cost."""

    card_text = "Swimmer: moves freely in water"


def _footing(figure: Figure, swims: bool) -> Footing:
    if figure.travels == "ground":
        return SWIMMING if swims else WALKING
    return FLYING if swims or figure.travels == "flight" else BURROWING


def footing_of(world: World, unit: int) -> Footing:
    return _footing(world.get(unit, Figure), world.has(unit, Swimmer))


def card_footing(card: Card) -> Footing:
    figure = card.trait(Figure)
    return _footing(figure, bool(card.trait(Swimmer))) if figure else WALKING


def passable(world: World, unit: int) -> Area:
    """Give the squares that a unit could be on if the board were empty."""
    ground = terrain(world)
    return ground.passable(footing_of(world, unit)) if ground.water else ground.open
