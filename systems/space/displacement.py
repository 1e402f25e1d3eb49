"""The displacement device, which throws an enemy somewhere else (MXSM1.44, G18)."""

from collections.abc import Iterable

from ...ecs.components import InStasis
from ...ecs.names import saved_as
from ...ecs.space import hexes
from ...ecs.space.components import Arrival, Position, Seeking
from ...ecs.space.equipment import Displacer, DisplacerCharge
from ...ecs.space.orders import EnergyPlan, Engage, Wait
from ...ecs.world import System, World
from .lines import Energy, Line, has_device
from .movement import SEEKERS_STEP
from .offers import Offer
from .stasis import collapse_field
from .tractors import break_beams
from .weapons import effective_range, enemies, fire_control_refusal
from .web import ensnare, web_between


class DisplacerLine(Line):
    name = "displacer"
    about = "Warp energy on two turns running arms it, and the same again keeps it armed."

    def most(self, world: World, unit: int) -> int:
        return int(has_device(world, unit, Displacer))

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        warp = self.amount(plan) and world.get(unit, Displacer).energy
        return Energy(warp, warp)

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        if charge := world.find(unit, DisplacerCharge):
            charge.turns = charge.turns + 1 if self.amount(plan) else 0

    def prepare(self, world: World, unit: int, arrival: Arrival) -> None:
        if (displacer := world.find(unit, Displacer)) and arrival.weapon_status >= 2:
            world.get(unit, DisplacerCharge).turns = displacer.turns_to_arm - 1


def works_on(world: World, ship: int, target: int) -> int:
    """The highest roll that displaces it."""
    effective = effective_range(world, ship, target)
    return next((roll for reach, roll in world.get(ship, Displacer).works_on if effective <= reach), 0)


@saved_as("displacing")
class Displacing(Offer[Engage]):
    answered_by = (Engage, Wait)
    eagerness = 0.1

    def choices(self, world: World) -> Iterable[Engage]:
        return map(Engage, enemies(world, self.unit))

    def objection(self, world: World, order: Engage) -> str | None:
        ship, target = self.unit, order.target
        if not has_device(world, ship, Displacer):
            return "The ship has no working displacer."
        if world.get(ship, DisplacerCharge).turns < (turns := world.get(ship, Displacer).turns_to_arm):
            return f"The displacer needs energy on {turns} turns running."
        if target not in enemies(world, ship) or world.has(target, Seeking):
            return "The displacer needs an enemy that is not a seeking weapon."
        if world.has(target, InStasis):
            return "Nothing in stasis can be displaced."
        if not (world.distance(ship, target) and works_on(world, ship, target)):
            return "The displacer does not work at that range."
        return "A web is in the way." if web_between(world, ship, target) else fire_control_refusal(world, ship)

    def carry_out(self, world: World, order: Engage) -> None:
        ship, target, roll = self.unit, order.target, world.dice.d6()
        hit = roll <= works_on(world, ship, target)
        world.get(ship, DisplacerCharge).turns = 0
        world.emit("displace", unit=ship, target=target, range=world.distance(ship, target), roll=roll, hit=hit)
        if hit:
            position = world.get(target, Position)
            direction, distance = world.dice.d6(), world.dice.roll(world.get(ship, Displacer).throw)
            for _ in range(distance):
                position.came_from, position.at = position.at, hexes.neighbor(position.at, direction - 1)
            position.arrived = world.clock.tick, SEEKERS_STEP + 1
            world.emit("displaced", unit=target, at=position.at, heading=position.heading, dice=(direction, distance))
            break_beams(world, target)
            collapse_field(world, target)
            ensnare(world, target)


class Displacement(System):
    """It acts after the impulse's damage. Its victim keeps its heading and its plans, and sets off no mine."""

    needs = Displacer

    def process(self) -> None:
        for ship, _ in self.world.query(Displacer, Position):
            Displacing.make(self.world, ship)
