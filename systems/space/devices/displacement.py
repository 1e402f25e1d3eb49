"""The displacement device throws an enemy somewhere else (MXSM1.44, G18)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from matinee.boards import hexes
from matinee.ecs.decisions import Names
from matinee.ecs.events import D6Roll, D20Roll, Tally, TargetEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import DieFace, Few, Positive, between, trait
from matinee.ecs.world import World
from matinee.systems.components import InStasis
from matinee.systems.events import Coordinates
from matinee.systems.space.components import Arrival, Position, Starship
from matinee.systems.space.energy.lines import Energy, Line, energy_line, has_device
from matinee.systems.space.events import HeadingEvent
from matinee.systems.space.movement.steering import SEEKERS_STEP, SUDDEN_MOVES
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan, Engage, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.mounts import effective_range, enemies, fire_control_refusal
from matinee.systems.space.weapons.seekers import Seeking

from .webs import web_between

WORKS_ON = ((2, 5), (15, 4), (22, 3), (31, 2), (50, 1))


@saved_as("displacer_charge")
@dataclass(slots=True)
class DisplacerCharge:
    turns: int = 0


@trait("displacer", DisplacerCharge, game="space", requires=(Starship,))
class Displacer:
    """It throws a unit some hexes away."""

    energy: Few = 2  # Each turn of arming takes this much warp energy.
    turns_to_arm: Positive = 2
    throw: Annotated[int, *between(1, 20)] = 6  # A die with this many sides gives the hexes.
    works_on: tuple[tuple[Few, DieFace], ...] = WORKS_ON  # Each pair is a range, and the highest roll up to there.


@event(
    "displace",
    game="space",
    told="{unit} turns its displacer on {target}, range {range}: roll {roll}, and it {hit:works/fails}.",
    rule="Displacer (MXSM1.44): a d6 to work at the range; low is good",
)
class DisplaceEvent(TargetEvent):
    """A ship uses its displacer."""

    range: Tally
    roll: D6Roll
    hit: bool


@event(
    "displaced",
    game="space",
    told="{unit} is thrown {dice[1]:hexes} in direction {dice[0]:direction}, to {at:hex}: rolls {dice}.",
    rule="Displacement: a d6 for the direction, and a die for the hexes",
    style="change",
)
class DisplacedEvent(HeadingEvent):
    """The displacer's victim is in another hex at once."""

    at: Coordinates
    dice: tuple[D6Roll, D20Roll]  # the direction and the hexes


@energy_line(after="suicide-energy")
class DisplacerLine(Line):
    name = "displacer"
    about = "Warp energy on two turns running arms it, and the same again keeps it armed."
    defensive = True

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
    """Give the highest roll on which the device works."""
    effective = effective_range(world, ship, target)
    return next((roll for reach, roll in world.get(ship, Displacer).works_on if effective <= reach), 0)


@saved_as("displacing")
class Displacing(Offer[Engage]):
    title = "Use the displacer?"
    answered_by = (Engage, Wait)
    eagerness = 0.1
    equipment = "Displacer"
    fitted_with = Displacer
    alert = "A moment for the displacer"
    about = "It throws an enemy somewhere else, after this impulse's fire."
    line = DisplacerLine
    decided_by_dice = True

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
        ship, target, needs = self.unit, order.target, works_on(world, self.unit, order.target)
        roll = world.dice.d6("{unit} displaces {target}: needs {needs} or less", unit=ship, target=target, needs=needs)
        hit = roll <= needs
        world.get(ship, DisplacerCharge).turns = 0
        world.emit("displace", unit=ship, target=target, range=world.distance(ship, target), roll=roll, hit=hit)
        if hit:
            position = world.get(target, Position)
            direction = world.dice.d6("The direction in which {unit} is displaced: 1 to 6 are A to F", unit=target)
            farthest = world.get(ship, Displacer).throw
            distance = world.dice.roll_for(farthest, "How many hexes {unit} is displaced", unit=target)
            for _ in range(distance):
                position.came_from, position.at = position.at, hexes.neighbor(position.at, direction - 1)
            position.arrived = world.clock.tick, SEEKERS_STEP + 1
            world.emit("displaced", unit=target, at=position.at, heading=position.heading, dice=(direction, distance))
            for reaction in SUDDEN_MOVES.values():
                reaction(world, target)

    def describe_choice(self, world: World, order: Engage, names: Names) -> str:
        return f"Displace the {names[order.target]} ({works_on(world, self.unit, order.target)} in 6)"


@system("displacement", SpacePhase.AFTER_FIRE, needs=Displacer, asks=Displacing)
class Displacement(System):
    """A displacer acts after the impulse's damage. Its victim keeps its heading and plans, and sets off no mine."""

    def process(self) -> None:
        for ship, _ in self.world.query(Displacer, Position):
            Displacing.make(self.world, ship)
