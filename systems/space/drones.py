"""Drones: launched from racks, and guided all the way by the ship."""

from collections.abc import Iterable

from ...ecs.components import Boxes
from ...ecs.names import saved_as
from ...ecs.space.components import Drone, FireControl, Plasma, Position, Seeking, Weapons, WeaponState
from ...ecs.space.orders import Launch, Wait
from ...ecs.traits import Card
from ...ecs.world import System, World
from ..boxes import rating
from .offers import Offer
from .seekers import explode, has_arrived, launch, remove
from .weapons import fire_control_refusal, mark_fired, recycling_refusal, slots_of, targets

FIGHTERS_GUIDE = 2


def drone_of(world: World, kind: str) -> Drone:
    return world.setting.cards[kind].trait(Drone) or Drone(0)


def load_racks(world: World, unit: int) -> None:
    """Special drones go on first, shared among the racks, and then the usual kind. Reloads wait behind them."""
    slots = slots_of(world, unit, "drone-rack")
    if not slots:
        return
    weapons = world.get(unit, Weapons)
    racks = {slot: list(weapons.special_drones[number :: len(slots)]) for number, slot in enumerate(slots)}
    for number, rack in enumerate(racks.values()):
        room = weapons.drones_per_rack - sum(drone_of(world, kind).spaces for kind in rack)
        reloads = len(range(number, weapons.reloads, len(slots)))
        rack += [weapons.drone] * (room // drone_of(world, weapons.drone).spaces + reloads)
    world.get(unit, WeaponState).racks = racks


def ready_racks(world: World, unit: int) -> dict[int, list[str]]:
    """A rack launches one drone a turn, like any weapon."""
    state = world.get(unit, WeaponState)
    return {
        slot: rack
        for slot, rack in state.racks.items()
        if rack and slot not in state.destroyed and not recycling_refusal(world, unit, slot)
    }


def guides(world: World, ship: int) -> bool:
    """A fighter or a monster needs no lock-on, only to be on the map."""
    control = world.find(ship, FireControl)
    return control.locked_on if control else world.has(ship, Position)


def guidance_refusal(world: World, unit: int, target: int, kind: str) -> str | None:
    """Why a drone, or a shuttle that flies like one, cannot be sent at this target."""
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
    answered_by = (Launch, Wait)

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


class DroneRacks(System):
    def process(self) -> None:
        for unit, (state, _) in self.world.query(WeaponState, Position):
            if any(state.racks.values()):
                DroneLaunch.make(self.world, unit)


class DroneGuidance(System):
    """A drone is lost when its fuel is gone, or when its ship loses lock-on or falls too far behind."""

    needs = Drone

    def process(self) -> None:
        world = self.world
        for unit, (drone, seeking) in world.query(Drone, Seeking):
            if world.clock.tick - seeking.launched > drone.endurance:
                remove(world, unit, "spent")
            elif not guides(world, seeking.launcher) or world.distance(seeking.launcher, unit) > drone.guidance_range:
                remove(world, unit, "guidance lost")


class DroneImpact(System):
    needs = Drone

    def process(self) -> None:
        for unit, (drone, seeking, card) in self.world.query(Drone, Seeking, Card):
            if has_arrived(self.world, unit, seeking):
                explode(self.world, unit, card.kind, drone.warhead)
