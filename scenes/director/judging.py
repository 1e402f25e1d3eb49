"""This module ranks the setups that suit a take, and picks one that keeps the camera out of things."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from matinee.scenes.hud.goals import goals_height
from matinee.scenes.timeline.timeline import Timeline

from .framing import Framing, Track
from .grammar import LAST_RESORT, Setup
from .shot_score import ShotScore
from .staging import Staging
from .subjects import in_the_way
from .takes import lists_goals

MOST_TRIED = 14  # If this many setups all put the camera inside something, it looks down from above.
UNLIKE = 0.87  # Two angles are plainly different if the cosine between them is less than this.
NAMED_UNSEEN = 10  # It costs a setup this much to miss a unit that the caption names.


class Angles:
    """These are all the ways to film one take. Their ranks depend on no other shot, so a cut can name one by rank."""

    def __init__(self, staging: Staging, timeline: Timeline, aspect: float) -> None:
        self.staging, self.timeline = staging, timeline
        goals = goals_height(timeline, aspect) if lists_goals(staging.take, timeline) else 0
        self.framing = Framing(staging, aspect, timeline.obstacles.floor, goals)
        self.score = ShotScore(self.framing, timeline)

    @cached_property
    def _ranked(self) -> list[int]:
        return list(np.argsort(-self.score.merits, kind="stable").tolist())

    def _of_kind(self, kind: str) -> list[int]:
        return [number for number in self._ranked if self.staging.setups[number].kind == kind]

    def setups_of(self, kind: str) -> list[Setup]:
        """List a kind's setups in the order of their angles."""
        return [self.staging.setups[number] for number in self._of_kind(kind)]

    def named(self, kind: str, angle: int) -> Track:
        """Give a kind's angle of some rank, or the next after it that keeps the camera out of things."""
        numbers = self._of_kind(kind)
        first = angle % len(numbers)
        return next(self._usable(numbers[first:] + numbers[:first]), None) or self._last_resort(kind, angle)

    def best(self, earlier: Sequence[Track]) -> Track:
        """Give the best angle, allowing for the shots before it and for the shot's caption."""
        scores = self.score.merits + self.score.flow(earlier) - NAMED_UNSEEN * self.score.named_unseen()
        order = np.argsort(-scores, kind="stable").tolist()
        return next(self._usable(order), None) or self.named(self.staging.setups[order[0]].kind, 0)

    def distinct(self) -> Iterator[Track]:
        """Yield the angles from the best down, without those that are nearly the same as a better one."""
        seen: list[int] = []
        for number in self._ranked:
            alone, forward = self.score.alone, self.score.forward[:, 0]
            if all(alone[other] != alone[number] or forward[other] @ forward[number] < UNLIKE for other in seen):
                for track in self._usable([number]):
                    seen.append(number)
                    yield track

    def _usable(self, numbers: Sequence[int]) -> Iterator[Track]:
        for number in numbers[:MOST_TRIED]:
            setup = self.staging.setups[number]
            if self._stays_outside(track := self.framing.track(setup, self._of_kind(setup.kind).index(number))):
                yield track

    def _last_resort(self, kind: str, angle: int) -> Track:
        return self.framing.track(LAST_RESORT._replace(kind=kind), angle)

    def _stays_outside(self, track: Track) -> bool:
        take = self.staging.take
        into = np.linspace(0, take.seconds, min(int(take.seconds * 5), 60) + 2)
        steps = zip(self.framing.battle_times(into).tolist(), track.rows.over(into)[:, :3], strict=True)
        return not any(in_the_way(self.timeline, t, eye, 5).solid.contain(eye) for t, eye in steps)
