"""Each actor's flight path, from its part of the log. A film plans once, and play plans again as the log grows."""

import math
from collections.abc import Iterable

import numpy as np

from ...ecs.events import Event
from ...models.vectors import UP, Array, carried, ease, normalized, smoothstep, vector
from ..timeline.actor import Actor
from ..timeline.tracks import Curve, smoothed, yaw_of
from . import flight, formation
from .casting import ENDS
from .dragon import Dragon
from .fliers import Flier
from .pacing import Pacing
from .roles import launch_socket, seeks

TAIL_REACH = 15.0
PLANNED_IN_TURN = ("ship", "craft", "weasel", "mine", "monster", "plasma", "drone")  # each needs those before it


def in_planning_order(actors: Iterable[Flier]) -> list[Flier]:
    return sorted((actor for actor in actors if actor.story), key=lambda actor: PLANNED_IN_TURN.index(actor.role))


def plan_film(actors: dict[int, Flier], pacing: Pacing, duration: float) -> None:
    times, ships = np.arange(-1, duration + 2, 1 / flight.RATE), list[formation.Station]()
    for actor in in_planning_order(actors.values()):
        if seeks(actor.spawn):
            actor.gone = min(actor.gone, max(pacing.clock_times[-1], actor.born) + 1)
            start = muzzle(actor, actors)
            mark = mark_of(actor, actors, start)
            actor.path = flight.seeker_path(actor.story, pacing, actor.born, actor.gone, start, mark)
        elif actor.role == "monster":
            prey = prey_of(actor, actors, pacing, times)
            actor.path = Curve(times, hunting(actor, prey, pacing, times))
            if isinstance(actor, Dragon):
                actor.gaze = Curve(times, gaze(actor.path, prey, times))
        else:
            actor.path = Curve(
                times, steered(actor, flight.ship_rows(actor.story, actor.shown, pacing, times), times, ships)
            )


def steered(actor: Flier, rows: Array, times: Array, ships: list[formation.Station]) -> Array:
    """A ship joins `ships`, which later ones keep clear of."""
    if actor.role == "ship":
        ships.append(formation.take_station(actor, rows, ships))
    else:
        formation.fly_small(actor, rows, times, ships)
    return _stilled(actor, rows, times)


def hunting(monster: Flier, prey: Array, pacing: Pacing, times: Array) -> Array:
    claws = [t for event, t in _blows(monster) if event["weapon"] == "claw" and t > times[0]]
    caught = np.max([0 * times, *(spell.shares(times + 0.6, 0.6, 1.6) for spell in monster.trapped)], axis=0)
    return _stilled(
        monster, flight.monster_rows(monster.story, monster.shown, pacing, times, prey, claws, caught), times
    )


def _stilled(actor: Flier, rows: Array, times: Array) -> Array:
    """In stasis it keeps its place, its attitude and its wingbeat, and afterwards catches up."""
    for spell in actor.frozen:
        stopped = Curve(times, rows).at(spell.start)
        share = (times >= spell.start) * spell.shares(times, 1e-6, 0.9)
        rows[:, :6] += (stopped - rows)[:, :6] * share[:, None]
        rows[:, 6] -= np.interp(times.clip(spell.start, spell.end), times, rows[:, 6]) - stopped[6]
    return rows


def _blows(monster: Flier) -> list[tuple[Event, float]]:
    return [(event, t) for event, t in zip(monster.story, monster.shown, strict=True) if event["type"] == "attack"]


def prey_of(monster: Flier, actors: dict[int, Flier], pacing: Pacing, times: Array) -> Array:
    """At each time, where the unit is that it will strike next. After its last blow, the nearest is its prey."""

    def whereabouts(actor: Flier) -> Array:
        if len(actor.path.times) > 1:
            return actor.path.over(times)[:, :3]
        return flight.course(actor.story, pacing, times) + flight.leaps(actor.story, actor.shown, times)

    enemies = [a for a in actors.values() if a.side != monster.side and a.role in ("ship", "monster")] or [monster]
    here = flight.last_place(monster.story)
    prey = whereabouts(min(enemies, key=lambda a: (a.fell, math.dist(flight.last_place(a.story), here))))
    for event, t in reversed(_blows(monster)):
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
    """Where a seeker starts."""
    name, number = launch_socket(seeker.spawn)
    sockets = actors[seeker.spawn["launcher"]].sockets(name, seeker.born)
    return vector(sockets[number % len(sockets)])


def mark_of(seeker: Flier, actors: dict[int, Flier], coming_from: Array) -> Array | None:
    """Where a seeker must be as it strikes or is swatted."""
    how = next((event for event in seeker.story if event["type"] in ENDS), seeker.spawn)
    if how["type"] == "attack":
        target = actors[how["target"]]
        reach = (0.62 if target.spawn.get("shields") else 0.15) * target.radius
        return vector(target.place(seeker.gone) + normalized(coming_from - target.place(seeker.gone)) * reach)
    if how["type"] == "destroyed" and isinstance(actors.get(how["by"]), Dragon):
        return _within_reach_of_the_tail(actors[how["by"]], seeker.gone, seeker.unit)
    return None


def _within_reach_of_the_tail(dragon: Actor, t: float, unit: int) -> Array:
    side = ease(unit * 0.37 % 1) * 2 - 1
    return carried(dragon.frame(t), (np.sign(side) * (9 + 7 * abs(side)), TAIL_REACH, 0) + UP * 7)
