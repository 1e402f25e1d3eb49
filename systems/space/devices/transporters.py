"""A transporter carries a bomb out through a dropped shield (G8, M3)."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.decisions import Names
from matinee.ecs.events import UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few, trait
from matinee.ecs.world import World
from matinee.systems.boxes import working
from matinee.systems.events import Direction
from matinee.systems.shield import ShieldState, report_shields, shield_boxes
from matinee.systems.space.bearings import shield_name
from matinee.systems.space.components import LONG_AGO, Bombs, BombsLaid, Position
from matinee.systems.space.energy.lines import Energy, Line, energy_line
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan, Wait
from matinee.systems.space.phases import SpacePhase

REACH = 5
ENERGY = 0.2
DOWN_FOR = 8


@dataclass(frozen=True, slots=True)
class DropShield(Order):
    facing: int


@trait("marines", game="space")
class Marines:
    """It has extra boarding parties. They are of no use against a monster."""

    parties: Few


@saved_as("transporters")
@dataclass(slots=True)
class Transporters:
    charges: int = 0
    last_used: int = LONG_AGO


@saved_as("shields_dropped")
@dataclass(slots=True)
class ShieldsDropped:
    until: dict[int, int] = field(default_factory=dict)  # Each facing stays down until this tick.


@event("shield_dropped", game="space", told="{unit} drops shield {facing:shield}.")
class ShieldDroppedEvent(UnitEvent):
    """A ship drops a shield for its transporters."""

    facing: Direction


@event("shield_raised", game="space", told="{unit} raises shield {facing:shield}.")
class ShieldRaisedEvent(UnitEvent):
    """The dropped shield comes back."""

    facing: Direction


@energy_line(after="tractors")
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
    title = "Drop a shield for the transporters?"
    answered_by = (DropShield, Wait)
    eagerness = 0.05
    equipment = "Drop a shield"
    fitted_with = Bombs
    alert = "A chance for a T-bomb"
    about = f"A transporter needs the shield down, and it stays down for {DOWN_FOR} impulses."
    line = TransporterLine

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

    def describe_choice(self, world: World, order: DropShield, names: Names) -> str:
        return f"Drop {shield_name(order.facing)}"

    def menu_choices(self, world: World, target: int) -> Iterable[DropShield]:
        bombs_left = len(world.get(self.unit, Bombs).carried) - len(world.get(self.unit, BombsLaid).kinds)
        return self.choices(world) if bombs_left else ()


@system("raise_shields", SpacePhase.TRANSPORTERS, needs=ShieldsDropped)
class RaiseShields(System):
    """A dropped shield comes back after 8 impulses."""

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


@system("drop_shields", SpacePhase.TRANSPORTERS, after="raise_shields", needs=Transporters, asks=ShieldDrop)
class DropShields(System):
    def process(self) -> None:
        for ship, _ in self.world.query(Transporters):
            ShieldDrop.make(self.world, ship)
