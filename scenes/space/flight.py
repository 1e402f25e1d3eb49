"""These functions make smooth flight paths through the hexes that the units really crossed."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from matinee.boards import hexes
from matinee.models.geometry.vectors import UP, Array, normalized, smoothstep, vector
from matinee.scenes.timeline.tracks import Curve, shortest, smoothed, yaw_of
from matinee.systems.space.impulses import IMPULSES

from .fliers import Flier, Waypoint
from .pacing import OPENING, Pacing

HEX = 18.0
RATE = 30  # A path has this many samples a second.
LONGEST_COAST = 8  # A slow unit takes at most this many impulses to cross one hex.
HUNTING_HEIGHT = 15.0  # A monster flies this far above its prey.
RUN_IN = 70.0  # A ship glides in from this much farther back during the title.
TURN_RATE = 175.0  # A monster turns at most this many degrees a second.


def hex_centre(at: Sequence[int]) -> Array:
    return vector((*hexes.centre((at[0], at[1])), 0)) * HEX


def ahead(yaw: Array | float) -> Array:
    angle = np.radians(yaw)
    return np.stack([-np.sin(angle), np.cos(angle), 0 * angle], axis=-1)


def course(
    waypoints: list[Waypoint], pacing: Pacing, times: Array, *, coasts: int = 1, speed: int | None = None
) -> Array:
    """Find where a unit's moves put it at each time, before any smoothing and without its `leaps`.

    A unit with a starting `speed` is already under way during the title, and flies on during the end card.
    """
    start, last_tick, clock = waypoints[0], pacing.clock_ticks[-1], pacing.impulse_at(times)
    at, leapt = start.at, np.zeros(3)
    ticks, spots = [start.tick], [(at, leapt)]
    for waypoint in waypoints:
        if waypoint.how == "leap":
            leapt = leapt + hex_centre(waypoint.at) - hex_centre(at)
        elif waypoint.how != "move":
            continue
        elif waypoint.tick - coasts > ticks[-1]:
            ticks.append(waypoint.tick - coasts)
            spots.append(spots[-1])
        at = waypoint.at
        ticks.append(max(waypoint.tick, ticks[-1]))
        spots.append((at, leapt))
    first_needed = max(bisect_right(ticks, clock[0]) - 1, 0)
    ticks, places = ticks[first_needed:], [hex_centre(at) - leapt for at, leapt in spots[first_needed:]]
    if speed is not None and pacing.runs_on:
        if in_set_up := [waypoint.heading for waypoint in waypoints if not waypoint.time]:
            ticks, places = [-IMPULSES, *ticks], [places[0] - ahead(-60.0 * in_set_up[-1]) * HEX * speed, *places]
        if waypoints[-1].how == "move" and last_tick - ticks[-1] <= LONGEST_COAST:
            run_out = ahead(-60.0 * waypoints[-1].heading) * HEX * 9
            ticks, places = [*ticks, max(last_tick, ticks[-1]) + IMPULSES], [*places, places[-1] + run_out]
    return Curve(ticks, places).over(clock)


def leaps(waypoints: list[Waypoint], times: Array) -> Array:
    """Sum how far a unit has leapt. This is added after smoothing, so that a leap takes no time."""
    offsets = np.zeros((len(times), 3))
    for before, waypoint in pairwise(waypoints):
        if waypoint.how == "leap":
            offsets[times >= waypoint.time] += hex_centre(waypoint.at) - hex_centre(before.at)
    return offsets


def ship_rows(ship: Flier, waypoints: list[Waypoint], pacing: Pacing, times: Array) -> Array:
    """A ship keeps its true heading, and banks into each turn."""
    places = course(waypoints, pacing, times, coasts=LONGEST_COAST, speed=ship.spawn.get("speed", 0))
    places = smoothed(places, 0.55 * RATE) + leaps(waypoints, times)
    places[:, 2] = 0.5 * np.sin(0.7 * times)
    yaw = np.zeros(len(times))
    for waypoint in waypoints:
        if turn := shortest(-60 * waypoint.heading - yaw[-1]):
            yaw[times >= (-np.inf if waypoint.how == "start" else waypoint.time - 0.3)] += turn
    yaw = smoothed(yaw, 0.5 * RATE)
    if pacing.runs_on and ship.role == "ship" and ship.spawn.get("speed"):
        places -= ahead(yaw[0]) * RUN_IN * np.maximum(1 - times / OPENING, 0)[:, None] ** 2
    roll = smoothed(30 * np.tanh(np.gradient(yaw) * -RATE / 45), 0.25 * RATE) + 1.5 * np.sin(0.9 * times)
    return np.column_stack([places, yaw, 0 * yaw, roll, 0 * yaw])


def monster_rows(monster: Flier, pacing: Pacing, times: Array, prey: Array, claws: list[float], caught: Array) -> Array:
    """A monster points the way that it flies, or else at its prey. The last column is wingbeats."""
    coasts = min(math.ceil(IMPULSES / max(monster.spawn.get("speed", 0), 1)), LONGEST_COAST)
    places = smoothed(course(monster.waypoints, pacing, times, coasts=coasts), 0.28 * RATE)
    leapt = leaps(monster.waypoints, times)
    apart = np.linalg.norm((prey - places - leapt)[:, :2], axis=1)
    soaring = smoothstep(apart, 2 * HEX, 9 * HEX) * (7 + 11 * np.sin(0.43 * times + 1)) * (1 - caught)
    places[:, 2] = smoothed(np.maximum(prey[:, 2], 0) + HUNTING_HEIGHT + soaring, 0.3 * RATE)

    velocity = np.gradient(places, axis=0) * RATE
    places += leapt
    speed = np.linalg.norm(velocity[:, :2], axis=1)
    soon = np.minimum(np.arange(len(times)) + RATE // 5, len(times) - 1)
    watching = (speed < 9) & (apart > 0.8 * HEX)
    wanted = np.where(watching, yaw_of(prey - places), yaw_of(velocity[soon])).tolist()
    yaws, steering = [wanted[0]], watching | (speed[soon] > 4)
    for t in claws:  # It finishes the pass before it turns away.
        steering &= (times < t - 0.55) | (times > t + 0.3)
    for goal, steered in zip(wanted[1:], steering[1:].tolist(), strict=True):
        yaws.append(yaws[-1] + steered * min(max(shortest(goal - yaws[-1]), -TURN_RATE / RATE), TURN_RATE / RATE))
    yaw = smoothed(yaws, 0.2 * RATE)

    pitch = smoothed(np.degrees(np.arctan2(velocity[:, 2], speed + 35)), 0.2 * RATE)
    roll = smoothed(38 * np.tanh(np.gradient(yaw) * -RATE / 130), 0.15 * RATE)
    wingbeats = np.cumsum(0.5 + 0.35 * smoothstep(speed, 10, 70)) / RATE
    return np.column_stack([places, yaw, pitch, roll, wingbeats])


def seeker_path(seeker: Flier, pacing: Pacing, muzzle: Array, mark: Array | None) -> Curve:
    """A seeker leaves the muzzle, swings wide of the line that others fly along, and closes on its mark."""
    start, end = seeker.born, seeker.gone
    times = np.linspace(start, max(end, start + 0.1), max(int((end - start) * RATE), 8))
    places = smoothed(course(seeker.waypoints, pacing, times, coasts=3), min(0.3 * RATE, len(times) / 5))
    share = np.linspace(0, 1, len(times))[:, None]
    places += (muzzle - places[0]) * (1 - share) + (UP * 4 if mark is None else mark - places[-1]) * share
    line, side = normalized(places[-1] - places[0]), 1 if seeker.unit % 2 else -1
    swing = min(0.14 * float(np.linalg.norm(places[-1] - places[0])), 17)
    places += np.sin(np.pi * share**0.75) * swing * (1.3 * line + side * np.cross(line, UP) - 0.3 * UP)
    if shuttle := "warhead" in seeker.spawn:  # A shuttle drops out of the bay, and clears the hull before it climbs.
        places[:, 2] -= 7 * smoothstep(times, start, start + 0.6) * smoothstep(share[:, 0], 1, 0.4)
    velocity = np.gradient(places, axis=0)
    yaw = np.unwrap(yaw_of(velocity), period=360)
    pitch = np.degrees(np.arcsin(normalized(velocity)[:, 2]))
    return Curve(
        times, np.column_stack([places, yaw, pitch * (0.3 if shuttle else 1), 200 * times * (not shuttle), 0 * times])
    )
