"""Smooth flight paths through the hexes that the units really crossed."""

import math
from bisect import bisect_right
from collections.abc import Sequence

import numpy as np

from ...ecs.events import Event
from ...ecs.space import hexes
from ...models.vectors import UP, Array, normalized, smoothstep, vector
from ...systems.space.impulses import IMPULSES
from ..timeline.tracks import Curve, shortest, smoothed, yaw_of
from .pacing import Pacing, tick

HEX = 18.0
RATE = 30  # samples a second
LONGEST_COAST = 8  # impulses that a slow unit takes over one hex
OVERHEAD, RAKING = 15.0, 10.5  # how far above its prey a monster flies, and how far when it claws
LEAPS = ("displaced", "dismount")
TURN_RATE = 175.0  # a monster's, in degrees a second


def hex_centre(at: Sequence[int]) -> Array:
    return vector((*hexes.centre((at[0], at[1])), 0)) * HEX


def ahead(yaw: Array | float) -> Array:
    angle = np.radians(yaw)
    return np.stack([-np.sin(angle), np.cos(angle), 0 * angle], axis=-1)


def last_place(events: list[Event]) -> Array:
    return hex_centre(next(event["at"] for event in reversed(events) if "at" in event))


def course(events: list[Event], pacing: Pacing, times: Array, *, coasts: int = 1, cruises: bool = False) -> Array:
    """Where one unit's moves put it at each time, before any smoothing and without its `leaps`."""
    spawn, last_tick, clock = events[0], pacing.clock_ticks[-1], pacing.impulse_at(times)
    at, leapt = spawn["at"], np.zeros(3)
    ticks, spots = [tick(spawn)], [(at, leapt)]
    for event in events:
        if event["type"] in LEAPS:
            at, leapt = event["at"], leapt + hex_centre(event["at"]) - hex_centre(at)
            ticks.append(max(tick(event), ticks[-1]))
            spots.append((at, leapt))
        elif event["type"] == "move":
            if tick(event) - coasts > ticks[-1]:
                ticks.append(tick(event) - coasts)
                spots.append(spots[-1])
            at = event["at"]
            ticks.append(max(tick(event), ticks[-1]))
            spots.append((at, leapt))
    first_needed = max(bisect_right(ticks, clock[0]) - 1, 0)
    ticks, places = ticks[first_needed:], [hex_centre(at) - leapt for at, leapt in spots[first_needed:]]
    if cruises and pacing.runs_on:  # it may be under way before the battle, and after it
        headings = [event for event in events if "heading" in event]
        if not spawn["turn"]:
            first = [event["heading"] for event in headings if not event["turn"]][-1]
            ticks, places = [-IMPULSES, *ticks], [places[0] - ahead(-60.0 * first) * HEX * spawn["speed"], *places]
        if headings[-1]["type"] == "move" and last_tick - ticks[-1] <= LONGEST_COAST:
            run_out = ahead(-60.0 * headings[-1]["heading"]) * HEX * 9
            ticks, places = [*ticks, max(last_tick, ticks[-1]) + IMPULSES], [*places, places[-1] + run_out]
    return Curve(ticks, places).over(clock)


def leaps(events: list[Event], shown: list[float], times: Array) -> Array:
    """How far it has been displaced, or carried in a bay. This is added after smoothing, so that it takes no time."""
    offsets, at = np.zeros((len(times), 3)), events[0]["at"]
    for event, t in zip(events, shown, strict=True):
        if event["type"] in LEAPS:
            offsets[times >= t] += hex_centre(event["at"]) - hex_centre(at)
        at = event.get("at", at)
    return offsets


def ship_rows(events: list[Event], shown: list[float], pacing: Pacing, times: Array) -> Array:
    """It keeps its true heading, and banks into each turn."""
    places = smoothed(course(events, pacing, times, coasts=LONGEST_COAST, cruises=True), 0.55 * RATE)
    places += leaps(events, shown, times)
    places[:, 2] = 0.5 * np.sin(0.7 * times)
    yaw = np.zeros(len(times))
    for event, t in zip(events, shown, strict=True):
        if "heading" in event and (turn := shortest(-60 * event["heading"] - yaw[-1])):
            yaw[times >= (t - 0.3 if event is not events[0] else -np.inf)] += turn
    yaw = smoothed(yaw, 0.5 * RATE)
    roll = smoothed(30 * np.tanh(np.gradient(yaw) * -RATE / 45), 0.25 * RATE) + 1.5 * np.sin(0.9 * times)
    return np.column_stack([places, yaw, 0 * yaw, roll, 0 * yaw])


