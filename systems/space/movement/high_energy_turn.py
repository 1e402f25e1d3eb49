"""A high energy turn snaps a ship to any heading, at the risk of a breakdown (C6)."""

from collections.abc import Iterable
from typing import NotRequired

from matinee.ecs.blows import Blow
from matinee.ecs.decisions import UnitDecision
from matinee.ecs.events import D6Roll, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few
from matinee.ecs.world import World
from matinee.systems.boxes import WARP, working
from matinee.systems.components import Routing
from matinee.systems.space.components import LONG_AGO, FireControl, Helm, Maneuvers, Motion, Rules
from matinee.systems.space.crippled import is_crippled
from matinee.systems.space.damage_allocation import lose_box
from matinee.systems.space.energy.power import HET_HEXES
from matinee.systems.space.events import HeadingEvent
from matinee.systems.space.impulses import IMPULSES, impulse
from matinee.systems.space.orders import Face, Wait
from matinee.systems.space.phases import SpacePhase

from .steering import halt, halted, heading_refusal, pivot

GAP = 8
FIRST_TIME_BONUS = 2


@event(
    "het",
    game="space",
    told="{unit} makes a high energy turn to heading {heading:heading}"
    "{roll:: breakdown roll {roll}/}{bonus: less {bonus}/}.",
    rule="High energy turn: a ship risks a breakdown on a d6",
)
class HetEvent(HeadingEvent):
    """A unit makes a high energy turn. Only a ship rolls."""

    roll: NotRequired[D6Roll]
    bonus: NotRequired[Few]  # taken off the roll


@event(
    "breakdown",
    game="space",
    told="{unit} breaks down, and is left facing {heading:heading} (roll {roll}).",
    rule="Breakdown: a d6 for the new heading",
)
class BreakdownEvent(HeadingEvent):
    """The high energy turn just before has failed."""

    roll: D6Roll  # for the heading


def het_bonus(world: World, unit: int) -> int:
    first = world.get(unit, Motion).last_het == LONG_AGO
    return FIRST_TIME_BONUS if first and not is_crippled(world, unit) else 0


def breaks_down(world: World, unit: int, roll: int) -> bool:
    return roll - het_bonus(world, unit) >= world.get(unit, Helm).breakdown - world.get(unit, Maneuvers).breakdowns


def het_refusal(world: World, unit: int, impulses_on: int = 0) -> str | None:
    """Say why none may be made on this impulse, or on one soon to come."""
    if not world.get(unit, Maneuvers).hets:
        return f"A high energy turn must be paid for in energy allocation: {HET_HEXES} hexes' worth of warp."
    if not 1 < impulse(world) + impulses_on <= IMPULSES:
        return "A high energy turn cannot be made on impulse 1."
    if world.clock.tick + impulses_on - world.get(unit, Motion).last_het < GAP:
        return f"High energy turns must be {GAP} impulses apart."
    return "A halted ship cannot make a high energy turn." if halted(world, unit, impulses_on) else None


@saved_as("high_energy_turn")
class HighEnergyTurn(UnitDecision[Face | Wait]):
    title = "Make a high energy turn?"
    answered_by = (Face, Wait)

    def candidates(self, world: World) -> Iterable[Face | Wait]:
        return [Wait(), *map(Face, range(6))]

    def refusal(self, world: World, order: Face | Wait) -> str | None:
        return None if isinstance(order, Wait) else heading_refusal(order.heading)

    def obey(self, world: World, order: Face | Wait) -> None:
        if isinstance(order, Wait):
            return
        unit, maneuvers = self.unit, world.get(self.unit, Maneuvers)
        bonus, purpose = het_bonus(world, unit), "High energy turn of {unit}: {risk}"
        roll = world.dice.d6(purpose, unit=unit, risk=lambda: _risk(world, unit))
        fails = breaks_down(world, unit, roll)
        maneuvers.hets -= 1
        world.get(unit, Motion).last_het = world.clock.tick
        pivot(world, unit, order.heading, "het", roll=roll, bonus=bonus)
        if fails:
            _break_down(world, unit)


def _risk(world: World, unit: int) -> str:
    least = next((roll for roll in range(1, 7) if breaks_down(world, unit, roll)), None)
    return f"it breaks down on {least} or more" if least else "no roll breaks it down this time"


def _break_down(world: World, unit: int) -> None:
    roll = world.dice.d6("The heading of {unit} after its breakdown: 1 to 6 are A to F", unit=unit)
    pivot(world, unit, roll - 1, "breakdown", roll=roll)
    halt(world, unit)
    world.get(unit, Maneuvers).breakdowns += 1
    world.get(unit, FireControl).jammed_until = world.clock.tick + world.resource(Rules).breakdown_lockout
    for _ in range(working(world, unit, *WARP) // 5):
        engine = max(WARP, key=lambda box: working(world, unit, box))
        lose_box(world, unit, engine)
        world.emit("internal", unit=unit, dice=None, roll=None, box=engine)
    world.blows.append(Blow(unit, unit, "breakdown", 2, skips=("shield", "armor", "resistance")))


@system("high_energy_turns", SpacePhase.SHIPS_MOVE, asks=HighEnergyTurn)
class HighEnergyTurns(System):
    """A ship that paid for one may snap to any heading, except on impulse 1 or soon after the last."""

    def process(self) -> None:
        world = self.world
        for unit, (maneuvers, _) in world.query(Maneuvers, Motion):
            if maneuvers.hets and not world.has(unit, Routing) and not het_refusal(world, unit):
                world.ask(HighEnergyTurn(world.side_of(unit), unit))
