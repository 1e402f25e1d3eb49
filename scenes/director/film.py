"""A battle as it will be shown: its timeline, a camera and a reel."""

import math
from typing import Any

import numpy as np

from ...models.vectors import vector
from ..timeline.timeline import DECIDING, Moment, Timeline
from .cameras import camera_named
from .reel import highlights, whole_battle
from .script import script
from .subjects import CORNERS, LANDMARKS, Subject, in_the_way


class Film:
    def __init__(
        self, timeline: Timeline, aspect: float, camera: str = "director", cut_to: float | None = None
    ) -> None:
        self.timeline, self.aspect, self.scenes = timeline, aspect, script(timeline)
        self.reel = highlights(timeline, self.scenes, cut_to) if cut_to else whole_battle(timeline)
        self.camera = camera_named(camera, timeline, self.scenes, aspect, self.reel)

    @property
    def duration(self) -> float:
        return self.reel.duration

    def report(self, start: float = 0, end: float | None = None) -> dict[str, Any]:
        """The shots and moments of a part of the film, timed from its start."""
        end = self.duration if end is None else end
        shots, at = [], 0.0
        for shot in self.camera.shots:
            first, at = at, at + self.reel.part(shot.start, shot.end).duration
            if min(at, end) - max(first, start) > 1e-6:
                times = {"start": round(max(first, start) - start, 3), "end": round(min(at, end) - start, 3)}
                shots.append(times | {"kind": shot.kind})
        moments = []
        for moment in self.timeline.moments:
            shown = self.reel.film_time(moment.time)
            if shown is not None and start <= shown <= end:
                about = {"time": round(shown - start, 3), "type": moment.type, "unit": moment.unit}
                moments.append(about | self._measured(moment) | {"deciding": moment.score == DECIDING})
        return {"duration": round(end - start, 3), "shots": shots, "moments": moments}

    def _measured(self, moment: Moment) -> dict[str, Any]:
        """From the camera as it really stands, whatever it was meant to see."""
        view, subject, now = (
            self.camera.view(moment.time),
            Subject.of_moment(moment, self.timeline),
            vector([moment.time]),
        )
        landmarks = subject.points(now, LANDMARKS)[0]
        x, y, depth = view.project(landmarks, self.aspect).T
        opaque = in_the_way(self.timeline, moment.time, landmarks[0], math.dist(landmarks[0], view.eye)).opaque
        seen = (depth > 1) & (abs(x) < 1) & (abs(y) < 1) & ~opaque.cross(view.eye[None], landmarks)
        heights = view.project(subject.points(now, CORNERS)[0], self.aspect)[:, 1].clip(-1, 1)
        return {
            "visible": bool(seen.mean() >= 0.5),
            "height": round(float(np.ptp(heights) / 2) * bool(depth[0] > 1), 3),
        }
