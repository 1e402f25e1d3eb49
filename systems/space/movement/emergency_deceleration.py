"""A ship can stop dead, and throw the energy saved into its shields (C8)."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from matinee.ecs.decisions import UnitDecision
from matinee.ecs.events import UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count
from matinee.ecs.world import World
from matinee.systems.events import Direction
from matinee.systems.shield import ShieldState, shield_boxes
from matinee.systems.space.components import Helm, Motion, Starship
from matinee.systems.space.impulses import IMPULSES
from matinee.systems.space.offers import can_act
from matinee.systems.space.orders import Wait
from matinee.systems.space.phases import SpacePhase

from .speed_changes import hexes_left
from .steering import halt

DELAY = 2


@dataclass(frozen=True, slots=True)
class Brake(Order):
    """Announce emergency deceleration. The energy saved reinforces one shield or, with None, all of them."""

    shield: int | None = None


@saved_as("braking")
@dataclass(slots=True)
class Braking:
    stops_at: int
    shield: int | None  # This shield is to be reinforced, or all of them if it is None.


@event("braking", game="space", told="{unit} begins an emergency deceleration.")
class BrakingEvent(UnitEvent):
    """A ship announces an emergency deceleration."""


@event("stopped", game="space", told="{unit} stops, and puts {energy} energy into its shields.")
class StoppedEvent(UnitEvent):
    """The ship stops, two impulses later."""

    energy: Count  # saved for reinforcement
    facing: Direction | None  # null for general reinforcement


def may_brake(world: World, unit: int) -> bool:
    return bool(world.get(unit, Motion).speed) and world.has(unit, Starship) and not world.has(unit, Braking)


@saved_as("deceleration")
class Deceleration(UnitDecision[Brake | Wait]):
    title = "Make an emergency deceleration?"
    answered_by = (Brake, Wait)

    def candidates(self, world: World) -> Iterable[Brake | Wait]:
        return [Wait(), Brake(), *map(Brake, range(6))]

    def refusal(self, world: World, order: Brake | Wait) -> str | None:
        if isinstance(order, Wait) or order.shield is None:
            return None
        up = order.shield in range(6) and shield_boxes(world, self.unit, order.shield)
        return None if up else "Only a shield that is up can be reinforced."

    def random(self, world: World, rng: Random) -> Brake | Wait:
        """This is asked on every impulse, so an even draw would stop the ship at the start of every turn."""
        return super().random(world, rng) if rng.random() < 1 / IMPULSES / 2 else Wait()

    def obey(self, world: World, order: Brake | Wait) -> None:
        if isinstance(order, Brake):
            world.add(self.unit, Braking(world.clock.tick + DELAY, order.shield))
            world.emit("braking", unit=self.unit)


@system("announce_deceleration", SpacePhase.DECELERATION, asks=Deceleration)
class AnnounceDeceleration(System):
    def process(self) -> None:
        for unit, _ in self.world.query(Starship, Motion):
            if may_brake(self.world, unit) and can_act(self.world, unit):
                self.world.ask(Deceleration(self.world.side_of(unit), unit))


@system("emergency_deceleration", SpacePhase.AFTER_MOVEMENT, after="tactical_maneuvers", needs=Braking)
class EmergencyDeceleration(System):
    """Two impulses after it is announced, the ship stops and half its unspent movement energy is reinforcement."""

    def process(self) -> None:
        world = self.world
        for unit, (braking, helm) in world.query(Braking, Helm):
            if world.clock.tick < braking.stops_at:
                continue
            energy = int(hexes_left(world, unit) * helm.move_cost / 2)
            shields = world.get(unit, ShieldState)
            if braking.shield is not None and shield_boxes(world, unit, braking.shield):
                shields.specific[braking.shield] += energy
            elif shields.limit != 0:
                shields.general += energy // 2
            halt(world, unit)
            world.discard(unit, Braking)
            world.emit("stopped", unit=unit, energy=energy, facing=braking.shield)
