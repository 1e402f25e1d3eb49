"""Tractor beams hold drones and shuttles, but never the Dracolich (MXSM1.445, G7)."""

from collections.abc import Iterable
from dataclasses import dataclass

from matinee.boards import hexes
from matinee.ecs.decisions import Names
from matinee.ecs.events import Tally, TargetEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import Side, World
from matinee.systems.boxes import working
from matinee.systems.space.components import FireControl, Held, Plasma, Position, Trapped
from matinee.systems.space.energy.lines import Energy, Line, energy_line
from matinee.systems.space.monster.pursuit import Pursuit
from matinee.systems.space.movement.steering import SHIPS_STEP, SUDDEN_MOVES
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import EnergyPlan, Engage, Release, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.mounts import fire_control_refusal
from matinee.systems.tail_defense import Swattable
from matinee.systems.wounds import is_inert

REACH = 3


@saved_as("tractors")
@dataclass(slots=True)
class Tractors:
    energy: int
    beams_used: int = 0


@event("tractor", game="space", told="{unit} takes {target} in a tractor beam, range {range}.")
class TractorEvent(TargetEvent):
    """A tractor beam takes hold."""

    range: Tally


@event("tractor_off", game="space", told="{unit} lets go of {target}.")
class TractorOffEvent(TargetEvent):
    """A tractor beam lets go. It also ends, without this, if the target lands or leaves play."""


def held_by(world: World, ship: int) -> list[int]:
    return [unit for unit, (held,) in world.query(Held) if held.by == ship]


def _energy_for(world: World, ship: int, target: int) -> int:
    return max(1, world.distance(ship, target))


def _grip(world: World, ship: int, target: int) -> None:
    tractors = world.get(ship, Tractors)
    tractors.energy, tractors.beams_used = tractors.energy - _energy_for(world, ship, target), tractors.beams_used + 1


def _let_go(world: World, unit: int) -> None:
    world.emit("tractor_off", unit=world.get(unit, Held).by, target=unit)
    world.discard(unit, Held)


@SUDDEN_MOVES.add("tractors")
def break_beams(world: World, unit: int) -> None:
    """Break the beam that holds a unit, and those by which it holds others."""
    for each, (held,) in world.query(Held):
        if unit in (each, held.by):
            _let_go(world, each)


@energy_line()
class TractorLine(Line):
    name = "tractors"
    about = "Energy for holding drones and shuttles: 1 within a hex, 2 at two hexes, 3 at three."

    def most(self, world: World, unit: int) -> int:
        return REACH * working(world, unit, "tractor")

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        return Energy(0, self.amount(plan))

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        """Whatever the ship holds from last turn is paid for first, or let go."""
        tractors = Tractors(self.amount(plan))
        if tractors.energy:
            world.add(unit, tractors)
        else:
            world.discard(unit, Tractors)
        for target in held_by(world, unit):
            if _energy_for(world, unit, target) <= tractors.energy:
                _grip(world, unit, target)
            else:
                _let_go(world, target)


@saved_as("tractoring")
class Tractoring(Offer[Engage | Release]):
    title = "Use a tractor beam?"
    answered_by = (Engage, Release, Wait)
    equipment = "Tractor beams"
    fitted_with = FireControl
    alert = "A use for the tractors"
    about = f"A beam holds a drone or a shuttle within {REACH} hexes."
    line = TractorLine

    def is_open(self, world: World) -> bool:
        """The offer is made with anything in reach, so that a captain who tries the Dracolich is told why not."""
        return world.has(self.unit, Tractors) and any(True for _ in self.choices(world))

    def choices(self, world: World) -> Iterable[Engage | Release]:
        yield from map(Release, held_by(world, self.unit))
        if world.get(self.unit, Tractors).energy:
            others = (unit for unit, _ in world.query(Side, Position) if unit != self.unit)
            yield from (Engage(unit) for unit in others if world.distance(self.unit, unit) <= REACH)

    def objection(self, world: World, order: Engage | Release) -> str | None:
        ship, target = self.unit, order.target
        if isinstance(order, Release):
            return None if target in held_by(world, ship) else "The ship is not holding that."
        if world.has(target, Pursuit):
            return "A tractor beam cannot hold the Dracolich (MXSM1.445)."
        if not (world.has(target, Swattable) and world.has(target, Position)) or world.has(target, Plasma):
            return "A tractor beam holds only drones and shuttles."
        if world.has(target, Held) or world.has(target, Trapped) or is_inert(world, target) or target == ship:
            return "Something has hold of that already."
        tractors, needed = world.find(ship, Tractors) or Tractors(0), _energy_for(world, ship, target)
        if needed > REACH:
            return f"A tractor beam reaches {REACH} hexes."
        if needed > tractors.energy:
            return f"That needs {needed} energy in the tractors, and they have {tractors.energy}."
        if tractors.beams_used >= working(world, ship, "tractor"):
            return "Each tractor beam takes hold once a turn."
        return fire_control_refusal(world, ship)

    def carry_out(self, world: World, order: Engage | Release) -> None:
        if isinstance(order, Release):
            _let_go(world, order.target)
            return
        _grip(world, self.unit, order.target)
        offset = hexes.offset(world.get(self.unit, Position).at, world.get(order.target, Position).at)
        world.add(order.target, Held(self.unit, offset))
        world.emit("tractor", unit=self.unit, target=order.target, range=world.distance(self.unit, order.target))

    def describe_choice(self, world: World, order: Engage | Release, names: Names) -> str:
        return f"{'Release' if isinstance(order, Release) else 'Tractor'} the {names[order.target]}"

    def menu_choices(self, world: World, target: int) -> Iterable[Engage | Release]:
        if working(world, self.unit, "tractor"):
            held = held_by(world, self.unit)
            near = [other for other, _ in world.query(Side, Position) if world.distance(self.unit, other) <= REACH]
            yield from map(Release, held)
            yield from (Engage(other) for other in dict.fromkeys((target, *near)) if other not in (self.unit, *held))


@system("tractor_beams", SpacePhase.BEAMS, after="fire_control_switch", needs=Tractors, asks=Tractoring)
class TractorBeams(System):
    def process(self) -> None:
        for ship, _ in self.world.query(Tractors):
            Tractoring.make(self.world, ship)


@system("towing", SpacePhase.SHIPS_MOVE, after="weasel_flight", needs=Held)
class Towing(System):
    """What is held keeps its place by the ship. It goes free if the beam is lost, or if something else takes hold."""

    def process(self) -> None:
        world = self.world
        for unit, (held, position) in world.query(Held, Position):
            if not self._holds(held.by, unit):
                _let_go(world, unit)
            elif (place := hexes.shifted(world.get(held.by, Position).at, *held.offset)) != position.at:
                position.came_from, position.at, position.arrived = position.at, place, (world.clock.tick, SHIPS_STEP)
                world.emit("move", unit=unit, at=place, heading=position.heading)

    def _holds(self, ship: int, unit: int) -> bool:
        world = self.world
        if not world.exists(ship) or is_inert(world, ship) or is_inert(world, unit) or world.has(unit, Trapped):
            return False
        return held_by(world, ship).index(unit) < working(world, ship, "tractor")
