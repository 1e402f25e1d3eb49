"""These rules say how ships stand as the battle opens (MXSM1.2)."""

from collections.abc import Iterable

from matinee.ecs.decisions import UnitDecision
from matinee.ecs.events import event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Card
from matinee.ecs.world import World
from matinee.systems.space.energy.lines import LINES
from matinee.systems.space.movement.steering import heading_refusal, pivot
from matinee.systems.space.weapons.drones import load_racks
from matinee.systems.space.weapons.heavy_weapon import HEAVY, Tube
from matinee.systems.space.weapons.mounts import WeaponState, slots_of
from matinee.systems.space.weapons.phasers import capacitor_size
from matinee.systems.space.weapons.tubes import heavy_in

from .components import Arrival, Reserves
from .events import HeadingEvent
from .orders import Face
from .phases import SpacePhase


@event("heading", game="space", told="{unit} starts on heading {heading:heading}.")
class StartingHeadingEvent(HeadingEvent):
    """A side has chosen its ship's starting heading, which replaces the one in `spawn`."""


@saved_as("starting_heading")
class StartingHeading(UnitDecision[Face]):
    title = "Which heading does the ship start on?"
    answered_by = (Face,)

    def candidates(self, world: World) -> Iterable[Face]:
        return map(Face, range(6))

    def refusal(self, world: World, order: Face) -> str | None:
        return heading_refusal(order.heading)

    def obey(self, world: World, order: Face) -> None:
        pivot(world, self.unit, order.heading, "heading")


@system("choose_heading", SpacePhase.SET_UP, asks=StartingHeading)
class ChooseHeading(System):
    def process(self) -> None:
        for unit, (arrival,) in self.world.query(Arrival):
            if arrival.chooses_heading:
                self.world.ask(StartingHeading(self.world.side_of(unit), unit))


@system("weapon_status", SpacePhase.SET_UP, after="stock_bays")
class WeaponStatus(System):
    """Racks are always loaded. From status II the capacitor is full, and slow weapons are partly or fully armed."""

    def process(self) -> None:
        for unit, _ in self.world.query(Card):
            ready_weapons(self.world, unit)


def ready_weapons(world: World, unit: int) -> None:
    if world.has(unit, WeaponState):
        load_racks(world, unit)
    arrival, reserves = world.find(unit, Arrival), world.find(unit, Reserves)
    if not (arrival and reserves):
        return
    if arrival.weapon_status >= 2:
        reserves.capacitor = capacitor_size(world, unit)
    for slot in slots_of(world, unit, *HEAVY):
        if turns := heavy_in(world, unit, slot).turns_at_start(arrival.weapon_status):
            world.get(unit, WeaponState).tubes[slot] = Tube(turns)
    for line in LINES.values():
        line.prepare(world, unit, arrival)
