"""Sensor lock-on (D6.1)."""

from collections.abc import Iterable

from ...ecs.names import saved_as
from ...ecs.space.components import FireControl
from ...ecs.space.orders import Activate, Wait
from ...ecs.world import System, World
from ..boxes import rating
from ..wounds import is_inert
from .offers import Offer


def _roll_for_lock_on(world: World, unit: int) -> None:
    control, roll = world.get(unit, FireControl), world.dice.d6()
    control.locked_on = roll <= rating(world, unit, "sensor")
    world.emit("lock_on", unit=unit, roll=roll, passed=control.locked_on)


class LockOn(System):
    """Each turn, a ship with fire control locks on if a die is no more than its sensor rating."""

    def process(self) -> None:
        for unit, (control,) in self.world.query(FireControl):
            if is_inert(self.world, unit):
                continue
            control.locked_on = False
            if control.active:
                _roll_for_lock_on(self.world, unit)


@saved_as("reactivation")
class Reactivation(Offer[Activate]):
    answered_by = (Activate, Wait)
    eagerness = 0.1

    def choices(self, world: World) -> Iterable[Activate]:
        return [Activate()]

    def objection(self, world: World, order: Activate) -> str | None:
        control = world.get(self.unit, FireControl)
        return None if control.powered and not control.active else "Fire control is on already, or has no power."

    def carry_out(self, world: World, order: Activate) -> None:
        world.get(self.unit, FireControl).active = True
        _roll_for_lock_on(world, self.unit)


class FireControlSwitch(System):
    """Fire control that was switched off for a wild weasel can be switched on again, and then rolls anew."""

    def process(self) -> None:
        for unit, (control,) in self.world.query(FireControl):
            if control.powered and not control.active:
                Reactivation.make(self.world, unit)
