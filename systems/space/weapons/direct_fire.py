"""Direct fire is declared and then resolved. All of an impulse's shots are rolled before any damage is marked."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from matinee.ecs.decisions import UnitDecision
from matinee.ecs.orders import Order
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.space.bearings import bearing_of
from matinee.systems.space.components import Plasma, Position, Reserves
from matinee.systems.space.devices.webs import web_between
from matinee.systems.space.energy.batteries import battery_charge, draw_on_batteries
from matinee.systems.space.energy.lines import exact
from matinee.systems.space.phases import SpacePhase

from .heavy_weapon import GUNS, HEAVY
from .mounts import (
    Shot,
    Weapons,
    WeaponState,
    bears,
    effective_range,
    fire_control_refusal,
    guns_of,
    is_rested,
    is_working,
    mark_fired,
    recycled_by,
    recycling_refusal,
    slots_of,
    targets,
    type_of,
)
from .phasers import PHASERS, fire_phaser
from .tubes import fire_tube, tube_of, tube_refusal


@dataclass(frozen=True, slots=True)
class Fire(Order):
    shots: tuple[Shot, ...] = ()


def fired_as(world: World, unit: int, shot: Shot) -> str:
    return "ph-3" if shot.low_power else type_of(world, unit, shot.slot)


def phaser_energy(world: World, unit: int, shots: Iterable[Shot]) -> float:
    return sum(PHASERS[kind].energy for shot in shots if (kind := fired_as(world, unit, shot)) in PHASERS)


def can_afford(world: World, unit: int, shots: Iterable[Shot]) -> bool:
    """Phasers draw on the capacitor and then the batteries. A shuttle's need neither."""
    reserves = world.find(unit, Reserves)
    if reserves is None:
        return True
    short = exact(phaser_energy(world, unit, shots) - reserves.capacitor)
    return short <= 0 or short <= battery_charge(world, unit)


def shot_refusal(world: World, unit: int, shot: Shot) -> str | None:
    if not is_working(world, unit, shot.slot, GUNS):
        return f"Slot {shot.slot} is not a working direct-fire weapon."
    if shot.target not in targets(world, unit):
        return "That is not an enemy that can be hurt."
    if reason := recycling_refusal(world, unit, shot.slot):
        return reason
    if not bears(world, unit, shot.slot, bearing_of(world, shot.target, seen_by=unit)):
        return "The target is outside that weapon's arc."
    if web_between(world, unit, shot.target):
        return "A web is in the line of fire."
    return range_refusal(world, unit, shot, world.distance(unit, shot.target))


def range_refusal(world: World, unit: int, shot: Shot, distance: int) -> str | None:
    """Say why a weapon that has a clear line of fire still cannot hurt its target from there."""
    mount = world.get(unit, Weapons).mounts[shot.slot]
    if mount.range is not None and distance > mount.range:
        return "The target is out of range."
    if mount.type in PHASERS:
        return "The target is out of range." if distance > PHASERS[fired_as(world, unit, shot)].ranges[-1] else None
    if shot.low_power:
        return "Only a phaser can fire as a Ph-3."
    if world.has(shot.target, Plasma):
        return "Only phasers weaken plasma."
    return tube_refusal(HEAVY[mount.type], tube_of(world, unit, shot.slot), distance)


def can_fire(world: World, unit: int) -> bool:
    """Tell whether there is anything to declare."""
    state, rested = world.find(unit, WeaponState), recycled_by(world)
    if state is None:
        return False
    for slot, _ in guns_of(world, unit):
        if is_rested(state, slot, rested):
            return bool(targets(world, unit)) and not fire_control_refusal(world, unit)
    return False


@saved_as("firing")
class Firing(UnitDecision[Fire]):
    title = "Fire?"
    answered_by = (Fire,)

    def candidates(self, world: World) -> Iterable[Fire]:
        """List holding fire, and each single shot. Any set of shots from different weapons is an order too."""
        yield Fire()
        for slot in slots_of(world, self.unit):
            yield from (Fire((Shot(slot, target),)) for target in targets(world, self.unit))

    def refusal(self, world: World, order: Fire) -> str | None:
        if not order.shots:
            return None
        if len({shot.slot for shot in order.shots}) < len(order.shots):
            return "A weapon fires only one shot."
        for shot in order.shots:
            if reason := shot_refusal(world, self.unit, shot):
                return reason
        return None if can_afford(world, self.unit, order.shots) else "The phasers have too little energy."

    def random(self, world: World, rng: Random) -> Fire:
        shots: list[Shot] = []
        enemies = targets(world, self.unit)
        for slot in slots_of(world, self.unit):
            shot = Shot(slot, rng.choice(enemies), low_power=rng.random() < 0.1)
            if rng.random() < 0.5 and not self.refusal(world, Fire((*shots, shot))):
                shots.append(shot)
        return Fire(tuple(shots))

    def obey(self, world: World, order: Fire) -> None:
        world.get(self.unit, WeaponState).declared = order.shots


@system("declare_fire", SpacePhase.DIRECT_FIRE, asks=Firing)
class DeclareFire(System):
    def process(self) -> None:
        world = self.world
        for unit, _ in world.query(Weapons, Position):
            if can_fire(world, unit):
                world.ask(Firing(world.side_of(unit), unit))


@system("resolve_fire", SpacePhase.DIRECT_FIRE, after="declare_fire")
class ResolveFire(System):
    def process(self) -> None:
        world = self.world
        for unit, (state,) in world.query(WeaponState):
            for shot in state.declared:
                mark_fired(world, unit, shot.slot)
                kind, effective = fired_as(world, unit, shot), effective_range(world, unit, shot.target)
                if kind in HEAVY:
                    fire_tube(world, unit, shot.slot, shot.target, HEAVY[kind], state.tubes.pop(shot.slot), effective)
                else:
                    self._draw(unit, PHASERS[kind].energy)
                    fire_phaser(world, unit, shot.slot, shot.target, kind, effective, name=kind)
            state.declared = ()

    def _draw(self, unit: int, energy: float) -> None:
        if reserves := self.world.find(unit, Reserves):
            draw_on_batteries(self.world, unit, max(0, energy - reserves.capacitor))
            reserves.capacitor = max(0, exact(reserves.capacitor - energy))
