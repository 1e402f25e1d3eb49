"""A ship starts facing its errand or else the monster, turned as far aside as its captain likes."""

from matinee.boards import hexes
from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.space.components import Position
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.orders import Face
from matinee.systems.space.set_up import StartingHeading

from .errands import course_for
from .goals import errand_of, opponent_of
from .style import Style, style_of


@answers_in_character(StartingHeading)
def choose_heading(decision: StartingHeading, world: World, character: Character) -> Face:
    return starting_heading(world, decision.unit, style_of(character))


def starting_heading(world: World, unit: int, style: Style) -> Face:
    """Only a ship that a monster will come to can afford to face away from the fight."""
    position, enemy = world.get(unit, Position), opponent_of(world, unit)
    if errand := errand_of(world, unit):
        return Face(course_for(errand, position))
    aside = style.opening_turn if world.has(enemy, Hunt) else 0
    return Face((hexes.toward(position.at, world.get(enemy, Position).at) + aside) % 6)
