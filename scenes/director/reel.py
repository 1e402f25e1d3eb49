"""Which parts of a battle's time a film shows, and how fast."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from ..timeline.timeline import DECIDING, Timeline
from .script import SHORTEST, Scene

SLOWED_FROM, MOST_SLOWED, SLOW_APART = 60, 4, 9.0
SLOWING = ((-0.2, 0.6), (-0.05, 0.33), (0.45, 0.55), (0.7, 1.0))  # from so long after the blow, this rate
SHORTEST_HIGHLIGHTS = 10.0
TITLE, END_CARD = (0.9, 3.7), 2.6  # what the highlights keep of each


class Run(NamedTuple):
    """A stretch of the timeline, played at one rate."""

    start: float
    end: float
    rate: float = 1

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / self.rate


class Reel:
    def __init__(self, runs: Iterable[Run]) -> None:
        self.runs = [run for run in runs if run.end > run.start]
        self._starts = [0.0, *accumulate(run.seconds for run in self.runs)]
        self.duration = self._starts.pop()

    def battle_time(self, film_time: float) -> float:
        index = max(bisect_right(self._starts, film_time + 1e-9) - 1, 0)
        run = self.runs[index]
        return min(run.start + max(film_time - self._starts[index], 0) * run.rate, run.end)

    def film_time(self, t: float) -> float | None:
        """None for a time that was cut."""
        index = bisect_right(self.runs, t, key=lambda run: run.start) - 1
        if index < 0 or t > self.runs[index].end:
            return None
        return self._starts[index] + (t - self.runs[index].start) / self.runs[index].rate

    def part(self, start: float, end: float) -> "Reel":
        return Reel(Run(max(run.start, start), min(run.end, end), run.rate) for run in self.runs)


def whole_battle(timeline: Timeline) -> Reel:
    """All of it, slowed for the few biggest blows."""
    slowed: list[float] = []
    for moment in sorted(timeline.moments, key=lambda moment: -moment.score):
        if moment.score >= SLOWED_FROM and all(abs(moment.time - t) > SLOW_APART for t in slowed):
            slowed.append(moment.time)
    changes = [(0.0, 1.0)] + [(t + late, rate) for t in sorted(slowed[:MOST_SLOWED]) for late, rate in SLOWING]
    ends = [t for t, _ in changes[1:]] + [timeline.duration]
    return Reel(Run(start, end, rate) for (start, rate), end in zip(changes, ends, strict=True))


def highlights(timeline: Timeline, scenes: list[Scene], seconds: float) -> Reel:
    """The opening, the best of the middle, the deciding blow and the result, in just so many seconds."""
    whole = whole_battle(timeline)
    if seconds >= whole.duration:
        return whole
    kept = {0: TITLE, len(scenes) - 1: (timeline.ending, timeline.ending + END_CARD)}

    def spare() -> float:
        return seconds - sum(whole.part(*span).duration for span in kept.values())

    waiting = [number for number in range(len(scenes)) if number not in kept]
    while waiting:
        told = [scenes[number].about for number in kept]
        number = max(waiting, key=lambda number: _worth(scenes[number], told))
        waiting.remove(number)
        for span in _excerpts(scenes[number]):
            if whole.part(*span).duration <= spare():
                kept[number] = span
                break
    for number in sorted(kept, reverse=True):  # what is left over lets scenes run on, the end card first
        start, end = kept[number]
        longer = whole.part(end, scenes[number].end)
        end = longer.battle_time(spare()) if longer.runs else end
        earlier = whole.part(scenes[number].start, start)
        kept[number] = start, end
        kept[number] = earlier.battle_time(earlier.duration - spare()) if earlier.runs else start, end
    return Reel(run for number in sorted(kept) for run in whole.part(*kept[number]).runs)


def _worth(scene: Scene, told: list[str]) -> float:
    """A kind of moment counts for less each time that it has been shown."""
    if scene.score in (0, DECIDING):
        return 10 * scene.score
    return scene.score * 0.72 ** told.count(scene.about)


def _excerpts(scene: Scene) -> list[tuple[float, float]]:
    """The heart of a scene, and then the least of it that is still a shot."""
    key = scene.moments[0].time if scene.moments else scene.start
    excerpts = []
    for before, after in ((1.1, 2.6 if scene.score == DECIDING else 1.2), (0.5, 0.8)):
        start = max(min(key - before, scene.end - SHORTEST), scene.start)
        excerpts.append((start, min(max(key + after, start + SHORTEST), scene.end)))
    return excerpts
