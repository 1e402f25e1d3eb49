"""Following a melee kill with another blow."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...ecs.city.components import Cleave
from ...ecs.city.orders import Attack, Hold
from ...ecs.city.state import Activation, Agenda, Strike
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.world import System, World
from .arsenal import weapon_in
from .attacks import range_of, zone
from .board import enemies_in, place_of
from .bones import bones
from .rounds import is_ready
from .threats import can_threaten


@saved_as("follow_through")
@dataclass(frozen=True)
class FollowThrough(UnitDecision[Attack | Hold]):
    slot: int
    answered_by = (Attack, Hold)

    def candidates(self, world: World) -> Iterable[Attack | Hold]:
        reach = range_of(world, self.unit, weapon_in(world, self.unit, self.slot))
        targets = enemies_in(world, self.unit, zone(world, place_of(world, self.unit).squares, reach) & ~bones(world))
        return [*(Attack(self.slot, target) for target in targets), Hold()]

    def refusal(self, world: World, order: Attack | Hold) -> str | None:
        return None if order in self.candidates(world) else "Cleave repeats the killing attack, on an enemy in reach."

    def obey(self, world: World, order: Attack | Hold) -> None:
        if isinstance(order, Attack):
            world.resource(Activation).cleavers.append(self.unit)
            world.resource(Agenda).strike = Strike(self.unit, self.slot, order.target, "cleave")


class Cleaving(System):
    """Once a turn, and an attack of opportunity counts."""

    needs = Cleave

    def process(self) -> None:
        world, hit = self.world, self.world.resource(Agenda).hit
        if not hit or not world.has(hit.unit, Cleave) or not can_threaten(world, hit.unit):
            return
        if is_ready(world, hit.target):  # neither gone nor fallen to bones
            return
        if weapon_in(world, hit.unit, hit.slot).mode == "melee" and hit.unit not in world.resource(Activation).cleavers:
            decision = FollowThrough(world.side_of(hit.unit), hit.unit, hit.slot)
            if isinstance(decision.default(world), Attack):
                world.ask(decision)
