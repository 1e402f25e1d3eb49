"""Stopping dead, and throwing the energy saved into the shields (C8)."""

from collections.abc import Iterable
from random import Random

from ...ecs.components import ShieldState
from ...ecs.names import saved_as
from ...ecs.orders import UnitDecision
from ...ecs.space.components import Braking, Helm, Motion, Starship
from ...ecs.space.orders import Brake, Wait
from ...ecs.world import System, World
from ..shield import shield_boxes
from .impulses import IMPULSES
from .movement import halt
from .offers import can_act
from .speed_changes import hexes_left

DELAY = 2


def may_brake(world: World, unit: int) -> bool:
    return bool(world.get(unit, Motion).speed) and world.has(unit, Starship) and not world.has(unit, Braking)


@saved_as("deceleration")
class Deceleration(UnitDecision[Brake | Wait]):
    answered_by = (Brake, Wait)

    def candidates(self, world: World) -> Iterable[Brake | Wait]:
        return [Wait(), Brake(), *map(Brake, range(6))]

    def refusal(self, world: World, order: Brake | Wait) -> str | None:
        if isinstance(order, Wait) or order.shield is None:
            return None
        up = order.shield in range(6) and shield_boxes(world, self.unit, order.shield)
        return None if up else "Only a shield that is up can be reinforced."

    def random(self, world: World, rng: Random) -> Brake | Wait:
        """Asked on every impulse, so an even draw would stop the ship at the start of every turn."""
        return super().random(world, rng) if rng.random() < 1 / IMPULSES / 2 else Wait()

    def obey(self, world: World, order: Brake | Wait) -> None:
        if isinstance(order, Brake):
            world.add(self.unit, Braking(world.clock.tick + DELAY, order.shield))
            world.emit("braking", unit=self.unit)


class AnnounceDeceleration(System):
    def process(self) -> None:
        for unit, _ in self.world.query(Starship, Motion):
            if may_brake(self.world, unit) and can_act(self.world, unit):
                self.world.ask(Deceleration(self.world.side_of(unit), unit))


class EmergencyDeceleration(System):
    """Two impulses after it is announced, the ship stops and half its unspent movement energy is reinforcement."""

    needs = Braking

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
