"""How a unit gets about the streets: it walks, turns, burrows, rides and aims."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np

from ...ecs.events import Event
from ...models.city.layout import centre
from ...models.vectors import UP, Array, ease, lerp, rotation, smoothstep, vector
from ..timeline.actor import Actor, blend
from ..timeline.tracks import Curve, Steps, shortest, smoothed, yaw_of
from .pacing import footprint

RATE = 20
STAND_INS = {
    "small": "spore-walker",
    "medium": "giant-ant",
    "long": "tank",
    "large": "giant-spider",
    "huge": "sea-beast",
}
CORNER = 1.1  # metres over which a turn is rounded


def middle_of(squares: Sequence[Sequence[int]]) -> Array:
    return centre(*np.mean(squares, axis=0))


class Walker(Actor):
    def __init__(self, spawn: Event, board_middle: Array) -> None:
        super().__init__(spawn, 0, STAND_INS[spawn["size"]])
        self.hover = max(self.half[2] - self.middle[2], 0)  # a model made for space has its middle at the origin
        self.middle = self.middle + UP * self.hover
        self.is_vehicle, self.is_team = "exhaust" in self.model.sockets, "ride" in self.model.actions
        self.squares: list[list[int]] = spawn["squares"]
        place, lead = middle_of(self.squares), centre(*self.squares[0])
        facing = lead - place if spawn["size"] == "long" else board_middle - place
        self.path = Curve([0], [(*place, float(yaw_of(facing)), 0, 0, 0)])
        self.turret = Curve([0], [0])
        self.walks: list[tuple[float, float, str]] = []
        self.carrier: Steps[Self | None] = Steps(None)

    def walk(self, start: float, end: float, event: Event, gait: str) -> tuple[Array, Array]:
        """Returns the times and rows that were added to its path."""
        now, path = self.path.at(start), event["path"]
        if self.spawn["size"] == "long":
            stops = [middle_of([lead, rear]) for rear, lead in pairwise(path)]
        else:
            stops = [middle_of(footprint(at, self.spawn)) for at in path[1:]]
        corners = vector([now[:3], *stops[:-1], middle_of(event["squares"])])
        marks = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(corners, axis=0), axis=1) + 1e-6)])
        evenly = np.linspace(0, marks[-1], int(marks[-1] * 2) + 6)
        road = smoothed(Curve(marks, corners).over(evenly), CORNER * 2)

        times = np.linspace(start, end, int((end - start) * RATE) + 3)
        pace = smoothstep(times, start - 0.05, start + 0.35) * smoothstep(times, end + 0.05, end - 0.35)
        gone = np.concatenate([[0], np.cumsum(pace[1:] + pace[:-1])])
        gone *= marks[-1] / gone[-1]
        places = Curve(evenly, road).over(gone)
        yaws = np.unwrap(yaw_of(Curve(evenly, np.gradient(road, axis=0)).over(gone)), period=360)
        yaws = smoothed(yaws + now[3] + shortest(yaws[0] - now[3]) - yaws[0], 0.1 * RATE)
        yaws = lerp(now[3], yaws, smoothstep(times, start, min(start + 0.45, end)))
        if self.spawn["size"] == "long":
            lie = float(yaw_of(centre(*event["squares"][0]) - places[-1]))
            yaws += shortest(lie - yaws[-1]) * smoothstep(times, max(end - 0.5, start), end)
        rows = np.column_stack([places, yaws, 0 * yaws, 0 * yaws, now[6] + gone])
        self.path.extend(times, rows)
        self.walks.append((start, end, gait))
        self.squares = event["squares"]
        if self.turret.rows[-1, 0]:
            self._traverse(start, min(start + 0.8, end), 0)
        return times, rows

    def burrow(self, start: float, end: float, seconds: float) -> None:
        """Go under before a move, and come up after it."""
        self.act("dive", start + seconds / 2, seconds)
        self.act("surface", end - seconds / 2, seconds)

    def ride(self, times: Array, rows: Array, transport: Self) -> None:
        """Keep its seat along a stretch of its transport's path."""
        seat = self._seat(transport)
        seats = vector([row[:3] + rotation(row[3]) @ seat for row in rows])
        yaws = rows[:, 3] + 360 * round((self.path.at(times[0])[3] - rows[0, 3]) / 360)
        self.path.extend(times, np.column_stack([seats, yaws, rows[:, 4:]]))

    def board(self, start: float, end: float, transport: Self) -> None:
        at = transport.path.at(start)
        self._hop(start, end, at[:3] + rotation(at[3]) @ self._seat(transport), at[3])
        self.carrier.set((start + end) / 2 if start else -1, transport)

    def dismount(self, start: float, end: float, squares: list[list[int]]) -> None:
        self.squares = squares
        self._hop(start, end, middle_of(squares), float(yaw_of(middle_of(squares) - self.place(start))))
        self.carrier.set(start + 0.1, None)

    def _seat(self, transport: Self) -> Array:
        socket = transport.model.sockets.get("hitch" if self.model_name == "anti-tank-gun" else "seat")
        return transport.middle + UP * transport.half[2] if socket is None else socket[0, 1:] * transport.scale

    def _hop(self, start: float, end: float, to: Array, yaw: float) -> None:
        now, times = self.path.at(start), np.linspace(start, max(end, start + 1e-3), 12)
        share = smoothstep(np.linspace(0, 1, 12))[:, None]
        rows = lerp(now, (*to, now[3] + shortest(yaw - now[3]), 0, 0, now[6] + math.dist(now[:3], to)), share)
        rows[:, 2] += 0.7 * np.sin(np.pi * share[:, 0])
        self.path.extend(times - (start == 0), rows)
        if end > start:
            self.walks.append((start, end, "move"))

    def aim(self, by: float, at: Array) -> None:
        """A vehicle traverses its gun, and anything else turns to face."""
        start, now = max(by - 0.4, min(self.path.times[-1], by - 0.05)), self.path.at(by)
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

    def under_way(self, t: float, seconds: float) -> float:
        """From 0 at rest to 1 on the move, which takes some seconds."""
        walk = bisect_right(self.walks, (t, math.inf)) - 1
        start, end, _ = self.walks[walk] if walk >= 0 else (0, 0, "")
        return ease(t, start, start + seconds) * (1 - ease(t, end - seconds, end))

    def resting_pose(self, t: float) -> Array:
        if self.carrier.at(t):
            return self.model.pose("ride", t / 2 % 1)
        walk = bisect_right(self.walks, (t, math.inf)) - 1
        start, end, gait = self.walks[walk] if walk >= 0 else (0, 0, "move")
        walking = ease(t, start, start + 0.2) - ease(t, end - 0.2, end) if t < end else 0
        if "dive" in self.model.actions and self.spawn["travels"] == "burrow":
            walking = start <= t < end
        if not walking:
            return super().resting_pose(t)
        stride = self.model.pose(gait, self.path.at(t)[6] / (self.model.stride * self.scale) % 1)
        return stride if walking == 1 else blend(super().resting_pose(t), stride, walking)
