"""What all seeking weapons do: launch, home and vanish with their target."""

from dataclasses import replace

from ...ecs.components import Destroyed
from ...ecs.space import hexes
from ...ecs.space.components import Motion, Plasma, Position, Seeker, Seeking, Year
from ...ecs.world import System, World
from ..spawning import spawn
from ..wounds import is_inert
from .bearings import strike
from .homing import home_in
from .impulses import IMPULSES
from .movement import moves_now


def best_speed(seeker: Seeker, year: int) -> int:
    return max([seeker.speed, *(speed for since, speed in seeker.faster if year >= since)])


def launch(world: World, kind: str, launcher: int, target: int, speed: int | None = None, **about: int) -> int:
    """It starts in its launcher's hex, facing the target."""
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
    """On a stasis field it bursts for nothing."""
    target = world.get(unit, Seeking).target
    hit = not is_inert(world, target)
    world.emit("attack", unit=unit, target=target, weapon=kind, range=0, roll=None, hit=hit, damage=warhead * hit)
    strike(world, unit, target, kind, warhead * hit)
    remove(world, unit, "impact")


def remove(world: World, unit: int, reason: str) -> None:
    world.emit("removed", unit=unit, reason=reason)
    world.delete(unit)
    world.blows = [blow for blow in world.blows if blow.target != unit]


class SeekerMovement(System):
    """The first move is straight ahead, and one HET is allowed in 32 impulses. One that is met holds its hex."""

    needs = Seeking

    def process(self) -> None:
        world = self.world
        for unit, (seeking, motion) in world.query(Seeking, Motion):
            if moves_now(world, unit, motion) and not has_arrived(world, unit, seeking):
                may_het = seeking.travelled > 0 and world.clock.tick - motion.last_het >= IMPULSES
                home_in(world, unit, world.get(seeking.target, Position).at, may_het=may_het)
                seeking.travelled += 1


class TargetLost(System):
    """Seekers leave play when their target does, or when it is destroyed and will re-form (MXSM1.447)."""

    needs = Seeking

    def process(self) -> None:
        world = self.world
        for unit, (seeking,) in world.query(Seeking):
            if world.has(unit, Destroyed):
                continue
            if world.has(seeking.target, Destroyed):
                remove(world, unit, "target destroyed")
            elif not world.has(seeking.target, Position):
                remove(world, unit, "target gone")
