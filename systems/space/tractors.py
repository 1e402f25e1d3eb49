"""Tractor beams, which hold drones and shuttles but never the Dracolich (MXSM1.445, G7)."""

from collections.abc import Iterable

from ...ecs.components import Side, Swattable
from ...ecs.names import saved_as
from ...ecs.space import hexes
from ...ecs.space.components import Plasma, Position, Pursuit
from ...ecs.space.equipment import Held, Tractors, Trapped
from ...ecs.space.orders import EnergyPlan, Engage, Release, Wait
from ...ecs.world import System, World
from ..boxes import working
from ..wounds import is_inert
from .lines import Energy, Line
from .movement import SHIPS_STEP
from .offers import Offer
from .weapons import fire_control_refusal

REACH = 3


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


def break_beams(world: World, unit: int) -> None:
    """The one that holds it, and those that it holds others by."""
    for each, (held,) in world.query(Held):
        if unit in (each, held.by):
            _let_go(world, each)


class TractorLine(Line):
    name = "tractors"
    about = "Energy for holding drones and shuttles: 1 within a hex, 2 at two hexes, 3 at three."

    def most(self, world: World, unit: int) -> int:
        return REACH * working(world, unit, "tractor")

    def cost(self, world: World, unit: int, plan: EnergyPlan) -> Energy:
        return Energy(0, self.amount(plan))

    def apply(self, world: World, unit: int, plan: EnergyPlan) -> None:
        """What it holds from last turn is paid for first, or let go."""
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
    answered_by = (Engage, Release, Wait)

    def is_open(self, world: World) -> bool:
        """With anything in reach, so that a captain who tries the Dracolich is told why not."""
        return any(True for _ in self.choices(world))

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


class TractorBeams(System):
    needs = Tractors

    def process(self) -> None:
        for ship, _ in self.world.query(Tractors):
            Tractoring.make(self.world, ship)


class Towing(System):
    """What is held keeps its place by the ship. It goes free if the beam is lost, or if something else takes hold."""

    needs = Held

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
