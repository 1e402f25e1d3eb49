"""A `Walker` gets about the streets: it walks, turns, burrows, rides and aims."""

import math
from bisect import bisect_right, insort
from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol, Self, TypeVar

import numpy as np

from matinee.models.city.layout import centre
from matinee.models.geometry.vectors import UP, Array, ease, lerp, rotation, smoothstep, vector
from matinee.scenes.timeline.actor import Actor, blend
from matinee.scenes.timeline.tracks import Curve, Steps, shortest, smoothed, yaw_of
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.rounds.set_up import CitySpawnEvent
from matinee.systems.events import Squares

from .pacing import TURNING, footprint
from .stand_ins import SIZE_MODELS, stand_in_for

RATE = 20
MOST_ROAD_POINTS = 4000
CORNER = 1.1  # A turn is rounded over this many metres.
SWERVE = 0.9
MOST_WAYPOINTS = 80
LONGEST_REVERSE = 13.0  # A vehicle backs this many metres rather than turn round.

WalkerT_contra = TypeVar("WalkerT_contra", contravariant=True)


class Steering(Protocol[WalkerT_contra]):
    def park(self, figure: WalkerT_contra, place: Array, yaw: float) -> tuple[Array, float]:
        """Return where it should stop, near a place, and how far it should turn from a yaw."""

    def steer(self, figure: WalkerT_contra, times: Array, road: Array, yaws: Array) -> Array:
        """Return the points of a road, moved out of the way of others."""


def middle_of(squares: Sequence[Sequence[int]]) -> Array:
    xs, ys = zip(*squares, strict=True)
    return centre(sum(xs) / len(xs), sum(ys) / len(ys))


def _rounded(corners: Array, rounding: float) -> tuple[Array, float]:
    """Return points half a metre apart along a line whose corners are rounded, and its length."""
    marks = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(corners, axis=0), axis=1) + 1e-6)])
    evenly = np.linspace(0, marks[-1], min(int(marks[-1] * 2) + 6, MOST_ROAD_POINTS))
    road = smoothed(Curve(marks, corners).over(evenly), rounding * 2)
    return road, float(np.linalg.norm(np.diff(road, axis=0), axis=1).sum())


