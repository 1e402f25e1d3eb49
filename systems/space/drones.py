"""Drones: launched from racks, and guided all the way by the ship."""

from collections.abc import Iterable

from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import Drone, FireControl, Plasma, Seeking, Weapons, WeaponState
from ...ecs.space.orders import Launch, Wait
from ...ecs.traits import Card
from ...ecs.world import System, World
from ..boxes import rating
from .seekers import explode, has_arrived, launch, remove
from .weapons import fire_control_refusal, mark_fired, recycling_refusal, slots_of, targets


def ready_rack(world: World, unit: int) -> int | None:
    """A rack launches one drone a turn, like any weapon."""
    load, launched = world.get(unit, Weapons).drones_per_rack, world.get(unit, WeaponState).launched
    racks = (slot for slot in slots_of(world, unit, "drone-rack") if launched.get(slot, 0) < load)
    return next((slot for slot in racks if not recycling_refusal(world, unit, slot)), None)


def guides(world: World, ship: int) -> bool:
    control = world.find(ship, FireControl)
    return control is not None and control.locked_on


@saved_as("drone_launch")
class DroneLaunch(UnitDecision[Launch | Wait]):
    answered_by = (Launch, Wait)

    def candidates(self, world: World) -> Iterable[Launch | Wait]:
        return [Wait(), *map(Launch, targets(world, self.unit))]

    def refusal(self, world: World, order: Launch | Wait) -> str | None:
        if isinstance(order, Wait):
            return None
        if order.target not in targets(world, self.unit) or world.has(order.target, Plasma):
            return "A drone needs an enemy that it can hurt."
        drone = world.setting.cards[world.get(self.unit, Weapons).drone].trait(Drone)
        if drone and world.distance(self.unit, order.target) > drone.guidance_range:
            return f"Drones can be guided only within {drone.guidance_range} hexes."
        in_flight = sum(seeking.launcher == self.unit for _, (seeking, _) in world.query(Seeking, Drone))
        if in_flight >= rating(world, self.unit, "sensor"):
            return "The sensors can guide no more drones."
        return None

    def obey(self, world: World, order: Launch | Wait) -> None:
        rack = ready_rack(world, self.unit)
        if isinstance(order, Launch) and rack is not None:
            launched = world.get(self.unit, WeaponState).launched
            launched[rack] = launched.get(rack, 0) + 1
            mark_fired(world, self.unit, rack)
            launch(world, world.get(self.unit, Weapons).drone, self.unit, order.target)
            offer_launch(world, self.unit)


def offer_launch(world: World, unit: int) -> None:
    loaded = ready_rack(world, unit) is not None
    if loaded and guides(world, unit) and not fire_control_refusal(world, unit) and targets(world, unit):
        world.ask(DroneLaunch(world.side_of(unit), unit))


class DroneRacks(System):
    def process(self) -> None:
        for unit, _ in self.world.query(Weapons):
            offer_launch(self.world, unit)


class DroneGuidance(System):
    """A drone is lost when its fuel is gone, or when its ship loses lock-on or falls too far behind."""

    def process(self) -> None:
        world = self.world
        for unit, (drone, seeking) in world.query(Drone, Seeking):
            if world.clock.tick - seeking.launched > drone.endurance:
                remove(world, unit, "spent")
            elif not guides(world, seeking.launcher) or world.distance(seeking.launcher, unit) > drone.guidance_range:
                remove(world, unit, "guidance lost")


class DroneImpact(System):
    def process(self) -> None:
        for unit, (drone, seeking, card) in self.world.query(Drone, Seeking, Card):
            if has_arrived(self.world, unit, seeking):
                explode(self.world, unit, card.kind, drone.warhead)
