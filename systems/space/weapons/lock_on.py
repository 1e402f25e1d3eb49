"""A ship's sensors must lock on each turn, or its ranges count double (D6.1)."""

from collections.abc import Iterable
from dataclasses import dataclass

from matinee.ecs.decisions import Names
from matinee.ecs.events import D6Roll, UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.boxes import rating
from matinee.systems.space.components import FireControl
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.wounds import is_inert


@dataclass(frozen=True, slots=True)
class Activate(Order):
    """Switch fire control back on."""


@event(
    "lock_on",
    game="space",
    told="{unit} rolls {roll} and {passed:locks on/fails to lock on}.",
    rule="Lock-on: a d6 of no more than the sensor rating",
)
class LockOnEvent(UnitEvent):
    """A ship rolls for lock-on, after allocation or when fire control is switched back on."""

    roll: D6Roll
    passed: bool


def _roll_for_lock_on(world: World, unit: int) -> None:
    control, needs = world.get(unit, FireControl), rating(world, unit, "sensor")
    roll = world.dice.d6("Lock-on of {unit}: needs {needs} or less", unit=unit, needs=needs)
    control.locked_on = roll <= needs
    world.emit("lock_on", unit=unit, roll=roll, passed=control.locked_on)


@system("lock_on", SpacePhase.ENERGY, after="declare_craft_speeds")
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
    title = "Switch fire control back on?"
    answered_by = (Activate, Wait)
    eagerness = 0.1
    equipment = "Fire control"
    fitted_with = FireControl
    alert = "Fire control is off"
    about = "Switching it on voids a wild weasel, and the sensors roll to lock on again."

    def choices(self, world: World) -> Iterable[Activate]:
        return [Activate()]

    def objection(self, world: World, order: Activate) -> str | None:
        control = world.get(self.unit, FireControl)
        return None if control.powered and not control.active else "Fire control is on already, or has no power."

    def carry_out(self, world: World, order: Activate) -> None:
        world.get(self.unit, FireControl).active = True
        _roll_for_lock_on(world, self.unit)

    def describe_choice(self, world: World, order: Activate, names: Names) -> str:
        return "Switch fire control on"

    def menu_choices(self, world: World, target: int) -> Iterable[Activate]:
        return self.choices(world) if self.is_open(world) else ()


@system("fire_control_switch", SpacePhase.BEAMS, asks=Reactivation)
class FireControlSwitch(System):
    """Fire control that was switched off for a wild weasel can be switched on again, and then rolls anew."""

    def process(self) -> None:
        for unit, (control,) in self.world.query(FireControl):
            if control.powered and not control.active:
                Reactivation.make(self.world, unit)
