"""Transporters, which carry a bomb out through a dropped shield (G8, M3)."""

from collections.abc import Iterable

from ...ecs.components import ShieldState
from ...ecs.names import saved_as
from ...ecs.space import hexes
from ...ecs.space.components import Position
from ...ecs.space.equipment import Bombs, ShieldsDropped, Transporters
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import DropShield, EnergyPlan, Wait
from ...ecs.world import System, World
from ..boxes import working
from ..shield import report_shields, shield_boxes
from .lines import Energy, Line
from .offers import Offer

REACH, ENERGY, DOWN_FOR = 5, 0.2, 8


class TransporterLine(Line):
    name = "transporters"
    about = "Transporters to power, at a fifth of a point each. Each can send one bomb this turn."

    def most(self, world: World, unit: int) -> int:
        return working(world, unit, "transporter") if world.has(unit, Bombs) else 0

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        return Energy(0, ENERGY * self.amount(plan))

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        if transporters := world.find(unit, Transporters):
            transporters.charges = self.amount(plan)
        elif self.amount(plan):
            world.add(unit, Transporters(self.amount(plan)))


def charges(world: World, ship: int) -> int:
    transporters = world.find(ship, Transporters)
    return min(transporters.charges, working(world, ship, "transporter")) if transporters else 0


def facings_toward(world: World, ship: int, at: Hex) -> tuple[int, ...]:
    """On the line between two shields either will do, and for the ship's own hex any."""
    position = world.get(ship, Position)
    return tuple(range(6)) if at == position.at else hexes.sides_at(hexes.bearing(position.at, at, position.heading))


def transport_refusal(world: World, ship: int, at: Hex) -> str | None:
    if not charges(world, ship):
        return "No transporter has power."
    if hexes.distance(world.get(ship, Position).at, at) > REACH:
        return f"A transporter reaches {REACH} hexes."
    facings = facings_toward(world, ship, at)
    if all(shield_boxes(world, ship, facing) for facing in facings):
        return f"Shield #{facings[0] + 1} must be dropped first."
    return None


def use_transporter(world: World, ship: int) -> None:
    transporters = world.get(ship, Transporters)
    transporters.charges, transporters.last_used = charges(world, ship) - 1, world.clock.tick


@saved_as("shield_drop")
class ShieldDrop(Offer[DropShield]):
    answered_by = (DropShield, Wait)
    eagerness = 0.05

    def choices(self, world: World) -> Iterable[DropShield]:
        return map(DropShield, range(6))

    def objection(self, world: World, order: DropShield) -> str | None:
        if not charges(world, self.unit):
            return "No transporter has power."
        up = order.facing in range(6) and shield_boxes(world, self.unit, order.facing)
        return None if up else "That shield is down already."

    def carry_out(self, world: World, order: DropShield) -> None:
        state, dropped = world.get(self.unit, ShieldState), world.find(self.unit, ShieldsDropped) or ShieldsDropped()
        state.dropped.append(order.facing)
        dropped.until[order.facing] = world.clock.tick + DOWN_FOR
        world.add(self.unit, dropped)
        world.emit("shield_dropped", unit=self.unit, facing=order.facing)
        report_shields(world, self.unit)


class RaiseShields(System):
    """A dropped shield comes back after 8 impulses."""

    needs = ShieldsDropped

    def process(self) -> None:
        world = self.world
        for ship, (dropped, state) in world.query(ShieldsDropped, ShieldState):
            for facing in sorted(facing for facing, tick in dropped.until.items() if world.clock.tick >= tick):
                del dropped.until[facing]
                state.dropped = [each for each in state.dropped if each != facing]
                world.emit("shield_raised", unit=ship, facing=facing)
                report_shields(world, ship)
            if not dropped.until:
                world.discard(ship, ShieldsDropped)


class DropShields(System):
    needs = Transporters

    def process(self) -> None:
        for ship, _ in self.world.query(Transporters):
            ShieldDrop.make(self.world, ship)
