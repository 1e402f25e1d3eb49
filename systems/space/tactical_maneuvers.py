"""Turning on the spot at speed 0 (C5)."""

from bisect import bisect_right
from collections.abc import Iterable

from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import Maneuvers, Position
from ...ecs.space.orders import Steer, Wait
from ...ecs.world import System, World
from .impulses import impulse
from .movement import STEERING, halted, pivot
from .offers import can_act

EARNED_ON = (2, 8, 16, 24)  # the impulses from which each one by warp may be made


def tacticals_left(world: World, unit: int) -> int:
    """Those paid for and not yet made."""
    maneuvers = world.get(unit, Maneuvers)
    return maneuvers.warp_tacticals - maneuvers.warp_tacticals_made + maneuvers.impulse_tactical


def _warp_tactical_ready(world: World, maneuvers: Maneuvers) -> bool:
    return maneuvers.warp_tacticals_made < min(maneuvers.warp_tacticals, bisect_right(EARNED_ON, impulse(world)))


@saved_as("tactical_maneuver")
class TacticalManeuver(UnitDecision[Steer | Wait]):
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


class TacticalManeuvers(System):
    """They come after all other movement, one an impulse, and never on impulse 1."""

    def process(self) -> None:
        world = self.world
        for unit, (maneuvers,) in world.query(Maneuvers):
            paid_for = maneuvers.impulse_tactical or (
                maneuvers.warp_tacticals and _warp_tactical_ready(world, maneuvers)
            )
            if paid_for and impulse(world) > 1 and not halted(world, unit) and can_act(world, unit):
                world.ask(TacticalManeuver(world.side_of(unit), unit))
