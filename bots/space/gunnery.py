"""What a captain knows about the shots open to the ship."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache

from ...ecs.components import Expendable, Side
from ...ecs.space import hexes
from ...ecs.space.components import Weapons, WeaponState
from ...ecs.space.orders import Fire, Shot
from ...ecs.world import World
from ...systems.space.bearings import bearing_of
from ...systems.space.direct_fire import GUNS, can_afford, shot_refusal
from ...systems.space.impulses import impulse
from ...systems.space.odds import Odds, phaser_odds, shot_odds
from ...systems.space.phasers import PHASERS
from ...systems.space.weapons import recycling_refusal
from ...systems.wounds import is_inert


@dataclass(frozen=True)
class Chance:
    shot: Shot
    weapon: str
    average: float
    most: int


def nearest_enemy(world: World, unit: int) -> int:
    """The nearest that matters to victory, whole or in bones."""
    own = world.get(unit, Side).name
    enemies = [other for other, (side,) in world.query(Side) if side.name != own and not world.has(other, Expendable)]
    return enemies[0] if len(enemies) == 1 else min(enemies, key=lambda other: world.distance(unit, other))


def chances(world: World, unit: int, target: int, types: Container[str] = GUNS) -> list[Chance]:
    """Every weapon that could fire at the target now, less phasers that would do next to nothing."""
    weapons, found = world.find(unit, Weapons), list[Chance]()
    if weapons is None:
        return found
    # Most are spent, empty or too far, and that is quicker to see than to be told by the rules.
    state, this_turn = world.get(unit, WeaponState), world.clock.tick - impulse(world)
    fired, phasers = state.last_fired, _phasers_that_reach(world.distance(unit, target))
    loaded = [
        (slot, mount)
        for slot, mount in enumerate(weapons.mounts)
        if fired.get(slot, -1) <= this_turn and (mount.type in phasers or slot in state.tubes) and mount.type in types
    ]
    if not loaded or is_inert(world, target):
        return found
    bearing = bearing_of(world, target, seen_by=unit)
    alike: dict[object, Odds | None] = {}
    for slot, mount in loaded:
        if bearing not in hexes.arc(mount.arc) or slot in state.destroyed or recycling_refusal(world, unit, slot):
            continue
        shot, kind = Shot(slot, target), (mount.type, mount.range) if mount.type in PHASERS else slot
        if kind not in alike:
            alike[kind] = None if shot_refusal(world, unit, shot) else shot_odds(world, unit, shot)
        if odds := alike[kind]:
            found.append(Chance(shot, mount.type, odds.average, odds.most))
    return found


def volley(world: World, unit: int, wanted: Iterable[Chance]) -> Fire:
    """As many of these shots as there is energy for, each weapon once."""
    shots: dict[int, Shot] = {}
    for chance in wanted:
        shots.setdefault(chance.shot.slot, chance.shot)
    if can_afford(world, unit, shots.values()):
        return Fire(tuple(shots.values()))
    paid: list[Shot] = []
    for shot in shots.values():
        if can_afford(world, unit, [*paid, shot]):
            paid.append(shot)
    return Fire(tuple(paid))


@cache
def _phasers_that_reach(distance: int) -> frozenset[str]:
    return frozenset(phaser for phaser in PHASERS if average(phaser, distance) >= 1)


@cache
def average(phaser: str, distance: int) -> float:
    return phaser_odds(phaser, distance).average
