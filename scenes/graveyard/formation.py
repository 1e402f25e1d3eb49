"""Keeps units that share a hex out of each other's way, and takes craft out of their bays and back."""

import math
from typing import NamedTuple

import numpy as np

from ...models.vectors import Array, lerp, smoothstep, vector
from ..timeline.actor import Actor
from ..timeline.tracks import smoothed
from .fliers import LANDING, Flier
from .flight import HEX, RATE, ahead

ABREAST, ASTERN, HEADROOM = 11.0, 7.0, 2.6
LEAVING = 1.3  # seconds from the bay to its own course
GOLDEN_ANGLE = 2.4


class Station(NamedTuple):
    ship: Flier
    course: Array  # where the rules have it
    rows: Array  # and where it is drawn


def take_station(ship: Flier, rows: Array, earlier: list[Station]) -> Station:
    """In a hex with an earlier ship it flies on that one's wing. Each three make a rank, below the last."""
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
    """Each small thing has its own corner of a hex. A mine stays there, so it lies clear of every ship's deck."""
    turn, reach = GOLDEN_ANGLE * craft.unit, 5.5 + craft.unit % 2 * 2.5
    rows[:, :3] += (reach * math.cos(turn), reach * math.sin(turn), 0)
    if craft.role == "mine":
        rows[:, 2] += 8
    elif ships:
        _pass_under(craft, rows, ships)
        rows[:, 2] -= craft.unit % 3 * 2.2
    for spell in craft.aboard:
        inside = spell.shares(times, max(min(LANDING, spell.end - spell.start), 1e-3), LEAVING)[:, None]
        rows[:, :3] = lerp(rows[:, :3], _bay(spell.by, times), inside)
    return rows


def _bay(ship: Actor, times: Array) -> Array:
    x, y, z = ship.model.sockets.get("bay", np.zeros((1, 4)))[0, 1:] * ship.scale
    rows = ship.path.over(times)
    return vector(rows[:, :3] + ahead(rows[:, 3] - 90) * x + ahead(rows[:, 3]) * y + (0, 0, z))


def _pass_under(flier: Flier, rows: Array, others: list[Station]) -> None:
    """It sinks below whatever its outline would overlap, in good time."""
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
