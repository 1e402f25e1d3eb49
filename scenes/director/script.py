"""Divides a battle into scenes of one shot each. The biggest moments choose their time first."""

import math
from bisect import bisect_right, insort
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from ..timeline.timeline import Moment, Timeline, Travel

SHORTEST, LONGEST = 1.25, 7.5  # slow motion adds up to 2 s more
BRISK, TRAVELLING = 1.7, 3.0  # a scene shorter than the first would like company; the second is a good length
EARLY, LATE = 0.45, 0.3  # the least that a camera should see before a blow and after it
BIG = 50


@dataclass(order=True)
class Scene:
    start: float
    end: float
    moments: list[Moment] = field(default_factory=list, compare=False)  # the one that it is about comes first
    travel: Travel | None = field(default=None, compare=False)

    @property
    def seconds(self) -> float:
        return self.end - self.start

    @property
    def key(self) -> float:
        return self.moments[0].time if self.moments else (self.start + self.end) / 2

    @property
    def about(self) -> str:
        return self.moments[0].type if self.moments else ""

    @property
    def score(self) -> float:
        return self.moments[0].score if self.moments else 0


def script(timeline: Timeline) -> list[Scene]:
    scenes: list[Scene] = []
    for moment in sorted(timeline.moments, key=lambda moment: -moment.score):
        _find_room(scenes, moment, timeline.ending)
    for before, after in pairwise(scenes):
        _arrive_early(before, after)
    scenes = _filled(_joined(scenes), timeline)
    return [*scenes, Scene(timeline.ending, timeline.duration)]


def _find_room(scenes: list[Scene], moment: Moment, ending: float) -> None:
    place = bisect_right(scenes, Scene(moment.time, math.inf))
    before, after = scenes[place - 1] if place else None, scenes[place] if place < len(scenes) else None
    if before and moment.time <= before.end:
        before.moments.append(moment)
        return
    earliest, latest = before.end if before else 0.0, after.start if after else ending
    if latest - earliest < SHORTEST:
        if after and (before is None or latest - moment.time < moment.time - earliest):
            after.start = earliest
            after.moments.append(moment)
        elif before:
            before.end = latest
            before.moments.append(moment)
        return
    start = max(moment.time - min(moment.lead, LONGEST - 3), earliest)
    end = min(max(moment.time + moment.hold, start + SHORTEST), latest, start + LONGEST)
    insort(scenes, Scene(min(start, end - SHORTEST), end, [moment]))


def _arrive_early(before: Scene, after: Scene) -> None:
    wanted = min(moment.time for moment in after.moments) - EARLY
    if wanted < after.start:
        needed = max(before.start + SHORTEST, max(moment.time for moment in before.moments) + LATE)
        after.start = min(after.start, max(wanted, min(needed, before.end)))
        before.end = min(before.end, after.start)


def _joined(scenes: list[Scene]) -> list[Scene]:
    """Quick exchanges between the same two are better seen in one shot."""
    joined = scenes[:1]
    for scene in scenes[1:]:
        last = joined[-1]
        same = {last.moments[0].unit, last.moments[0].source} == {scene.moments[0].unit, scene.moments[0].source}
        brief = min(last.seconds, scene.seconds) < BRISK and scene.end - last.start < 2 * BRISK
        if same and brief and max(last.score, scene.score) < BIG:
            joined[-1] = Scene(last.start, scene.end, sorted(last.moments + scene.moments, key=lambda m: -m.score))
        else:
            joined.append(scene)
    return joined


def _filled(scenes: list[Scene], timeline: Timeline) -> list[Scene]:
    """A short gap goes to the scenes beside it, and a long one to whoever is on the move."""
    filled: list[Scene] = []
    for scene in [*scenes, None]:
        start, end = filled[-1].end if filled else 0.0, scene.start if scene else timeline.ending
        if end - start >= SHORTEST:
            cuts = np.linspace(start, end, max(round((end - start) / TRAVELLING), 1) + 1).tolist()
            for first, last in pairwise(cuts):
                filled.append(Scene(first, last, travel=_traveller(timeline, first, last, filled)))
        elif filled:
            filled[-1].end = end if scene is None else start + 0.4 * (end - start)
        if scene:
            scene.start = filled[-1].end if filled else 0.0
            filled.append(scene)
    return filled


def _traveller(timeline: Timeline, start: float, end: float, earlier: list[Scene]) -> Travel:
    lately = [scene.travel.unit for scene in earlier if scene.travel][-2:]

    def interest(travel: Travel) -> float:
        actor = timeline.actors[travel.unit]
        share = (min(end, travel.end) - max(start, travel.start)) / (end - start)
        if "launcher" in actor.spawn:
            return 3 * share if share > 0.85 and travel.unit not in lately else -math.inf
        share *= 0.3 if actor.spawn.get("travels") == "burrow" else 1  # there is little of it to see
        hurry = float(np.linalg.norm(actor.place(end) - actor.place(start))) / (end - start) / actor.radius
        return (
            share * (1 + 0.3 * math.log1p(actor.radius) + 0.3 * min(hurry, 2)) / (1 + 0.35 * lately.count(travel.unit))
        )

    standing = [Travel(end, end, unit) for unit, actor in timeline.actors.items() if actor.present(start)]
    return max([*timeline.travels, *standing], key=interest)
