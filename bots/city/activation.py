"""The veteran picks an active unit's tactics by what the unit is for."""

from matinee.bots.answers import answers_in_character
from matinee.bots.character import Character
from matinee.ecs.world import World
from matinee.systems.city.components import Monster
from matinee.systems.city.rounds.activation import Acting, Action
from matinee.systems.components import Aboard
from matinee.systems.goals.objectives import Objective
from matinee.systems.transport import passengers

from .goals.tactics import play_for_the_goals
from .monsters import hunt
from .ranged_attacks import fight
from .research import study
from .surroundings import Surroundings
from .transport import board_transport, drive, fetch, ride


@answers_in_character(Acting)
def act(decision: Acting, world: World, character: Character) -> Action:
    unit, view = decision.unit, Surroundings(world, decision.unit, character)
    if world.query(Objective) and (order := play_for_the_goals(view)):
        return order
    if world.has(unit, Aboard):
        return ride(view)
    if research := study(view):
        return research
    if world.has(unit, Monster):
        return hunt(view)
    return drive(view) if passengers(world, unit) else board_transport(view) or fetch(view) or fight(view)
