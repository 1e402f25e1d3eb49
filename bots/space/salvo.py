"""Seeking weapons, timed to reach the monster on one impulse and so to swamp its tail (MXSM1.444)."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ...ecs.components import Dormant, Side, Tail
from ...ecs.space.components import Drone, Hunt, Motion, Position, Retreating, Seeker, Weapons, Year
from ...ecs.space.craft import Sortie
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import Launch, Wait
from ...ecs.world import World
from ...systems.space.bearings import bearing_of
from ...systems.space.drones import DroneLaunch, drone_of, ready_racks
from ...systems.space.impulses import impulse
from ...systems.space.plasma import warhead
from ...systems.space.plasma_launchers import PlasmaLaunch, loaded_launchers
from ...systems.space.seekers import aimed_at, best_speed
from ...systems.space.suicide_shuttles import SuicideLaunch, SuicideLine
from ...systems.space.weapons import GAP, bears
from ...systems.wounds import is_inert
from .gunnery import nearest_enemy
from .outlook import Outlook
from .reckoning import Plot, homed, plot_chase, quarry_of, straight_on
from .weasel_officer import worth_decoying

DRONE_RANGE, PLASMA_RANGE = 12, 7
PLASMA_SPEED, SHUTTLE_SPEED = 32, 6
DRONE_WARHEAD = 12


class Battery(NamedTuple):
    """Seekers of one speed that one unit could launch together."""

    unit: int
    seekers: int
    speed: int
    ready_in: int = 0  # impulses


def swamps(world: World, enemy: int, seekers: int) -> bool:
    tail = world.find(enemy, Tail)
    return seekers > (tail.targets if tail else 0)


def share_through(world: World, enemy: int, seekers: int) -> float:
    """Of a salvo, on average."""
    tail = world.find(enemy, Tail)
    return 1 - min(seekers, tail.targets) * tail.kills_on / 6 / seekers if tail and seekers else 1


def damage_on_its_way(world: World, enemy: int) -> float:
    flying = aimed_at(world, enemy)
    total = sum(drone.warhead if (drone := world.find(unit, Drone)) else warhead(world, unit) for unit in flying)
    return total * share_through(world, enemy, len(flying))


def launch_drone(decision: DroneLaunch, world: World) -> Launch | Wait:
    """Not just before a weasel, which would cost it its guidance."""
    unit = decision.unit
    if (enemy := _within_reach(world, unit, DRONE_RANGE)) is None or worth_decoying(world, unit):
        return Wait()
    batteries = _batteries(world, unit)
    seekers = sum(battery.seekers for battery in batteries) + len(aimed_at(world, enemy))
    # Too few to swamp the tail go at once: they cost nothing, and one in six gets through.
    if swamps(world, enemy, seekers) and not _is_time(world, enemy, batteries, unit, _drone_speed(world, unit)):
        return Wait()
    racks = ready_racks(world, unit).values()
    heaviest = max((kind for rack in racks for kind in rack), key=lambda kind: drone_of(world, kind).warhead)
    launch = Launch(enemy, kind=heaviest)
    return launch if _is_wise(world, unit, enemy, seekers) and not decision.refusal(world, launch) else Wait()


def launch_plasma(decision: PlasmaLaunch, world: World) -> Launch | Wait:
    """Only in a salvo that swamps the tail. The gunner bolts the rest."""
    unit = decision.unit
    if (enemy := _within_reach(world, unit, PLASMA_RANGE)) is None or decision.refusal(world, Launch(enemy)):
        return Wait()
    bearing, loaded = bearing_of(world, enemy, seen_by=unit), loaded_launchers(world, unit)
    bearing_now = sum(bears(world, unit, slot, bearing) for slot in loaded)
    plot, now = plot_chase(world, enemy), impulse(world)
    impact = _impact(plot, now, 0, world.get(unit, Position).at, PLASMA_SPEED)
    under_way = _arrivals(world, enemy, plot, [])[impact or 0]
    if bearing_now < len(loaded) and len(plot) > 3 and not under_way:
        return Wait()  # the helm may yet bring the others to bear
    seekers = bearing_now + _arrivals(world, enemy, plot, _batteries(world, unit))[impact or 0]
    return Launch(enemy) if swamps(world, enemy, seekers) and _is_wise(world, unit, enemy, seekers, 2) else Wait()


def launch_suicide_shuttle(decision: SuicideLaunch, world: World) -> Launch | Wait:
    unit = decision.unit
    if (enemy := _within_reach(world, unit, DRONE_RANGE)) is None or decision.refusal(world, Launch(enemy)):
        return Wait()
    batteries = _batteries(world, unit)
    seekers = sum(battery.seekers for battery in batteries) + len(aimed_at(world, enemy))
    in_time = _is_time(world, enemy, batteries, unit, SHUTTLE_SPEED)
    return Launch(enemy) if in_time and _is_wise(world, unit, enemy, seekers) else Wait()


def _within_reach(world: World, unit: int, reach: int) -> int | None:
    """Launch into its approach, since nothing catches it from behind."""
    enemy = nearest_enemy(world, unit)
    leaving = world.has(enemy, Retreating) and not world.has(enemy, Dormant)
    return None if leaving or is_inert(world, enemy) or world.distance(unit, enemy) > reach else enemy


def _is_wise(world: World, unit: int, enemy: int, seekers: int, weight: int = 1) -> bool:
    """Not if it would kill too soon. `weight` is a warhead, in drones."""
    reading, damage = Outlook(world, unit, enemy), seekers * weight * DRONE_WARHEAD
    survives = damage * share_through(world, enemy, seekers) + DRONE_WARHEAD < reading.enemy_hit_points
    return (reading.needs_heavy_fire and survives) or reading.may_kill


def _drone_speed(world: World, unit: int) -> int:
    weapons = world.get(unit, Weapons)
    seeker = world.setting.cards[weapons.drone].trait(Seeker)
    return weapons.drone_speed or (best_speed(seeker, world.resource(Year).number) if seeker else 0)


def _batteries(world: World, unit: int) -> list[Battery]:
    """All that the side has ready. Plasma is left out: it needs an arc, and picks its own moment."""
    own, found = world.get(unit, Side), []
    for friend, (side, _, _) in world.query(Side, Weapons, Position):
        if side != own:
            continue
        sortie = world.find(friend, Sortie)
        if racks := len(ready_racks(world, friend)):
            ready_in = max(0, sortie.launched + GAP - world.clock.tick) if sortie else 0
            found.append(Battery(friend, racks, _drone_speed(world, friend), ready_in))
        if not sortie and SuicideLine().ready(world, friend):
            found.append(Battery(friend, 1, SHUTTLE_SPEED))
    return found


def _is_time(world: World, enemy: int, batteries: list[Battery], unit: int, speed: int) -> bool:
    """Whether a launch now strikes on the impulse that most can. The later the better, since the plot is surer."""
    if not world.has(enemy, Hunt):
        return True
    plot, now = plot_chase(world, enemy), impulse(world)
    impact = _impact(plot, now, 0, world.get(unit, Position).at, speed)
    if impact is None:
        return False
    arrivals = _arrivals(world, enemy, plot, batteries)
    best = max(arrivals, key=lambda when: (arrivals[when], when), default=impact)
    if impact == best:
        return True
    # One that cannot join the salvo waits for next turn's, unless its own battery is salvo enough.
    own = [battery for battery in batteries if (battery.unit, battery.speed) == (unit, speed)]
    last_moment = max(_launches(world, enemy, plot, own), default=impact) == impact
    return last_moment and swamps(world, enemy, arrivals[impact])


def _arrivals(world: World, enemy: int, plot: Plot, batteries: list[Battery]) -> Counter[int]:
    """How many seekers could strike on each impulse from now, those in flight included."""
    now, arrivals = impulse(world), _launches(world, enemy, plot, batteries)
    for seeker in aimed_at(world, enemy):
        if impact := _impact(plot, now, 0, world.get(seeker, Position).at, world.get(seeker, Motion).speed):
            arrivals[impact] += 1
    return arrivals


def _launches(world: World, enemy: int, plot: Plot, batteries: list[Battery]) -> Counter[int]:
    now, quarry, arrivals = impulse(world), quarry_of(world, enemy), Counter[int]()
    for unit, seekers, speed, ready_in in batteries:
        delays = range(ready_in, len(plot) - 1)
        starts = ((delay, plot[delay].ship if unit == quarry else straight_on(world, unit, delay)) for delay in delays)
        for impact in {_impact(plot, now, delay, at, speed) for delay, at in starts}:
            if impact:
                arrivals[impact] += seekers
    return arrivals


@lru_cache(maxsize=512)
def _impact(plot: Plot, now: int, delay: int, at: Hex, speed: int) -> int | None:
    """Impulses from now until a seeker launched from here after a delay strikes, if it does before the claws."""
    for later in range(delay + 1, len(plot)):
        at = homed(at, plot[later].monster, speed, now + later)
        if at == plot[later].monster:
            return later
    return None
