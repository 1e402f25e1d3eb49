"""All seeking weapons are launched, home, and vanish with their target by these rules."""

from dataclasses import dataclass, replace

from matinee.boards import hexes
from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, trait
from matinee.ecs.world import World
from matinee.systems.components import Destroyed
from matinee.systems.space.bearings import strike
from matinee.systems.space.components import Motion, Plasma, Position, Speed, Year
from matinee.systems.space.impulses import IMPULSES
from matinee.systems.space.movement.homing import home_in
from matinee.systems.space.movement.steering import moves_now
from matinee.systems.space.phases import SpacePhase
from matinee.systems.spawning import spawn
from matinee.systems.wounds import is_inert


@saved_as("seeking")
@dataclass(slots=True)
class Seeking:
    target: int
    launcher: int
    launched: int
    travelled: int = 0


@trait("seeker", game="space")
class Seeker:
    """It flies at its target by itself."""

    speed: Speed
    faster: tuple[tuple[Count, Speed], ...] = ()  # Each pair is a year, and its speed from then on.


@event("removed", game="space")
class RemovedEvent(UnitEvent):
    """A seeking weapon, weasel or mine leaves play without being destroyed."""

    reason: str  # impact, spent, guidance lost, target destroyed, target gone, decoyed, voided or detonated


def best_speed(seeker: Seeker, year: int) -> int:
    return max([seeker.speed, *(speed for since, speed in seeker.faster if year >= since)])


def launch(world: World, kind: str, launcher: int, target: int, speed: int | None = None, **about: int) -> int:
    """A seeker starts in its launcher's hex, facing the target."""
    origin, goal = world.get(launcher, Position), world.get(target, Position).at
    position = replace(origin, heading=origin.heading if origin.at == goal else hexes.toward(origin.at, goal))
    seeking = Seeking(target, launcher, launched=world.clock.tick)
    announced = {"at": position.at, "heading": position.heading, "launcher": launcher, "target": target, **about}
    card, side = world.setting.cards[kind], world.side_of(launcher)
    unit = spawn(world, card, side, position, seeking, role="plasma" if card.trait(Plasma) else "drone", **announced)
    world.add(unit, Motion(speed or best_speed(world.get(unit, Seeker), world.resource(Year).number)))
    return unit


def aimed_at(world: World, target: int) -> list[int]:
    return [unit for unit, (seeking,) in world.query(Seeking) if seeking.target == target]


def has_arrived(world: World, unit: int, seeking: Seeking) -> bool:
    return world.has(seeking.target, Position) and world.distance(unit, seeking.target) == 0


def explode(world: World, unit: int, kind: str, warhead: int) -> None:
    """A seeker that reaches a unit in stasis bursts and does nothing."""
    target = world.get(unit, Seeking).target
    hit = not is_inert(world, target)
    world.emit("attack", unit=unit, target=target, weapon=kind, range=0, roll=None, hit=hit, damage=warhead * hit)
    strike(world, unit, target, kind, warhead * hit)
    remove(world, unit, "impact")


def remove(world: World, unit: int, reason: str) -> None:
    world.emit("removed", unit=unit, reason=reason)
    world.delete(unit)
    world.blows = [blow for blow in world.blows if blow.target != unit]


@system("seeker_movement", SpacePhase.SEEKERS_MOVE, after="target_lost", needs=Seeking)
class SeekerMovement(System):
    """A seeker first moves straight ahead, and has one high energy turn in 32 impulses. One that is met stays put."""

    def process(self) -> None:
        world = self.world
        for unit, (seeking, motion) in world.query(Seeking, Motion):
            if moves_now(world, unit, motion) and not has_arrived(world, unit, seeking):
                may_het = seeking.travelled > 0 and world.clock.tick - motion.last_het >= IMPULSES
                home_in(world, unit, world.get(seeking.target, Position).at, may_het=may_het)
                seeking.travelled += 1


@system("target_lost", SpacePhase.SEEKERS_MOVE, SpacePhase.DEATHS, after=("decoy", "weasel_down"), needs=Seeking)
class TargetLost(System):
    """Seekers leave play when their target does, or when it is destroyed and will re-form (MXSM1.447)."""

    def process(self) -> None:
        world = self.world
        for unit, (seeking,) in world.query(Seeking):
            if world.has(unit, Destroyed):
                continue
            if world.has(seeking.target, Destroyed):
                remove(world, unit, "target destroyed")
            elif not world.has(seeking.target, Position):
                remove(world, unit, "target gone")
