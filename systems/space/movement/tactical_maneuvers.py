"""A ship at speed 0 may turn on the spot (C5)."""

from bisect import bisect_right
from collections.abc import Iterable

from matinee.ecs.decisions import UnitDecision
from matinee.ecs.events import event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.space.components import Maneuvers, Position
from matinee.systems.space.events import HeadingEvent
from matinee.systems.space.impulses import impulse
from matinee.systems.space.offers import can_act
from matinee.systems.space.orders import Steer, Wait
from matinee.systems.space.phases import SpacePhase

from .steering import STEERING, halted, pivot

EARNED_ON = (2, 8, 16, 24)  # Each maneuver by warp may be made from one of these impulses on.


@event("tactical", game="space", told="{unit} turns on the spot to heading {heading:heading}.")
class TacticalEvent(HeadingEvent):
    """A ship at speed 0 turns on the spot."""


def tacticals_left(world: World, unit: int) -> int:
    """Count the maneuvers that are paid for and not yet made."""
    maneuvers = world.get(unit, Maneuvers)
    return maneuvers.warp_tacticals - maneuvers.warp_tacticals_made + maneuvers.impulse_tactical


def _warp_tactical_ready(world: World, maneuvers: Maneuvers) -> bool:
    return maneuvers.warp_tacticals_made < min(maneuvers.warp_tacticals, bisect_right(EARNED_ON, impulse(world)))


@saved_as("tactical_maneuver")
class TacticalManeuver(UnitDecision[Steer | Wait]):
    title = "Turn on the spot?"
    answered_by = (Steer, Wait)

    def candidates(self, world: World) -> Iterable[Steer | Wait]:
        return [Wait(), Steer.LEFT, Steer.RIGHT]

    def refusal(self, world: World, order: Steer | Wait) -> str | None:
        return None if order in self.candidates(world) else "A tactical maneuver is one turn left or right."

    def obey(self, world: World, order: Steer | Wait) -> None:
        if isinstance(order, Wait):
            return
        maneuvers = world.get(self.unit, Maneuvers)
        if _warp_tactical_ready(world, maneuvers):
            maneuvers.warp_tacticals_made += 1
        else:
            maneuvers.impulse_tactical = False
        pivot(world, self.unit, world.get(self.unit, Position).heading + STEERING[order][0], "tactical")


@system("tactical_maneuvers", SpacePhase.AFTER_MOVEMENT, after="ensnare", asks=TacticalManeuver)
class TacticalManeuvers(System):
    """Tactical maneuvers come after all other movement, one an impulse, and never on impulse 1."""

    def process(self) -> None:
        world = self.world
        for unit, (maneuvers,) in world.query(Maneuvers):
            paid_for = maneuvers.impulse_tactical or (
                maneuvers.warp_tacticals and _warp_tactical_ready(world, maneuvers)
            )
            if paid_for and impulse(world) > 1 and not halted(world, unit) and can_act(world, unit):
                world.ask(TacticalManeuver(world.side_of(unit), unit))
