"""Footfalls are laid down from where a body goes. Between two of them, a foot does not move at all."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.vectors import Array, smoothstep
from matinee.scenes.timeline.tracks import smoothed

from .legs import Legs
from .outlines import flat

RATE = 20
STILL = 0.04  # A foot's home that moves slower than this many metres a second is at rest.
SHORTEST_STEP = 0.03
LEAST_SWING = 0.45  # A foot that would begin with less than this share of a swing waits for its next turn.
QUICKEST = 3.2  # No leg takes more strides a second than this many times its slowest.
SHARES = np.linspace(0, 1, 33)

Ground = Callable[[Array, Array], Array]
"""The height of the street at points and times."""


class Spell(NamedTuple):
    """A spell of stepping runs from when a body stirs until each foot is home. A foot's row is x, y, z and yaw."""

    times: Array
    phases: Array  # It has taken this many strides by each time.
    lifts: Array  # These are the times at which feet leave the ground, as steps x feet.
    landings: Array
    places: Array  # A foot is here before each step, and after the last.
    heights: Array


class Footfalls:
    def __init__(self, legs: Legs) -> None:
        self.legs, self._feet = legs, np.arange(len(legs.bones))
        # A runner's foot must keep up with him, so the longer a foot is in the air, the sooner it gets up to speed.
        speeds = smoothstep(np.minimum(SHARES, 1 - SHARES), 0.02, np.interp(legs.swing, (0.5, 0.8), (0.4, 0.2)))
        self._travel = np.cumsum(np.append(0, speeds[1:] + speeds[:-1])) / (2 * speeds.sum())
        self.spells: list[Spell] = []
        self._starts: list[float] = []
        self._first = np.zeros((len(self._feet), 4))
        self.until = -math.inf  # The footfalls are known up to this time.

    def forget(self, since: float) -> float:
        """Drop the spells that are not over by a time, and return the time from which they must be laid again."""
        while self.spells and self.spells[-1].times[-1] > since:
            self.spells.pop()
            since = min(since, self._starts.pop())
        self.until = min(self.until, since)
        return since

    def lay(self, times: Array, homes: Array, afoot: Array, ground: Ground) -> list[Spell]:
        """Follow each foot's home, as times x feet x 4, at the times when the body is on its feet."""
        if self.until <= 0:
            self._first = homes[0].copy()
            self._first[:, 2] += ground(flat(homes[0]), times[:1])
        self.until = math.inf
        speeds = np.linalg.norm(np.diff(homes[..., :3], axis=0), axis=-1).max(axis=1) * RATE
        stirring = np.flatnonzero((speeds > STILL) & afoot[1:] & afoot[:-1])
        settling, laid = math.ceil(RATE / self.legs.slowest) + 1, []
        for run in np.split(stirring, np.flatnonzero(np.diff(stirring) > settling + 1) + 1) if len(stirring) else ():
            during = slice(run[0], min(run[-1] + 1 + settling, len(speeds)))
            laid.append(self._spell(times[during], homes[during], (speeds * afoot[1:])[during], ground))
        self.spells += laid
        self._starts += [float(spell.times[0]) for spell in laid]
        return laid

    def _spell(self, times: Array, homes: Array, speeds: Array, ground: Ground) -> Spell:
        legs = self.legs
        # The cadence is that of the fastest moment nearby, so that the first and last steps are short and not slow.
        nearby = np.lib.stride_tricks.sliding_window_view(np.pad(speeds, 7), 15).max(axis=1)
        quickest = max(QUICKEST * legs.slowest, float(np.median(speeds)) / legs.stride)
        phases = np.cumsum(np.clip(smoothed(nearby, 1.5) / legs.stride, legs.slowest, quickest)) / RATE
        phases -= phases[0]
        lifts = np.arange(-1, math.ceil(phases[-1]))[:, None] + legs.lifts_at
        landings = lifts + legs.swing
        taken = (landings > LEAST_SWING * legs.swing) & (lifts < phases[-1] - LEAST_SWING * legs.swing)

        # A foot lands where its home will be when it is halfway through bearing the weight.
        position = np.interp(landings + (1 - legs.swing) / 2, phases, np.arange(len(times)))
        before = position.astype(int)
        after, share = np.minimum(before + 1, len(times) - 1), (position % 1)[..., None]
        places = np.concatenate([homes[:1], homes[before, self._feet] * (1 - share) + homes[after, self._feet] * share])
        lifts, landings = np.interp(lifts, phases, times), np.interp(landings, phases, times)
        places[..., 2] += ground(flat(places), np.vstack([lifts[:1], landings]))
        latest = np.maximum.accumulate(np.arange(len(places))[:, None] * np.insert(taken, 0, True, axis=0))
        places = places[latest, self._feet]
        lengths = np.linalg.norm(np.diff(places[..., :3], axis=0), axis=-1)
        heights = np.minimum(0.45 * legs.lift + 0.25 * lengths, legs.lift) * (lengths > SHORTEST_STEP)
        return Spell(times, phases, lifts, np.maximum(landings, lifts + 1e-3), places, heights)

    def at(self, t: float) -> tuple[Array, bool]:
        """Return each foot's row, and whether a spell of stepping is under way."""
        number = bisect_right(self._starts, t) - 1
        if number < 0:
            return self._first, False
        times, _, lifts, landings, places, heights = self.spells[number]
        if t >= times[-1]:
            return places[-1], False
        step = np.maximum((lifts <= t).sum(axis=0) - 1, 0), self._feet
        lifted, start = lifts[step], places[step]
        share = np.minimum(np.maximum((t - lifted) / (landings[step] - lifted), 0), 1)
        rows = start + (places[step[0] + 1, self._feet] - start) * np.interp(share, SHARES, self._travel)[:, None]
        rows[:, 2] += heights[step] * np.abs(np.sin(np.pi * share**0.85)) ** 0.7
        return rows, True

    def phase(self, t: float) -> float:
        number = bisect_right(self._starts, t) - 1
        return float(np.interp(t, *self.spells[number][:2])) if number >= 0 else 0