class Walker(Actor):
    spawn: CitySpawnEvent
    lowest = 0.0

    def __init__(self, spawn: CitySpawnEvent, board_middle: Array) -> None:
        super().__init__(spawn, 0, stand_in_for(spawn), SIZE_MODELS[spawn["size"]])
        # A model made for space has its middle at the origin, so it must be lifted.
        self.hover = max(self.half[2] - self.middle[2], 0)
        self.middle = self.middle + UP * self.hover
        self.is_vehicle, self.is_team = "exhaust" in self.model.sockets, "ride" in self.model.actions
        self.squares, self.burrows = spawn["squares"], spawn["travels"] == "burrow"
        self.is_towed, self.turning_seconds = self.model_name == "anti-tank-gun", TURNING.get(spawn["size"], 0)
        place, lead = middle_of(self.squares), centre(*self.squares[0])
        facing = lead - place if spawn["size"] == "long" else board_middle - place
        self.path = Curve([0], [(*place, float(yaw_of(facing)), 0, 0, 0)])
        self.turret = Curve([0], [0])
        self.walks: list[tuple[float, float, str]] = []
        self.hops: list[tuple[float, float]] = []  # Between each pair of times it leaps on or off a transport.
        self.carrier: Steps[Self | None] = Steps(None)
        self.seat = 0  # It has this one of its transport's seats.
        self.seated: dict[int, Self] = {}  # Each of its own seats was last taken by this passenger.

    def walk(
        self, start: float, end: float, event: CityMoveEvent, gait: str, traffic: Steering[Self]
    ) -> tuple[Array, Array]:
        """Add a move to its path, and return the times and rows that were added."""
        now, path, is_long = self.path.at(start), event["path"], self.spawn["size"] == "long"
        if is_long:
            stops = [middle_of([lead, rear]) for rear, lead in pairwise(path)]
        else:
            stops = [middle_of(footprint(at, self.spawn)) for at in path[1:]]
        goal = middle_of(event["squares"])
        lie = float(yaw_of(centre(*event["squares"][0]) - goal if is_long else goal - [now[:3], *stops][-2:][0]))
        goal, skew = traffic.park(self, goal, lie)

        times = np.linspace(start, end, int((end - start) * RATE) + 3)
        pace = smoothstep(times, start - 0.05, start + 0.35) * smoothstep(times, end + 0.05, end - 0.35)
        shares = np.concatenate([[0], np.cumsum(pace[1:] + pace[:-1])])
        shares /= shares[-1]
        road, metres = _rounded(vector([now[:3], *stops[:-1], goal]), CORNER)
        waypoints = np.linspace(0, len(road) - 1, min(len(road) // 3 + 2, MOST_WAYPOINTS)).astype(int)
        passes = np.interp(waypoints / waypoints[-1], shares, times)
        headings = yaw_of(np.gradient(road, axis=0)[waypoints])
        if ((detour := traffic.steer(self, passes, road[waypoints], headings)) != road[waypoints]).any():
            road, metres = _rounded(detour, SWERVE)

        evenly = np.linspace(0, 1, len(road))
        places = Curve(evenly, road).over(shares)
        yaws = np.unwrap(yaw_of(Curve(evenly, np.gradient(road, axis=0)).over(shares)), period=360)
        backs_up = self.is_vehicle and metres < LONGEST_REVERSE and abs(shortest(yaws[0] - now[3])) > 115
        yaws += 180 * backs_up
        yaws = smoothed(yaws + now[3] + shortest(yaws[0] - now[3]) - yaws[0], 0.1 * RATE)
        yaws = lerp(now[3], yaws, smoothstep(times, start, min(start + 0.45 + self.turning_seconds, end)))
        if is_long or self.is_vehicle:
            yaws += shortest(lie + skew + 180 * backs_up - yaws[-1]) * smoothstep(times, max(end - 0.5, start), end)
        rows = np.column_stack([places, yaws, 0 * yaws, 0 * yaws, now[6] + shares * metres * (-1 if backs_up else 1)])
        self.path.extend(times, rows)
        self.walks = [walk for walk in self.walks if walk[0] < start] + [(start, end, gait)]
        self.squares = event["squares"]
        self.centre_turret(start, min(start + 0.8, end))
        return times, rows

    def centre_turret(self, start: float, end: float) -> None:
        if self.turret.rows[-1, 0]:
            self._traverse(start, end, 0)

    def burrow(self, start: float, end: float, seconds: float) -> None:
        """Go under before a move, and come up after it."""
        self.act("dive", start + seconds / 2, seconds)
        self.act("surface", end - seconds / 2, seconds)

    def ride(self, times: Array, rows: Array, transport: Self) -> None:
        """Keep it in its seat along a stretch of its transport's path."""
        seat = self._seat(transport)
        seats = vector([row[:3] + rotation(row[3]) @ seat for row in rows])
        yaws = rows[:, 3] + 360 * round((self.path.at(times[0])[3] - rows[0, 3]) / 360)
        self.path.extend(times, np.column_stack([seats, yaws, rows[:, 4:]]))

    def board(self, start: float, end: float, transport: Self) -> None:
        at, aboard = transport.path.at(start), transport.seated.items()
        taken = {seat for seat, rider in aboard if rider.carrier.last is transport and rider.died > start}
        if not self.is_towed:
            self.seat = min(set(range(len(taken) + 1)) - taken)
            transport.seated[self.seat] = self
        self._hop(start, end, at[:3] + rotation(at[3]) @ self._seat(transport), at[3])
        self.carrier.set((start + end) / 2 if start else -1, transport)

    def dismount(self, start: float, end: float, squares: Squares, traffic: Steering[Self]) -> None:
        self.squares, (place, _) = squares, traffic.park(self, middle_of(squares), 0)
        self._hop(start, end, place, float(yaw_of(place - self.place(start))))
        self.carrier.set(start + 0.1, None)

    def _seat(self, transport: Self) -> Array:
        socket = transport.model.sockets.get("hitch" if self.is_towed else "seat")
        if socket is None:
            return vector(transport.middle + UP * transport.half[2])
        return vector(socket[self.seat % len(socket), 1:] * transport.scale)

    def _hop(self, start: float, end: float, to: Array, yaw: float) -> None:
        now, times = self.path.at(start), np.linspace(start, max(end, start + 1e-3), 12)
        share = smoothstep(np.linspace(0, 1, 12))[:, None]
        rows = lerp(now, (*to, now[3] + shortest(yaw - now[3]), 0, 0, now[6] + math.dist(now[:3], to)), share)
        rows[:, 2] += 0.7 * np.sin(np.pi * share[:, 0])
        self.path.extend(times - (start == 0), rows)
        if end > start:
            insort(self.walks, (start, end, "move"))
            self.hops.append((start, end))

    def aim(self, by: float, at: Array) -> None:
        """A vehicle traverses its gun toward a point, and anything else turns to face it."""
        start, now = max(by - 0.4 - self.turning_seconds, min(self.path.times[-1], by - 0.05)), self.path.at(by)
        turn = shortest(float(yaw_of(at - now[:3])) - now[3])
        if self.is_vehicle:
            self._traverse(by - 0.45, by, turn)
        elif abs(turn) > 3 and by > self.path.times[-1] and not self.carrier.at(by):
            share = smoothstep(np.linspace(0, 1, 8))[:, None]
            self.path.extend(np.linspace(start, by, 8), now + share * (0, 0, 0, turn, 0, 0, 0))

    def _traverse(self, start: float, end: float, yaw: float) -> None:
        was = float(self.turret.at(start)[0])
        self.turret.extend(
            np.linspace(start, end, 8), was + shortest(yaw - was) * smoothstep(np.linspace(0, 1, 8))[:, None]
        )

    def seen_as(self, t: float) -> Actor:
        return self.carrier.at(t) or self

    def is_in_the_open(self, t: float) -> bool:
        return not (self.carrier.at(t) or (self.burrows and self.under_way(t, 0.01)))

    def under_way(self, t: float, seconds: float) -> float:
        """Return 0 at rest and 1 on the move, easing between them over some seconds."""
        walk = bisect_right(self.walks, (t, math.inf)) - 1
        start, end, _ = self.walks[walk] if walk >= 0 else (0, 0, "")
        return ease(t, start, start + seconds) * (1 - ease(t, end - seconds, end))

    def gait_phase(self, t: float) -> float:
        """Say how many strides it has taken."""
        return float(self.path.at(t)[6]) / (self.model.stride * self.scale)

    def resting_pose(self, t: float) -> Array:
        if self.carrier.at(t):
            return self.model.pose("ride", t / 2 % 1)
        walk = bisect_right(self.walks, (t, math.inf)) - 1
        start, end, gait = self.walks[walk] if walk >= 0 else (0, 0, "move")
        walking = ease(t, start, start + 0.2) - ease(t, end - 0.2, end) if t < end else 0
        if "dive" in self.model.actions and self.burrows:
            walking = start <= t < end
        if not walking:
            return super().resting_pose(t)
        stride = self.model.pose(gait, self.gait_phase(t) % 1)
        return stride if walking == 1 else blend(super().resting_pose(t), stride, walking)
