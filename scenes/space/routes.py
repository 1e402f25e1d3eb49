"""Each actor's flight path is planned from its waypoints. A film plans once, and play plans again as the log grows."""

import math
from collections.abc import Iterable

import numpy as np

from matinee.ecs.events import is_a
from matinee.models.geometry.vectors import UP, Array, carried, ease, normalized, smoothstep, vector
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.tracks import Curve, smoothed, yaw_of
from matinee.systems.space.events import SpaceAttackEvent
from matinee.systems.wounds import DestroyedEvent

from . import claws, flight, formation
from .dragon import Dragon
from .fliers import Flier
from .pacing import Pacing
from .roles import launch_socket, seeks

TAIL_REACH = 15.0
# The paths of each role depend on those of the roles before it.
PLANNING_ORDER = ("ship", "craft", "weasel", "mine", "monster", "plasma", "drone")


def in_planning_order(actors: Iterable[Flier]) -> list[Flier]:
    return sorted((actor for actor in actors if actor.waypoints), key=lambda actor: PLANNING_ORDER.index(actor.role))


def plan_film(actors: dict[int, Flier], pacing: Pacing, duration: float) -> None:
    times, ships = np.arange(-1, duration + 2, 1 / flight.RATE), list[formation.Station]()
    for actor in in_planning_order(actors.values()):
        if seeks(actor.spawn):
            actor.gone = min(actor.gone, max(pacing.clock_times[-1], actor.born) + 1)
            start = muzzle(actor, actors)
            mark = mark_of(actor, actors, start)
            actor.path = flight.seeker_path(actor, pacing, start, mark)
        elif actor.role == "monster":
            prey = prey_of(actor, actors, pacing, times)
            actor.path = Curve(times, hunting(actor, prey, actors, pacing, times))
            if isinstance(actor, Dragon):
                actor.gaze = Curve(times, gaze(actor.path, prey, times))
        else:
            actor.path = Curve(
                times, steered(actor, flight.ship_rows(actor, actor.waypoints, pacing, times), times, ships)
            )


def steered(actor: Flier, rows: Array, times: Array, ships: list[formation.Station]) -> Array:
    """Keep an actor clear of `ships`. A ship then joins that list, so that later actors keep clear of it."""
    if actor.role == "ship":
        ships.append(formation.take_station(actor, rows, ships))
    else:
        formation.fly_small(actor, rows, times, ships)
    return _with_freezes(actor, rows, times)


def hunting(monster: Flier, prey: Array, actors: dict[int, Flier], pacing: Pacing, times: Array) -> Array:
    blows = [(event, t) for event, t in monster.attacks if event["weapon"] == "claw" and t > times[0]]
    caught = np.max([0 * times, *(interval.shares(times + 0.6, 0.6, 1.6) for interval in monster.trapped)], axis=0)
    rows = flight.monster_rows(monster, pacing, times, prey, [t for _, t in blows], caught)
    for blow, t in blows:
        target = actors[blow["target"]]
        on_the_hull = target.frame(t)[:3, :3] @ claws.claw_mark(target, blow)
        claws.stoop(monster, rows, times, t, Curve(times, prey).at(t) + on_the_hull)
    return _with_freezes(monster, rows, times)


def _with_freezes(actor: Flier, rows: Array, times: Array) -> Array:
    """While it is frozen it keeps its place, its attitude and its wingbeat, and afterwards catches up."""
    for interval in actor.frozen:
        stopped = Curve(times, rows).at(interval.start)
        share = (times >= interval.start) * interval.shares(times, 1e-6, 0.9)
        rows[:, :6] += (stopped - rows)[:, :6] * share[:, None]
        rows[:, 6] -= np.interp(times.clip(interval.start, interval.end), times, rows[:, 6]) - stopped[6]
    return rows


def prey_of(monster: Flier, actors: dict[int, Flier], pacing: Pacing, times: Array) -> Array:
    """Return, for each time, the place of the unit that a monster strikes next.

    After its last blow, use the nearest.
    """

    def whereabouts(actor: Flier) -> Array:
        if len(actor.path.times) > 1:
            return actor.path.over(times)[:, :3]
        return flight.course(actor.waypoints, pacing, times) + flight.leaps(actor.waypoints, times)

    enemies = [a for a in actors.values() if a.side != monster.side and a.role in ("ship", "monster")] or [monster]
    here = flight.hex_centre(monster.waypoints[-1].at)
    prey = whereabouts(min(enemies, key=lambda a: (a.fell, math.dist(flight.hex_centre(a.waypoints[-1].at), here))))
    for event, t in reversed(monster.attacks):
        if event["weapon"] != "tail" and t + 0.5 > times[0]:
            during = times <= t + 0.5
            prey[during] = whereabouts(actors[event["target"]])[during]
    return prey


def gaze(path: Curve, prey: Array, times: Array) -> Array:
    rows = path.over(times)
    toward = prey - rows[:, :3] - flight.ahead(rows[:, 3]) * 6
    aside = (yaw_of(toward) - rows[:, 3] + 180) % 360 - 180
    within_reach = smoothstep(abs(aside), 150, 95)
    down = np.degrees(np.arcsin(normalized(toward)[:, 2]))
    turns = np.column_stack([np.clip(aside, -65, 65), np.clip(down, -32, 20)]) * within_reach[:, None]
    return smoothed(turns, 0.22 * flight.RATE)


def muzzle(seeker: Flier, actors: dict[int, Flier]) -> Array:
    """Return where a seeker starts."""
    name, number = launch_socket(seeker.spawn)
    sockets = actors[seeker.spawn["launcher"]].sockets(name, seeker.born)
    return vector(sockets[number % len(sockets)])


def mark_of(seeker: Flier, actors: dict[int, Flier], coming_from: Array) -> Array | None:
    """Return where a seeker must be as it strikes or is swatted."""
    how = seeker.fate or seeker.spawn
    if is_a(how, SpaceAttackEvent):
        target = actors[how["target"]]
        reach = (0.62 if target.spawn.get("shields") else 0.15) * target.radius
        return vector(target.place(seeker.gone) + normalized(coming_from - target.place(seeker.gone)) * reach)
    if is_a(how, DestroyedEvent) and isinstance(actors.get(how["by"]), Dragon):
        return _within_reach_of_the_tail(actors[how["by"]], seeker.gone, seeker.unit)
    return None


def _within_reach_of_the_tail(dragon: Actor, t: float, unit: int) -> Array:
    side = ease(unit * 0.37 % 1) * 2 - 1
    return carried(dragon.frame(t), (np.sign(side) * (9 + 7 * abs(side)), TAIL_REACH, 0) + UP * 7)
