"""Attacks of opportunity."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...ecs.city.components import Figure
from ...ecs.city.orders import Attack, Hold
from ...ecs.city.squares import Square
from ...ecs.city.state import Activation, Agenda, Arsenal, Journey, Place, Strike
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.world import System, World
from .cover import has_melee_cover
from .journeys import journey_under_way
from .threats import threats


def opportunists(world: World, journey: Journey, squares: tuple[Square, ...], step: int) -> list[int]:
    """Who may strike as the mover leaves these squares. Fliers and burrowers are open only as they set out."""
    if step and world.get(journey.unit, Figure).travels != "ground":
        return []
    if not (near := threats(world, journey.unit, squares)):
        return []
    barred = [*world.resource(Activation).opportunists, *journey.waived, journey.routed_by]
    return [
        enemy
        for enemy in near
        if enemy not in barred and not has_melee_cover(world, world.get(enemy, Place).squares, squares)
    ]


@saved_as("opportunity")
@dataclass(frozen=True)
class Opportunity(UnitDecision[Attack | Hold]):
    mover: int
    answered_by = (Attack, Hold)

    def candidates(self, world: World) -> Iterable[Attack | Hold]:
        return [*(Attack(slot, self.mover) for slot in world.get(self.unit, Arsenal).melee), Hold()]

    def refusal(self, world: World, order: Attack | Hold) -> str | None:
        return None if order in self.candidates(world) else "It is one melee attack, on the figure that is moving."

    def obey(self, world: World, order: Attack | Hold) -> None:
        agenda = world.resource(Agenda)
        if isinstance(order, Hold):
            agenda.journeys[-1].waived.append(self.unit)
        else:
            world.resource(Activation).opportunists.append(self.unit)
            agenda.strike = Strike(self.unit, order.slot, self.mover, "opportunity")


class AttackOfOpportunity(System):
    """Just before a figure leaves a threatened square, each enemy may strike it, once in any one turn."""

    def process(self) -> None:
        world, journey = self.world, journey_under_way(self.world)
        if journey and not journey.arrived:
            for enemy in opportunists(world, journey, world.get(journey.unit, Place).squares, journey.step)[:1]:
                world.ask(Opportunity(world.side_of(enemy), enemy, journey.unit))
