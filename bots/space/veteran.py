"""The veteran in space follows the scenario's advice (MXSM1.7), by the tactics in the files of this folder."""

from typing import Any

from matinee.bots.answers import ANSWERS
from matinee.bots.character import Character, Temperament, character_of
from matinee.ecs.decisions import Decision
from matinee.ecs.discovery import import_all
from matinee.ecs.world import World
from matinee.systems.sides import opposing

from .alone import order_when_alone
from .style import ADVISER


class SpaceVeteran:
    def __init__(self, temperament: Temperament | None = None) -> None:
        self.temperament = temperament
        import_all("matinee.bots.space")

    def choose(self, decision: Decision[Any], world: World) -> object:
        if not opposing(world, decision.side):
            return order_when_alone(decision, world)
        if answer := ANSWERS.get(type(decision)):
            return answer(decision, world, self.character(world, decision.side))
        return decision.best(world)

    def character(self, world: World, side: str) -> Character:
        return character_of(world, side, self.temperament)


class SpaceAdviser(SpaceVeteran):
    """This veteran advises a player and flies their other units. It takes no risk for the sake of variety."""

    def character(self, world: World, side: str) -> Character:
        return ADVISER
