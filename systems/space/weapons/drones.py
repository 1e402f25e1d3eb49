"""Drones are launched from racks, and guided all the way by the ship."""

from collections.abc import Callable, Iterable

from matinee.ecs.decisions import Names
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card, Count, Positive, trait
from matinee.ecs.world import World
from matinee.systems.boxes import Boxes, rating
from matinee.systems.space.components import LONG_AGO, FireControl, Plasma, Position, Rules
from matinee.systems.space.impulses import IMPULSES
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Launch, Wait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.unit_names import kind_name
from matinee.systems.wounds import is_inert

from .mounts import (
    Weapons,
    WeaponState,
    fire_control_refusal,
    is_rested,
    mark_fired,
    recycled_by,
    slots_of,
    targets,
)
from .seekers import Seeking, explode, has_arrived, launch, remove

FIGHTERS_GUIDE = 2


@trait("drone", game="space")
class Drone:
    """It is a seeking weapon that its launcher guides."""

    warhead: Count  # It does this much damage.
    endurance: Positive = 96  # It flies for this many impulses.
    guidance_range: Positive = 35  # It can be guided within this many hexes.
    spaces: Positive = 1  # It takes this many spaces on a rack.


def drone_of(world: World, kind: str) -> Drone:
    return world.setting.cards[kind].trait(Drone) or Drone(0)


