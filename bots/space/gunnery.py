"""What a captain knows about the shots open to the ship."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from ...ecs.components import Expendable, Side
from ...ecs.space.orders import Fire, Shot
from ...ecs.world import World
from ...systems.space.bearings import bearing_of
from ...systems.space.direct_fire import can_afford, shot_refusal
from ...systems.space.odds import phaser_odds, shot_odds
from ...systems.space.phasers import PHASERS
from ...systems.space.weapons import bears, recycling_refusal, slots_of, type_of


@dataclass(frozen=True)
class Chance:
    shot: Shot
    weapon: str
    average: float
    most: int


def nearest_enemy(world: World, unit: int) -> int:
    """The nearest that matters to victory, whole or in bones."""
    own = world.side_of(unit)
    enemies = [other for other, (side,) in world.query(Side) if side.name != own and not world.has(other, Expendable)]
    return enemies[0] if len(enemies) == 1 else min(enemies, key=lambda other: world.distance(unit, other))


def chances(world: World, unit: int, target: int) -> list[Chance]:
    """Every weapon that could fire at the target now."""
    bearing, found = bearing_of(world, target, seen_by=unit), []
    for slot in slots_of(world, unit, "photon", *PHASERS):
        shot, weapon = Shot(slot, target), type_of(world, unit, slot)
        might = bears(world, unit, slot, bearing) and not recycling_refusal(world, unit, slot)  # quick to ask
        if not might or shot_refusal(world, unit, shot):
            continue
        odds = shot_odds(world, unit, shot)
        found.append(Chance(shot, weapon, odds.average, odds.most))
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