def monster_rows(
    events: list[Event],
    shown: list[float],
    pacing: Pacing,
    times: Array,
    prey: Array,
    claws: list[float],
    caught: Array,
) -> Array:
    """It points the way that it flies, or else at its prey, and dips to claw. The last column counts wingbeats."""
    coasts = min(math.ceil(IMPULSES / max(events[0]["speed"], 1)), LONGEST_COAST)
    places, leapt = smoothed(course(events, pacing, times, coasts=coasts), 0.28 * RATE), leaps(events, shown, times)
    apart = np.linalg.norm((prey - places - leapt)[:, :2], axis=1)
    soaring = smoothstep(apart, 2 * HEX, 9 * HEX) * (7 + 11 * np.sin(0.43 * times + 1)) * (1 - caught)
    places[:, 2] = smoothed(np.maximum(prey[:, 2], 0) + OVERHEAD + soaring, 0.3 * RATE)

    velocity = np.gradient(places, axis=0) * RATE
    places += leapt
    speed = np.linalg.norm(velocity[:, :2], axis=1)
    soon = np.minimum(np.arange(len(times)) + RATE // 5, len(times) - 1)
    watching = (speed < 9) & (apart > 0.8 * HEX)
    wanted = np.where(watching, yaw_of(prey - places), yaw_of(velocity[soon])).tolist()
    yaws, steering = [wanted[0]], watching | (speed[soon] > 4)
    for t in claws:  # it finishes the pass before it turns away
        steering &= (times < t - 0.55) | (times > t + 0.3)
    for goal, steered in zip(wanted[1:], steering[1:], strict=True):
        yaws.append(yaws[-1] + steered * min(max(shortest(goal - yaws[-1]), -TURN_RATE / RATE), TURN_RATE / RATE))
    yaw = smoothed(yaws, 0.2 * RATE)

    for t in claws:
        at = int((t - times[0]) * RATE + 0.5)
        over_the_hull = prey[at] + UP * RAKING - ahead(yaw[at]) * 8
        places += np.exp(-0.5 * ((times - t) / 0.42) ** 2)[:, None] * (over_the_hull - places[at])
    pitch = smoothed(np.degrees(np.arctan2(velocity[:, 2], speed + 35)), 0.2 * RATE)
    roll = smoothed(38 * np.tanh(np.gradient(yaw) * -RATE / 130), 0.15 * RATE)
    wingbeats = np.cumsum(0.5 + 0.35 * smoothstep(speed, 10, 70)) / RATE
    return np.column_stack([places, yaw, pitch, roll, wingbeats])


def seeker_path(
    events: list[Event], pacing: Pacing, start: float, end: float, muzzle: Array, mark: Array | None
) -> Curve:
    """It leaves the muzzle, swings wide of the line that others fly along, and closes on its mark."""
    times = np.linspace(start, max(end, start + 0.1), max(int((end - start) * RATE), 8))
    places = smoothed(course(events, pacing, times, coasts=3), min(0.3 * RATE, len(times) / 5))
    share = np.linspace(0, 1, len(times))[:, None]
    places += (muzzle - places[0]) * (1 - share) + (UP * 4 if mark is None else mark - places[-1]) * share
    line, side = normalized(places[-1] - places[0]), 1 if events[0]["unit"] % 2 else -1
    swing = min(0.14 * float(np.linalg.norm(places[-1] - places[0])), 17)
    places += np.sin(np.pi * share**0.75) * swing * (1.3 * line + side * np.cross(line, UP) - 0.3 * UP)
    if shuttle := "warhead" in events[0]:  # it drops out of the bay, and clears the hull before it climbs
        places[:, 2] -= 7 * smoothstep(times, start, start + 0.6) * smoothstep(share[:, 0], 1, 0.4)
    velocity = np.gradient(places, axis=0)
    yaw = np.unwrap(yaw_of(velocity), period=360)
    pitch = np.degrees(np.arcsin(normalized(velocity)[:, 2]))
    return Curve(
        times, np.column_stack([places, yaw, pitch * (0.3 if shuttle else 1), 200 * times * (not shuttle), 0 * times])
    )
