"""This module keeps units that share a hex out of each other's way, and takes craft out of their bays and back."""

import math
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, lerp, smoothstep, vector
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.tracks import smoothed

from .fliers import LANDING, Flier
from .flight import HEX, RATE, ahead

ABREAST = 11.0
ASTERN = 7.0
HEADROOM = 2.6
LEAVING = 1.3  # A craft takes this many seconds from the bay to its own course.
GOLDEN_ANGLE = 2.4


class Station(NamedTuple):
    ship: Flier
    course: Array  # The rules have the ship here.
    rows: Array  # It is drawn here.


def take_station(ship: Flier, rows: Array, earlier: list[Station]) -> Station:
    """A ship that shares a hex with an earlier one flies on its wing. Every three make a rank, below the last."""
    course = rows[:, :2].copy()
    if earlier:
        nearest = np.linalg.norm(vector([other.course for other in earlier]) - course, axis=-1).min(axis=0)
        crowded = smoothed(smoothstep(nearest, 1.4 * HEX, 0.6 * HEX), 0.4 * RATE)[:, None]
        rank, file = divmod(len(earlier), 3)
        aside, astern = (0, 1, -1)[file] * (ABREAST + ship.half[0]), ASTERN * (rank + bool(file))
        rows[:, :3] += crowded * (ahead(rows[:, 3] - 90) * aside - ahead(rows[:, 3]) * astern - (0, 0, 2 * bool(file)))
        _pass_under(ship, rows, earlier)
    return Station(ship, course, rows)


def fly_small(craft: Flier, rows: Array, times: Array, ships: list[Station]) -> Array:
    """Give each small actor its own corner of a hex."""
    turn, reach = GOLDEN_ANGLE * craft.unit, 5.5 + craft.unit % 2 * 2.5
    rows[:, :3] += (reach * math.cos(turn), reach * math.sin(turn), 0)
    if craft.fixed_height is not None:
        rows[:, 2] += craft.fixed_height
    elif ships:
        _pass_under(craft, rows, ships)
        rows[:, 2] -= craft.unit % 3 * 2.2
    for interval in craft.aboard:
        inside = interval.shares(times, max(min(LANDING, interval.end - interval.start), 1e-3), LEAVING)[:, None]
        rows[:, :3] = lerp(rows[:, :3], _bay(interval.by, times), inside)
    return rows


def _bay(ship: Actor, times: Array) -> Array:
    x, y, z = ship.model.sockets.get("bay", np.zeros((1, 4)))[0, 1:] * ship.scale
    rows = ship.path.over(times)
    return vector(rows[:, :3] + ahead(rows[:, 3] - 90) * x + ahead(rows[:, 3]) * y + (0, 0, z))


def _pass_under(flier: Flier, rows: Array, others: list[Station]) -> None:
    """Lower a flier beneath any ship that its outline would overlap, starting a little beforehand."""
    theirs, halves = vector([other.rows for other in others]), vector([other.ship.half for other in others])
    offset, turned = theirs[..., :3] - rows[:, :3], np.radians(theirs[..., 3] - rows[:, 3])
    along, across = abs(np.cos(turned)), abs(np.sin(turned))
    own, their = flier.half[:2], halves.T[:2, :, None]
    gaps = [
        abs((offset * ahead(yaw - 90 * (1 - axis))).sum(axis=-1)) - a[axis] - b[axis] * along - b[1 - axis] * across
        for yaw, a, b in ((rows[:, 3], own, their), (theirs[..., 3], their, own))
        for axis in (0, 1)
    ]
    keels = theirs[..., 2] + (vector([other.ship.middle[2] for other in others]) - halves[:, 2])[:, None]
    below = keels - HEADROOM - flier.half[2] - flier.middle[2] - rows[:, 2]
    sunk = np.minimum(below * smoothstep(np.max(gaps, axis=0), 2.5, 0), 0).min(axis=0)
    reach = RATE * 2 // 3
    early = np.lib.stride_tricks.sliding_window_view(np.pad(sunk, reach, "edge"), 2 * reach + 1).min(axis=1)
    rows[:, 2] += smoothed(early, reach / 2.5)
