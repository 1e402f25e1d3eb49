"""Sensor lock-on (D6.1)."""

from ...ecs.space.components import FireControl
from ...ecs.world import System
from ..boxes import rating


class LockOn(System):
    """Each turn, a ship with fire control locks on if a die is no more than its sensor rating."""

    def process(self) -> None:
        for unit, (control,) in self.world.query(FireControl):
            control.locked_on = False
            if control.active:
                roll = self.world.dice.d6()
                control.locked_on = roll <= rating(self.world, unit, "sensor")
                self.world.emit("lock_on", unit=unit, roll=roll, passed=control.locked_on)
