"""A player drives a figure before its move is ordered. Only the picture knows of that until the order is given."""

import math
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

import numpy as np

from matinee.boards.squares import Square
from matinee.models.city.layout import centre
from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.timeline.tracks import Curve, shortest, yaw_of

from . import damage_effects, stances
from .clips import Clips
from .figure import Figure
from .footfalls import RATE, Footfalls
from .pacing import BURROWING, footprint
from .walker import middle_of

Path = tuple[Square, ...]
METRES_A_SECOND = 10.0
MOST_BEHIND = 0.75  # A figure hurries if it would take longer than this many seconds to catch up with its path.
LAG = 0.08  # The body follows its leading point by this many seconds, which rounds its corners.
TURN_LAG = 0.11
COASTING = 0.2  # It is at rest this many seconds after its leading point is.
TAIL = 0.9  # Its turning and its springs have settled this many seconds after that point has stopped.


class Stop(NamedTuple):
    place: Array
    yaw: float


class Driver:
    def __init__(self, clips: Clips, figure: Figure, t: float) -> None:
        self.clips, self.figure = clips, figure
        self.path: Path = ()  # The figure stands at the end of this, or is on its way there.
        self.arrives = self._heard_until = t
        last = figure.path.rows[-1]
        self._home = Stop(last[:3].copy(), float(last[3]))
        self._stops, self._times = [Stop(figure.place(t), self._home.yaw)], [t]
        self._under_since = math.inf
        if figure.legs:  # Footfalls are planned from a whole move, so its plain gait serves until the drive is over.
            figure.footfalls = Footfalls(figure.legs)
        figure.centre_turret(t, t + 0.5)

    def step(self, t: float, path: Path, *, backing: bool) -> None:
        """Go on to the end of a path, which is one step from the end of the last."""
        if self.figure.burrows and self._under_since > t:
            self._under_since = t
            self.figure.act("dive", t + BURROWING / 2, BURROWING)
        self._go(t, [path], backing=backing)

    def finish(self, t: float, path: Path) -> None:
        """Go to the end of the path that was really taken, back along the driven one as far as they differ."""
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(self.path, path, strict=False))))
        back = [self.path[:count] for count in range(len(self.path) - 1, max(shared, 1) - 1, -1)]
        onward = [path[:count] for count in range(max(shared, 1) + 1, len(path) + 1)]
        figure = self.figure
        times, rows = self._go(t, [*back, *onward] or [path], backing=not onward, parks=True)
        if self._under_since <= t:
            surfaces = max(self.arrives, self._under_since + BURROWING)
            figure.walks[-1] = (figure.walks[-1][0], surfaces, "move")
            figure.act("surface", surfaces + BURROWING / 2, BURROWING)
            self.arrives = surfaces + BURROWING
        if path:
            self.clips.traffic.clear_the_way(figure, times, rows)

    def _stop_for(self, path: Path, last: Stop, *, backing: bool, parks: bool) -> Stop:
        figure, is_long = self.figure, self.figure.spawn["size"] == "long"
        if len(path) < 2:
            return self._home
        middle = middle_of(path[-2:] if is_long else footprint(path[-1], figure.spawn))
        way = centre(*path[-1]) - centre(*path[-2])
        if not is_long and self.path and path[-1] != self.path[-1]:
            way = centre(*path[-1]) - centre(*self.path[-1])
        yaw = float(yaw_of(way))
        if backing and figure.is_vehicle and abs(shortest(yaw - last.yaw)) > 100:
            yaw += 180
        if not (figure.is_vehicle or is_long) and path == self.path:
            yaw = last.yaw
        place, skew = self.clips.traffic.park(figure, middle, yaw)
        return Stop(place, yaw + skew * parks)

    def _go(self, t: float, paths: Sequence[Path], *, backing: bool, parks: bool = False) -> tuple[Array, Array]:
        lead = Curve(self._times, [stop.place for stop in self._stops]).at(t)
        ahead = [stop for stop, when in zip(self._stops, self._times, strict=True) if when > t]
        stops = [Stop(lead, self._stops[-1].yaw), *ahead]
        for path in paths:
            if path == self.path and self.figure.is_vehicle and self.figure.spawn["size"] != "long":
                stops.append(stops[-1])
            else:
                stops.append(self._stop_for(path, stops[-1], backing=backing, parks=parks and path is paths[-1]))
            self.path = path
        metres = np.cumsum([0, *(math.dist(a.place, b.place) + 1e-3 for a, b in pairwise(stops))])
        was_moving = t < self.arrives
        self._stops, self._times = stops, (t + metres / max(METRES_A_SECOND, metres[-1] / MOST_BEHIND)).tolist()
        self.arrives = self._times[-1] + COASTING
        times = t + np.arange(math.ceil((self._times[-1] - t + TAIL) * RATE) + 1) / RATE
        rows = self._rows(times)
        self._lay_down(times, rows, was_moving=was_moving, walks=was_moving or metres[-1] > 0.5)
        return times, rows

    def _rows(self, times: Array) -> Array:
        figure, stops = self.figure, self._stops
        leads = Curve(self._times, [stop.place for stop in stops]).over(times)
        making_for = np.searchsorted(self._times, times).clip(1, len(stops) - 1)
        follows, turns = (1 - math.exp(-1 / RATE / lag) for lag in (LAG, TURN_LAG + 0.2 * figure.turning_seconds))
        rows = [figure.path.at(times[0])]
        for lead, number in zip(leads[1:], making_for[1:].tolist(), strict=True):
            last, yaw = rows[-1], stops[number].yaw
            shift = (lead - last[:3]) * follows
            metres = math.hypot(shift[0], shift[1])
            if figure.is_vehicle:
                metres *= -1 if abs(shortest(float(yaw_of(shift)) - last[3])) > 100 else 1
            elif metres > 0.2:  # Whatever has legs faces the way that it goes.
                yaw = float(yaw_of(shift))
            rows.append(last + vector((*shift, shortest(yaw - last[3]) * turns, 0, 0, metres)))
        return vector(rows)

    def _lay_down(self, times: Array, rows: Array, *, was_moving: bool, walks: bool) -> None:
        clips, figure, t = self.clips, self.figure, float(times[0])
        figure.path.extend(times, rows)
        clips.traffic.carry_passengers(figure, times, rows)
        if walks or self._under_since <= t:
            start = figure.walks[-1][0] if figure.walks and figure.walks[-1][1] > t else t
            end = math.inf if self._under_since <= t else self.arrives
            if self._under_since <= t:
                start = self._under_since + BURROWING
            figure.walks = [*(walk for walk in figure.walks if walk[0] < start), (start, end, "move")]
        stances.fit(figure, times, rows, clips.traffic.around(times, np.zeros(1), math.inf), clips.ground)
        new = (times >= self._heard_until - COASTING) & (times <= self.arrives)
        if walks and new.sum() > 1:
            damage_effects.tread(clips.fx, figure, times[new], rows[new], driven=True, sets_off=not was_moving)
            self._heard_until = self.arrives
