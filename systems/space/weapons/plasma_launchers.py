"""A ship's plasma takes three turns to arm, and is then launched as a seeking weapon or fired as a bolt."""

from bisect import bisect_left
from collections.abc import Iterable

from matinee.ecs.decisions import Names
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.space.bearings import bearing_of
from matinee.systems.space.components import Plasma
from matinee.systems.space.energy.lines import Energy
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Arming, Launch, Wait
from matinee.systems.space.phases import SpacePhase

from .heavy_weapon import HeavyWeapon, Tube, add_heavy_weapon
from .mounts import WeaponState, bears, fire_control_refusal, mark_fired, recycling_refusal, slots_of, targets, type_of
from .plasma import strength_after
from .seekers import launch

BOLT_RANGES = (5, 10, 20, 30)  # Each is the far end of a column.
BOLT_HITS_ON = (4, 3, 2, 1)


class PlasmaLauncher(HeavyWeapon):
    """A launcher's name is also that of its torpedo's card."""

    title = "Plasma bolts"
    look = "plasma"
    rule = "a d6 to hit; low is good"
    turns_to_arm = 3
    repair_cost = 10
    about = "Launch it to home on its target, or fire it as a bolt for half the damage."

    def __init__(self, name: str, arming: tuple[int, int, int], hold: int | None) -> None:
        self.name, self.arming, self.hold = name, arming, hold

    def cost(self, world: World, tube: Tube, arming: Arming) -> Energy:
        return Energy(0, self.arming[tube.turns] if tube.turns < self.turns_to_arm else self.hold or 0)

    def arming_refusal(self, tube: Tube, arming: Arming) -> str | None:
        if arming not in self.loads:
            return "A plasma torpedo has no overload and no proximity fuse."
        return f"A {self.name} cannot be held." if self.hold is None and tube.turns == self.turns_to_arm else None

    def turns_at_start(self, weapon_status: int) -> int:
        """One that is free to hold is always loaded, and one that cannot be held never is."""
        if self.hold == 0:
            return self.turns_to_arm
        return min(super().turns_at_start(weapon_status), self.turns_to_arm - (self.hold is None))

    def range_limits(self, tube: Tube) -> tuple[int, int]:
        return 0, BOLT_RANGES[-1]

    def damage_on(self, world: World, tube: Tube, distance: int, effective: int, roll: int) -> int:
        """Only a bolt is rolled for. It has half of the torpedo's strength."""
        plasma = world.setting.cards[self.name].trait(Plasma)
        if plasma is None or effective > BOLT_RANGES[-1] or roll > BOLT_HITS_ON[bisect_left(BOLT_RANGES, effective)]:
            return 0
        return strength_after(plasma, distance) // 2

    def load_of(self, tube: Tube) -> str:
        return "bolt"


LAUNCHERS = {
    launcher.name: launcher
    for launcher in (
        PlasmaLauncher("plasma-f", (1, 1, 3), hold=0),
        PlasmaLauncher("plasma-g", (2, 2, 3), hold=1),
        PlasmaLauncher("plasma-s", (2, 2, 4), hold=2),
        PlasmaLauncher("plasma-r", (2, 2, 5), hold=None),
    )
}


for _before, _launcher in zip(("disruptor", *LAUNCHERS), LAUNCHERS.values(), strict=False):
    add_heavy_weapon(_launcher, after=_before)


def loaded_launchers(world: World, unit: int) -> list[int]:
    tubes = world.get(unit, WeaponState).tubes.items()
    armed = (slot for slot, tube in tubes if tube.turns == PlasmaLauncher.turns_to_arm)
    return [s for s in armed if type_of(world, unit, s) in LAUNCHERS and not recycling_refusal(world, unit, s)]


@saved_as("plasma_launch")
class PlasmaLaunch(Offer[Launch]):
    title = "Launch a plasma torpedo?"
    answered_by = (Launch, Wait)
    eagerness = 0.1
    equipment = "Plasma torpedoes"
    fitted_with = WeaponState
    alert = "A chance for plasma"
    about = "A torpedo homes at speed 32. More seekers in one impulse than the tail can swat will swamp it."

    def choices(self, world: World) -> Iterable[Launch]:
        return [Launch(t, slot) for slot in loaded_launchers(world, self.unit) for t in targets(world, self.unit)]

    def objection(self, world: World, order: Launch) -> str | None:
        if order.target not in targets(world, self.unit) or world.has(order.target, Plasma):
            return "A plasma torpedo needs an enemy that it can hurt."
        if self._launcher(world, order) is None:
            return "No armed launcher has that target in its arc."
        return fire_control_refusal(world, self.unit)

    def carry_out(self, world: World, order: Launch) -> None:
        if (slot := self._launcher(world, order)) is not None:
            del world.get(self.unit, WeaponState).tubes[slot]
            mark_fired(world, self.unit, slot)
            launch(world, type_of(world, self.unit, slot), self.unit, order.target, slot=slot)

    def _launcher(self, world: World, order: Launch) -> int | None:
        bearing = bearing_of(world, order.target, seen_by=self.unit)
        slots = (slot for slot in loaded_launchers(world, self.unit) if order.slot in (None, slot))
        return next((slot for slot in slots if bears(world, self.unit, slot, bearing)), None)

    def describe_choice(self, world: World, order: Launch, names: Names) -> str:
        return "Launch a " + ("plasma torpedo" if order.slot is None else type_of(world, self.unit, order.slot).title())

    def menu_choices(self, world: World, target: int) -> Iterable[Launch]:
        return [Launch(target, slot) for slot in slots_of(world, self.unit, *LAUNCHERS)]


@system("plasma_launchers", SpacePhase.LAUNCH, after="other_launches", needs=WeaponState, asks=PlasmaLaunch)
class PlasmaLaunchers(System):
    def process(self) -> None:
        for unit, (state,) in self.world.query(WeaponState):
            for tube in state.tubes.values():
                if tube.turns == PlasmaLauncher.turns_to_arm:
                    PlasmaLaunch.make(self.world, unit)
                    break