def stowed(weapons: Weapons, racks: int, spaces: Callable[[str], int]) -> list[list[str]]:
    """List what full racks hold. Special drones go on first, shared among the racks, and then the usual kind."""
    loads = [list(weapons.special_drones[number::racks]) for number in range(racks)]
    for load in loads:
        load += [weapons.drone] * ((weapons.drones_per_rack - sum(map(spaces, load))) // spaces(weapons.drone))
    return loads


def load_racks(world: World, unit: int) -> None:
    if slots := slots_of(world, unit, "drone-rack"):
        weapons, state = world.get(unit, Weapons), world.get(unit, WeaponState)
        loads = stowed(weapons, len(slots), lambda kind: drone_of(world, kind).spaces)
        state.racks, state.reloads = dict(zip(slots, loads, strict=True)), weapons.reloads


def ready_racks(world: World, unit: int) -> dict[int, list[str]]:
    """A rack launches one drone a turn, like any weapon."""
    state, rested = world.get(unit, WeaponState), recycled_by(world)
    return {slot: rack for slot, rack in state.racks.items() if rack and is_rested(state, slot, rested)}


def drones_left(world: World, unit: int) -> int:
    return sum(len(world.get(unit, WeaponState).racks.get(slot, ())) for slot in slots_of(world, unit, "drone-rack"))


def reloads_left(world: World, unit: int) -> int:
    return world.get(unit, WeaponState).reloads if slots_of(world, unit, "drone-rack") else 0


def guides(world: World, ship: int) -> bool:
    """A fighter or a monster needs no lock-on, only to be on the map."""
    control = world.find(ship, FireControl)
    return control.locked_on if control else world.has(ship, Position)


def guidance_refusal(world: World, unit: int, target: int, kind: str) -> str | None:
    """Say why a drone, or a shuttle that flies like one, cannot be sent at this target."""
    if target not in targets(world, unit) or world.has(target, Plasma):
        return "A drone needs an enemy that it can hurt."
    if reason := fire_control_refusal(world, unit):
        return reason
    if not guides(world, unit):
        return "Drones need a lock-on."
    if world.distance(unit, target) > (reach := drone_of(world, kind).guidance_range):
        return f"Drones can be guided only within {reach} hexes."
    in_flight = sum(seeking.launcher == unit for _, (seeking, _) in world.query(Seeking, Drone))
    channels = rating(world, unit, "sensor") if world.has(unit, Boxes) else FIGHTERS_GUIDE
    return "The sensors can guide no more drones." if in_flight >= channels else None


@saved_as("drone_launch")
class DroneLaunch(Offer[Launch]):
    title = "Launch a drone?"
    answered_by = (Launch, Wait)
    equipment = "Drones"
    fitted_with = WeaponState
    alert = "A chance for a drone"
    about = "A drone homes on its target, but the tail swats most that come alone."

    def is_open(self, world: World) -> bool:
        unit = self.unit
        return guides(world, unit) and bool(ready_racks(world, unit)) and not fire_control_refusal(world, unit)

    def choices(self, world: World) -> Iterable[Launch]:
        kinds = sorted({kind for rack in ready_racks(world, self.unit).values() for kind in rack})
        named: list[str | None] = [*kinds] if len(kinds) > 1 else [None]
        return [Launch(target, kind=kind) for target in targets(world, self.unit) for kind in named]

    def objection(self, world: World, order: Launch) -> str | None:
        found = self._drone(world, order)
        return guidance_refusal(world, self.unit, order.target, found[1]) if found else "No rack has that drone ready."

    def carry_out(self, world: World, order: Launch) -> None:
        if found := self._drone(world, order):
            slot, kind = found
            world.get(self.unit, WeaponState).racks[slot].remove(kind)
            mark_fired(world, self.unit, slot)
            launch(world, kind, self.unit, order.target, world.get(self.unit, Weapons).drone_speed)

    def _drone(self, world: World, order: Launch) -> tuple[int, str] | None:
        racks = ((slot, rack) for slot, rack in ready_racks(world, self.unit).items() if order.slot in (None, slot))
        return next(((slot, kind) for slot, rack in racks for kind in rack if order.kind in (None, kind)), None)

    def describe_choice(self, world: World, order: Launch, names: Names) -> str:
        kind = order.kind or next((rack[0] for rack in ready_racks(world, self.unit).values()), "drone")
        return f"Launch a {kind_name(world, kind)}"

    def menu_choices(self, world: World, target: int) -> Iterable[Launch]:
        racks, slots = world.get(self.unit, WeaponState).racks, slots_of(world, self.unit, "drone-rack")
        return [Launch(target, kind=kind) for kind in sorted({kind for slot in slots for kind in racks.get(slot, ())})]

    def unready(self, world: World) -> str | None:
        if drones_left(world, self.unit) and ready_racks(world, self.unit):
            return None
        if drones_left(world, self.unit):
            return "A rack launches one drone a turn, and needs 8 impulses between two."
        if reloads_left(world, self.unit):
            return "The racks are empty. A rack reloads at the end of a turn in which it does not launch."
        return "There is no drone left in a working rack."


@system("drone_racks", SpacePhase.LAUNCH, after="plasma_launchers", asks=DroneLaunch)
class DroneRacks(System):
    def process(self) -> None:
        for unit, (state, _) in self.world.query(WeaponState, Position):
            if any(state.racks.values()):
                DroneLaunch.make(self.world, unit)


@system("reload_racks", SpacePhase.END_OF_TURN, after="continuous_repair")
class ReloadRacks(System):
    """A rack that has not launched for a whole turn takes on two spaces of reloads (FD2.42)."""

    def process(self) -> None:
        world = self.world
        for unit, (state, weapons, _) in world.query(WeaponState, Weapons, Position):
            if state.reloads and not is_inert(world, unit):
                for slot in slots_of(world, unit, "drone-rack"):
                    self._reload(state, weapons, slot)

    def _reload(self, state: WeaponState, weapons: Weapons, slot: int) -> None:
        world, rack = self.world, state.racks.setdefault(slot, [])
        idle_turns = (world.clock.tick - state.last_fired.get(slot, LONG_AGO)) // IMPULSES
        if idle_turns:
            size, pace = drone_of(world, weapons.drone).spaces, world.resource(Rules).reload_spaces
            handled = pace * idle_turns // size - pace * (idle_turns - 1) // size  # A big drone may take several turns.
            room = weapons.drones_per_rack - sum(drone_of(world, kind).spaces for kind in rack)
            loaded = max(0, min(handled, room // size, state.reloads))
            rack += [weapons.drone] * loaded
            state.reloads -= loaded


@system("drone_guidance", SpacePhase.SEEKERS_MOVE, after="retreat", needs=Drone)
class DroneGuidance(System):
    """A drone is lost when its fuel is gone, or when its ship loses lock-on or falls too far behind."""

    def process(self) -> None:
        world = self.world
        for unit, (drone, seeking) in world.query(Drone, Seeking):
            if world.clock.tick - seeking.launched > drone.endurance:
                remove(world, unit, "spent")
            elif not guides(world, seeking.launcher) or world.distance(seeking.launcher, unit) > drone.guidance_range:
                remove(world, unit, "guidance lost")


@system("drone_impact", SpacePhase.IMPACT, after="plasma_impact", needs=Drone)
class DroneImpact(System):
    def process(self) -> None:
        for unit, (drone, seeking, card) in self.world.query(Drone, Seeking, Card):
            if has_arrived(self.world, unit, seeking):
                explode(self.world, unit, card.kind, drone.warhead)
