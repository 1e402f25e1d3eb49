"""The veteran in the city plays either side, by the tactics in the files of this folder."""

from typing import Any

from matinee.bots.answers import ANSWERS
from matinee.bots.character import Temperament, character_of
from matinee.ecs.decisions import Decision, UnitDecision
from matinee.ecs.discovery import import_all
from matinee.ecs.world import World
from matinee.systems.city.orders import Attack
from matinee.systems.city.pending import PendingAttack

from .attack_worth import worth_of


class CityVeteran:
    def __init__(self, temperament: Temperament | None = None) -> None:
        self.temperament = temperament
        import_all("matinee.bots.city")

    def choose(self, decision: Decision[Any], world: World) -> object:
        if answer := ANSWERS.get(type(decision)):
            return answer(decision, world, character_of(world, decision.side, self.temperament))
        return _best_attack_offered(decision, world) or decision.best(world)


def _best_attack_offered(decision: Decision[Any], world: World) -> Attack | None:
    if not isinstance(decision, UnitDecision):
        return None
    attacks = [order for order in decision.options(world) if isinstance(order, Attack)]
    return max(attacks, key=lambda it: worth_of(world, PendingAttack(decision.unit, it.slot, it.target)), default=None)
