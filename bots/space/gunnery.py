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
    """Every weapon that could fire at the target now."""
    weapons, found = world.find(unit, Weapons), list[Chance]()
    if weapons is None or is_inert(world, target):
        return found
    # Most are spent or empty, and that is quicker to see than to be told by the rules.
    state, this_turn = world.get(unit, WeaponState), world.clock.tick - impulse(world)
    unfired = (each for each in enumerate(weapons.mounts) if state.last_fired.get(each[0], -1) <= this_turn)
    loaded = [(s, m) for s, m in unfired if m.type in types and (m.type in PHASERS or s in state.tubes)]
    bearing = bearing_of(world, target, seen_by=unit) if loaded else 0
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
        if chance.shot.slot not in shots and can_afford(world, unit, [*shots.values(), chance.shot]):
            shots[chance.shot.slot] = chance.shot
    return Fire(tuple(shots.values()))


@cache
def average(phaser: str, distance: int) -> float:
    return phaser_odds(phaser, distance).average
