"""A bot lists the shots that are open to a ship, with the odds of each."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache

from matinee.boards import hexes
from matinee.ecs.world import World
from matinee.systems.components import InStasis
from matinee.systems.sides import enemies_of
from matinee.systems.space.bearings import bearing_of
from matinee.systems.space.devices.webs import web_between
from matinee.systems.space.weapons.direct_fire import Fire, can_afford, range_refusal
from matinee.systems.space.weapons.heavy_weapon import GUNS, HeavyWeapon, Tube
from matinee.systems.space.weapons.mounts import Shot, WeaponState, guns_of, is_rested, recycled_by, targets
from matinee.systems.space.weapons.odds import FACES, Odds, phaser_odds, shot_odds
from matinee.systems.space.weapons.phasers import PHASERS


@dataclass(slots=True)
class OpenShot:
    slot: int
    target: int
    weapon: str
    average: float
    most: int

    @property
    def shot(self) -> Shot:
        return Shot(self.slot, self.target)


def nearest_enemy(world: World, unit: int) -> int:
    """One that is in stasis comes last, since nothing can be done to it."""
    enemies = enemies_of(world, unit)
    if len(enemies) == 1:
        return enemies[0]
    return min(enemies, key=lambda other: (world.has(other, InStasis), world.distance(unit, other)))


def open_shots(world: World, unit: int, target: int, types: Container[str] = GUNS) -> list[OpenShot]:
    """List every weapon that could fire at the target now, less phasers that would do next to nothing."""
    state, found = world.find(unit, WeaponState), list[OpenShot]()
    if state is None:
        return found
    distance, rested = world.distance(unit, target), recycled_by(world)
    phasers = _phasers_that_reach(distance)
    loaded = [
        (slot, mount)
        for slot, mount in guns_of(world, unit)
        if (mount.type in phasers or slot in state.tubes) and mount.type in types and is_rested(state, slot, rested)
    ]
    if not loaded or target not in targets(world, unit) or web_between(world, unit, target):
        return found
    bearing = bearing_of(world, target, seen_by=unit)
    alike: dict[object, Odds | None] = {}
    for slot, mount in loaded:
        if bearing not in hexes.arc(mount.arc):
            continue
        tube = state.tubes.get(slot)
        kind = mount.type, mount.range, tube and (tube.turns, tube.overload, tube.proximity)
        if kind not in alike:
            shot = Shot(slot, target)
            alike[kind] = None if range_refusal(world, unit, shot, distance) else shot_odds(world, unit, shot)
        if odds := alike[kind]:
            found.append(OpenShot(slot, target, mount.type, odds.average, odds.most))
    return found


def volley(world: World, unit: int, wanted: Iterable[OpenShot]) -> Fire:
    """Order as many of these shots as there is energy for, with each weapon once."""
    shots: dict[int, Shot] = {}
    for option in wanted:
        shots.setdefault(option.slot, option.shot)
    if can_afford(world, unit, shots.values()):
        return Fire(tuple(shots.values()))
    paid: list[Shot] = []
    for shot in shots.values():
        if can_afford(world, unit, [*paid, shot]):
            paid.append(shot)
    return Fire(tuple(paid))


@cache
def _phasers_that_reach(distance: int) -> frozenset[str]:
    return frozenset(phaser for phaser in PHASERS if phaser_average(phaser, distance) >= 1)


@cache
def phaser_average(phaser: str, distance: int) -> float:
    return phaser_odds(phaser, distance).average


def average_at_best_range(world: World, weapon: HeavyWeapon) -> float:
    tube, distance = Tube(weapon.turns_to_arm), weapon.best_range
    return Odds(tuple(weapon.damage_on(world, tube, distance, distance, roll) for roll in FACES)).average
