"""Batteries give power in the middle of a turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from matinee.ecs.decisions import UnitDecision
from matinee.ecs.events import UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count
from matinee.ecs.world import World
from matinee.systems.boxes import working
from matinee.systems.events import Direction
from matinee.systems.shield import Shields, ShieldState, shield_boxes
from matinee.systems.space.components import Reserves
from matinee.systems.space.offers import can_act
from matinee.systems.space.phases import SpacePhase

from .lines import exact


@dataclass(frozen=True, slots=True)
class Reinforce(Order):
    """Put battery power into the shield that is being hit."""

    energy: int = 0


@event("reinforce", game="space", told="{unit} backs shield {facing:shield} with {points} from its batteries.")
class ReinforceEvent(UnitEvent):
    """Batteries back a shield, between the `attack` and its `damage`."""

    facing: Direction
    points: Count


def battery_charge(world: World, unit: int) -> float:
    return exact(working(world, unit, "battery") - world.get(unit, Reserves).batteries_spent)


def draw_on_batteries(world: World, unit: int, energy: float) -> None:
    """Take energy from the batteries. A negative amount recharges them."""
    reserves = world.get(unit, Reserves)
    reserves.batteries_spent = exact(reserves.batteries_spent + energy)


@saved_as("reserve_reinforcement")
@dataclass(frozen=True)
class ReserveReinforcement(UnitDecision[Reinforce]):
    facing: int
    damage: int  # The reinforcement already there will not stop this much.
    title = "Back the shield with the batteries?"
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


@system("reserve_power", SpacePhase.REINFORCEMENT, asks=ReserveReinforcement)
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
