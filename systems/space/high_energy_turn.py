"""A ship's high energy turn, and the breakdown that it risks (C6)."""

from collections.abc import Iterable

from ...ecs.components import Blow, Routing
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import LONG_AGO, FireControl, Helm, Maneuvers, Motion, Rules
from ...ecs.space.orders import Face, Wait
from ...ecs.world import System, World
from ..boxes import WARP, working
from .crippled import is_crippled
from .damage_allocation import lose_box
from .impulses import IMPULSES, impulse
from .movement import halt, halted, heading_refusal, pivot
from .power import HET_HEXES

GAP, FIRST_TIME_BONUS = 8, 2


def het_bonus(world: World, unit: int) -> int:
    first = world.get(unit, Motion).last_het == LONG_AGO
    return FIRST_TIME_BONUS if first and not is_crippled(world, unit) else 0


def breaks_down(world: World, unit: int, roll: int) -> bool:
    return roll - het_bonus(world, unit) >= world.get(unit, Helm).breakdown - world.get(unit, Maneuvers).breakdowns


def het_refusal(world: World, unit: int, impulses_on: int = 0) -> str | None:
    """Why none may be made on this impulse, or on one soon to come."""
    if not world.get(unit, Maneuvers).hets:
        return f"A high energy turn must be paid for in energy allocation: {HET_HEXES} hexes' worth of warp."
    if not 1 < impulse(world) + impulses_on <= IMPULSES:
        return "A high energy turn cannot be made on impulse 1."
    if world.clock.tick + impulses_on - world.get(unit, Motion).last_het < GAP:
        return f"High energy turns must be {GAP} impulses apart."
    return "A halted ship cannot make a high energy turn." if halted(world, unit, impulses_on) else None


@saved_as("high_energy_turn")
class HighEnergyTurn(UnitDecision[Face | Wait]):
    answered_by = (Face, Wait)

    def candidates(self, world: World) -> Iterable[Face | Wait]:
        return [Wait(), *map(Face, range(6))]

    def refusal(self, world: World, order: Face | Wait) -> str | None:
        return None if isinstance(order, Wait) else heading_refusal(order.heading)

    def obey(self, world: World, order: Face | Wait) -> None:
        if isinstance(order, Wait):
            return
        unit, maneuvers = self.unit, world.get(self.unit, Maneuvers)
        roll, bonus = world.dice.d6(), het_bonus(world, unit)
        fails = breaks_down(world, unit, roll)
        maneuvers.hets -= 1
        world.get(unit, Motion).last_het = world.clock.tick
        pivot(world, unit, order.heading, "het", roll=roll, bonus=bonus)
        if fails:
            _break_down(world, unit)


def _break_down(world: World, unit: int) -> None:
    roll = world.dice.d6()
    pivot(world, unit, roll - 1, "breakdown", roll=roll)
    halt(world, unit)
    world.get(unit, Maneuvers).breakdowns += 1
    world.get(unit, FireControl).jammed_until = world.clock.tick + world.resource(Rules).breakdown_lockout
    for _ in range(working(world, unit, *WARP) // 5):
        engine = max(WARP, key=lambda box: working(world, unit, box))
        lose_box(world, unit, engine)
        world.emit("internal", unit=unit, dice=None, roll=None, box=engine)
    world.blows.append(Blow(unit, unit, "breakdown", 2, skips=("shield", "armor", "resistance")))


class HighEnergyTurns(System):
    """A ship that paid for one may snap to any heading, except on impulse 1 or soon after the last."""

    def process(self) -> None:
        world = self.world
        for unit, (maneuvers, _) in world.query(Maneuvers, Motion):
            if maneuvers.hets and not world.has(unit, Routing) and not het_refusal(world, unit):
                world.ask(HighEnergyTurn(world.side_of(unit), unit))
