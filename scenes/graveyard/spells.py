"""Stretches of time that a unit spends in some state: in a bay, a beam, a web or a field."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...models.vectors import Array, ease, smoothstep
from ..timeline.actor import Actor


@dataclass
class Spell:
    start: float
    by: Actor
    end: float = math.inf  # in play, nobody knows it until it comes

    def share(self, t: float, rise: float, fall: float) -> float:
        """From 0 to 1 in the `rise` seconds after its start, and back in the `fall` after its end."""
        return ease(t - self.start, 0, rise) * (1 - ease(t - self.end, 0, fall))

    def shares(self, times: Array, rise: float, fall: float) -> Array:
        return np.asarray(smoothstep(times - self.start, 0, rise) * (1 - smoothstep(times - self.end, 0, fall)))


class Spells(list[Spell]):
    def begin(self, t: float, by: Actor) -> None:
        self.end(t)
        self.append(Spell(t, by))

    def end(self, t: float) -> None:
        if self.unended:
            self[-1].end = max(t, self[-1].start)

    @property
    def unended(self) -> bool:
        return bool(self) and self[-1].end == math.inf

    def around(self, t: float, fall: float = 0) -> Iterator[Spell]:
        """Those in force, or over for less than `fall` seconds."""
        return (spell for spell in self if spell.start <= t < spell.end + fall)

    def at(self, t: float) -> Spell | None:
        return next(self.around(t), None) if self else None

    def share(self, t: float, rise: float, fall: float) -> float:
        return max((spell.share(t, rise, fall) for spell in self.around(t, fall)), default=0.0) if self else 0.0
