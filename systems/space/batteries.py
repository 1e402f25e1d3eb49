"""Battery power in the middle of a turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...ecs.components import Shields, ShieldState
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import Reserves
from ...ecs.space.orders import Reinforce
from ...ecs.world import System, World
from ..boxes import working
from ..shield import shield_boxes
from .lines import exact
from .offers import can_act


def battery_charge(world: World, unit: int) -> float:
    return exact(working(world, unit, "battery") - world.get(unit, Reserves).batteries_spent)


def draw_on_batteries(world: World, unit: int, energy: float) -> None:
    """Or, with less than none, recharge them."""
    reserves = world.get(unit, Reserves)
    reserves.batteries_spent = exact(reserves.batteries_spent + energy)


@saved_as("reserve_reinforcement")
@dataclass(frozen=True)
class ReserveReinforcement(UnitDecision[Reinforce]):
    facing: int
    damage: int  # what the reinforcement already there will not stop
    answered_by = (Reinforce,)

    def candidates(self, world: World) -> Iterable[Reinforce]:
        return map(Reinforce, range(int(battery_charge(world, self.unit)) + 1))

    def refusal(self, world: World, order: Reinforce) -> str | None:
        charge = battery_charge(world, self.unit)
        whole = isinstance(order.energy, int) and 0 <= order.energy <= charge
        return None if whole else f"Reinforce with whole points; the batteries hold {charge:g}."

    def obey(self, world: World, order: Reinforce) -> None:
        if order.energy:
            draw_on_batteries(world, self.unit, order.energy)
            world.get(self.unit, ShieldState).specific[self.facing] += order.energy
            world.emit("reinforce", unit=self.unit, facing=self.facing, points=order.energy)


class ReservePower(System):
    """Once damage is rolled, batteries may still reinforce a shield that is up."""

    def process(self) -> None:
        world = self.world
        for unit, (_, _, state) in world.query(Reserves, Shields, ShieldState):
            blows = [blow for blow in world.blows if blow.target == unit and "shield" not in blow.skips]
            for facing in sorted({blow.facing for blow in blows}) if blows and can_act(world, unit) else ():
                damage = sum(b.amount for b in blows if b.facing == facing) - state.general - state.specific[facing]
                if damage > 0 and battery_charge(world, unit) >= 1 and shield_boxes(world, unit, facing):
                    world.ask(ReserveReinforcement(world.side_of(unit), unit, facing, damage))
