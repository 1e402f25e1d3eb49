"""An interval is a stretch of time that a unit spends in some state, such as in a bay or in tow."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from matinee.models.geometry.vectors import Array, ease, smoothstep
from matinee.scenes.timeline.actor import Actor


@dataclass
class Interval:
    start: float
    by: Actor
    status: str  # The gauges show these words while it lasts.
    end: float = math.inf  # In play, the end is not known until it comes.

    def share(self, t: float, rise: float, fall: float) -> float:
        """Ease from 0 to 1 in the `rise` seconds after the start, and back in the `fall` seconds after the end."""
        return ease(t - self.start, 0, rise) * (1 - ease(t - self.end, 0, fall))

    def shares(self, times: Array, rise: float, fall: float) -> Array:
        return np.asarray(smoothstep(times - self.start, 0, rise) * (1 - smoothstep(times - self.end, 0, fall)))


class Intervals(list[Interval]):
    def begin(self, t: float, by: Actor, status: str = "") -> None:
        self.end(t)
        self.append(Interval(t, by, status))

    def end(self, t: float) -> None:
        if self.unended:
            self[-1].end = max(t, self[-1].start)

    @property
    def unended(self) -> bool:
        return bool(self) and self[-1].end == math.inf

    def around(self, t: float, fall: float = 0) -> Iterator[Interval]:
        """Return the intervals that are in force, or have been over for less than `fall` seconds."""
        return (interval for interval in self if interval.start <= t < interval.end + fall)

    def at(self, t: float) -> Interval | None:
        return next(self.around(t), None) if self else None

    def share(self, t: float, rise: float, fall: float) -> float:
        return max((interval.share(t, rise, fall) for interval in self.around(t, fall)), default=0.0) if self else 0.0
