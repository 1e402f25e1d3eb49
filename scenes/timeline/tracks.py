"""These classes hold values that change with time."""

import math
from bisect import bisect_right
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.vectors import Array, ease, vector

T = TypeVar("T")

CachedRow = tuple[float, float, Array]  # The row holds from the first time to the second.
NO_CACHED_ROW: CachedRow = math.inf, -math.inf, np.zeros(0)


class Steps(Generic[T]):
    """This value holds until it is set again."""

    def __init__(self, first: T) -> None:
        self.times, self.values = [-np.inf], [first]

    @property
    def last(self) -> T:
        return self.values[-1]

    def set(self, t: float, value: T) -> None:
        """Changes keep the order that they were made in, even where their clips overlap."""
        self.times.append(max(t, self.times[-1]))
        self.values.append(value)

    def at(self, t: float) -> T:
        return self.values[bisect_right(self.times, t) - 1]


class Gauge(Steps[float]):
    def add(self, t: float, amount: float) -> None:
        self.set(t, max(self.last + amount, 0))

    def eased(self, t: float, seconds: float = 0.4) -> float:
        """Return the value with each change spread over some seconds."""
        settled = bisect_right(self.times, t - seconds)
        value = self.values[settled - 1]
        for index in range(settled, len(self.times)):
            if self.times[index] > t:
                break
            value += (self.values[index] - self.values[index - 1]) * ease(t - self.times[index], 0, seconds)
        return value


class Curve:
    """A curve is rows of numbers at rising times, joined by straight lines and held at both ends."""

    def __init__(self, times: ArrayLike, rows: ArrayLike) -> None:
        self.times: list[float] = vector(times).tolist()
        self.rows = vector(rows).reshape(len(self.times), -1)
        self._latest = NO_CACHED_ROW

    def extend(self, times: ArrayLike, rows: ArrayLike) -> None:
        """Hold still until the first of these times, and then follow these rows in place of any that are as late."""
        times = vector(times)
        kept = bisect_right(self.times, times[0] - 2e-4)
        held = self.at(times[0])
        self.times = [*self.times[:kept], times[0] - 1e-4, *times.tolist()]
        self.rows = np.vstack([self.rows[:kept], held, vector(rows)])
        self._latest = NO_CACHED_ROW

    def forget(self, before: float) -> None:
        first = max(bisect_right(self.times, before) - 2, 0)
        self.times, self.rows = self.times[first:], self.rows[first:]
        self._latest = NO_CACHED_ROW

    def at(self, t: float) -> Array:
        """The last answer is kept: a frame asks about its instant several times, and most things stand still."""
        start, end, row = self._latest  # It is read once, because the sound's thread may be asking too.
        if not start <= t <= end:
            _, _, row = self._latest = self._around(t)
        return row

    def _around(self, t: float) -> CachedRow:
        after = bisect_right(self.times, t)
        if after == 0:
            return -math.inf, self.times[0], self.rows[0]
        if after == len(self.times):
            return self.times[-1], math.inf, self.rows[-1]
        start, end, before = self.times[after - 1], self.times[after], self.rows[after - 1]
        change = self.rows[after] - before
        if not np.count_nonzero(change):
            return start, end, before
        return t, t, before + change * ((t - start) / (end - start))

    def over(self, times: Array) -> Array:
        known = vector(self.times)
        return np.stack([np.interp(times, known, column) for column in self.rows.T], axis=-1)


def smoothed(rows: ArrayLike, samples: float) -> Array:
    """Blur along the first axis by a bell curve of this deviation. Both ends keep their place and their speed."""
    rows, reach = vector(rows), int(3 * samples) + 1
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / samples) ** 2)
    padded = np.pad(rows, [(reach, reach)] + [(0, 0)] * (rows.ndim - 1), mode="reflect", reflect_type="odd")
    return vector(np.lib.stride_tricks.sliding_window_view(padded, len(bell), axis=0) @ (bell / bell.sum()))


def yaw_of(direction: ArrayLike) -> Array:
    """Return the yaw, in degrees, that points a model along a direction."""
    direction = vector(direction)
    return vector(np.degrees(np.arctan2(-direction[..., 0], direction[..., 1])))


def shortest(degrees: float) -> float:
    """Give the same turn as an angle from -180 to 180."""
    return (degrees + 180) % 360 - 180
