"""The veteran times its seeking weapons to arrive on one impulse, too many for the tail to swat (MXSM1.444)."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from matinee.boards.hexes import Hex
from matinee.ecs.world import World
from matinee.systems.components import Dormant
from matinee.systems.space.components import Motion, Position, Sortie, Year
from matinee.systems.space.craft.special_shuttles import Charged
from matinee.systems.space.craft.suicide_shuttles import SuicideLine
from matinee.systems.space.impulses import impulse
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.monster.retreat import Retreating
from matinee.systems.space.weapons.drones import Drone, ready_racks
from matinee.systems.space.weapons.mounts import GAP, Weapons, armed_units
from matinee.systems.space.weapons.plasma import warhead
from matinee.systems.space.weapons.seekers import Seeker, aimed_at, best_speed
from matinee.systems.tail_defense import Tail
from matinee.systems.wounds import is_inert

from .assessment import Assessment
from .chase_forecast import Chase, after_homing, forecast_chase, quarry_of, straight_on
from .open_shots import nearest_enemy

DRONE_RANGE = 12
SHUTTLE_SPEED = 6
DRONE_WARHEAD = 12


class SeekerGroup(NamedTuple):
    """A group is the seekers of one speed that one unit could launch together."""

    unit: int
    seekers: int
    speed: int
    ready_in: int = 0  # They can leave after this many impulses.


def outnumbers_tail(world: World, enemy: int, seekers: int) -> bool:
    tail = world.find(enemy, Tail)
    return seekers > (tail.targets if tail else 0)


def share_through(world: World, enemy: int, seekers: int) -> float:
    """Give the share of a salvo that gets past the tail, on average."""
    tail = world.find(enemy, Tail)
    return 1 - min(seekers, tail.targets) * tail.kills_on / 6 / seekers if tail and seekers else 1


def damage_on_its_way(world: World, enemy: int) -> float:
    flying = aimed_at(world, enemy)
    total = sum(drone.warhead if (drone := world.find(unit, Drone)) else warhead(world, unit) for unit in flying)
    return total * share_through(world, enemy, len(flying))


def enemy_within(world: World, unit: int, reach: int) -> int | None:
    """Find an enemy in reach that is not leaving, since no seeker catches the monster from behind."""
    enemy = nearest_enemy(world, unit)
    leaving = world.has(enemy, Retreating) and not world.has(enemy, Dormant)
    return None if leaving or is_inert(world, enemy) or world.distance(unit, enemy) > reach else enemy


def will_not_kill_too_soon(assessment: Assessment, seekers: int, weight: int = 1) -> bool:
    """Tell whether a salvo is safe to launch. `weight` is the size of one warhead, counted in drones."""
    damage = seekers * weight * DRONE_WARHEAD * share_through(assessment.world, assessment.enemy, seekers)
    survives = damage + DRONE_WARHEAD < assessment.enemy_hit_points
    return (assessment.needs_heavy_fire and survives) or assessment.may_kill


def drone_speed(world: World, unit: int) -> int:
    weapons = world.get(unit, Weapons)
    seeker = world.setting.cards[weapons.drone].trait(Seeker)
    return weapons.drone_speed or (best_speed(seeker, world.resource(Year).number) if seeker else 0)


def ready_groups(world: World, unit: int) -> list[SeekerGroup]:
    """List all that the side has ready. Plasma is left out, because it needs an arc and picks its own moment."""
    found = []
    for friend in armed_units(world, world.side_of(unit)):
        sortie = world.find(friend, Sortie)
        if racks := len(ready_racks(world, friend)):
            ready_in = max(0, sortie.launched + GAP - world.clock.tick) if sortie else 0
            found.append(SeekerGroup(friend, racks, drone_speed(world, friend), ready_in))
        if not sortie and world.query(Charged) and SuicideLine().ready(world, friend):
            found.append(SeekerGroup(friend, 1, SHUTTLE_SPEED))
    return found


def is_time_to_launch(
    world: World, enemy: int, groups: list[SeekerGroup], unit: int, speed: int, *, only_to_swamp: bool = False
) -> bool:
    """Tell whether a launch now strikes on the impulse that most can. A later forecast is surer, so it wins."""
    if not world.has(enemy, Hunt):
        return True
    chase, now = forecast_chase(world, enemy), impulse(world)
    impact = time_to_impact(chase, now, 0, world.get(unit, Position).at, speed)
    if impact is None:
        return False
    arrivals = possible_arrivals(world, enemy, chase, groups)
    best = max(arrivals, key=lambda when: (arrivals[when], when), default=impact)
    if impact == best:
        return not only_to_swamp or outnumbers_tail(world, enemy, arrivals[impact])
    # A seeker that cannot join the salvo waits for next turn's, unless its own group is salvo enough.
    own = [group for group in groups if (group.unit, group.speed) == (unit, speed)]
    last_moment = max(_launches(world, enemy, chase, own), default=impact) == impact
    return last_moment and outnumbers_tail(world, enemy, arrivals[impact])


def possible_arrivals(world: World, enemy: int, chase: Chase, groups: list[SeekerGroup]) -> Counter[int]:
    """Count the seekers that could strike on each impulse from now, including those in flight."""
    now, arrivals = impulse(world), _launches(world, enemy, chase, groups)
    for seeker in aimed_at(world, enemy):
        if impact := time_to_impact(chase, now, 0, world.get(seeker, Position).at, world.get(seeker, Motion).speed):
            arrivals[impact] += 1
    return arrivals


def _launches(world: World, enemy: int, chase: Chase, groups: list[SeekerGroup]) -> Counter[int]:
    now, quarry, arrivals = impulse(world), quarry_of(world, enemy), Counter[int]()
    for unit, seekers, speed, ready_in in groups:
        delays = range(ready_in, len(chase) - 1)
        starts = ((delay, chase[delay].ship if unit == quarry else straight_on(world, unit, delay)) for delay in delays)
        for impact in {time_to_impact(chase, now, delay, at, speed) for delay, at in starts}:
            if impact:
                arrivals[impact] += seekers
    return arrivals


@lru_cache(maxsize=512)
def time_to_impact(chase: Chase, now: int, delay: int, at: Hex, speed: int) -> int | None:
    """Count the impulses until a seeker launched from here after a delay strikes, if it does before the claws."""
    for later in range(delay + 1, len(chase)):
        at = after_homing(at, chase[later].monster, speed, now + later)
        if at == chase[later].monster:
            return later
    return None
