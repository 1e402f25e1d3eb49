"""Tries every setup that suits a scene against the scenery, and keeps the one that shows it best."""

import numpy as np

from ...models.vectors import Array, facing, normalized, vector
from ..timeline.timeline import MINOR, Timeline
from ..view import spread
from .framing import Framing, Shot
from .grammar import LAST_RESORT
from .staging import Staging
from .subjects import LANDMARKS, in_the_way

A_GOOD_SIZE, LEAST_FOR_A_DEATH = 0.3, 0.11  # shares of the frame's height
PROBES = vector([(x, 1, z) for x in (-0.7, -0.25, 0.25, 0.7) for z in (-0.45, 0.25)])  # for things in the foreground
FINALISTS = 12

# What each fault costs, and each merit gains.
INSIDE_SOMETHING, DEATH_UNSEEN, CLUTTER, STEEPNESS = 50, 9, 3.0, 1 / 26
CROSSING_THE_LINE, SAME_KIND, SAME_ANGLE, SAME_AS_LAST_TIME = 1.3, 0.7, 0.9, 0.45
MAIN_SUBJECT, OTHER_SUBJECT, LEFT_OUT = 8.0, 3.6, 0.62  # the last is a share of what a subject is worth
DISTORTION, BUSY_BACKGROUND = 0.9, 0.5
THREE_QUARTERS = 0.45  # the best view of a body, between its profile at 0 and its nose at 1
A_FACE, THE_VISTA, WHIM = 0.9, 0.35, 0.25


def best_shot(staging: Staging, timeline: Timeline, aspect: float, earlier: list[Shot]) -> Shot:
    framing = Framing(staging, aspect, timeline.obstacles.floor)
    scores = Audition(framing, timeline).scores(earlier)
    shots = (framing.shot(staging.setups[index]) for index in np.argsort(-scores, kind="stable")[:FINALISTS])
    return next((shot for shot in shots if _stays_outside(shot, timeline)), None) or framing.shot(LAST_RESORT)


def _stays_outside(shot: Shot, timeline: Timeline) -> bool:
    times = np.linspace(shot.start, shot.end, int((shot.end - shot.start) * 7) + 2)
    eyes = shot.track.over(times)[:, :3]
    return not any(in_the_way(timeline, t, eye, 5).solid.contain(eye) for t, eye in zip(times, eyes, strict=True))


class Audition:
    """All the setups at once, at the scene's key time and at four others."""

    def __init__(self, framing: Framing, timeline: Timeline) -> None:
        self.staging, self.timeline = framing.staging, timeline
        scene, setups = self.staging.scene, self.staging.setups
        start, key, end = scene.start, scene.key, scene.end
        self.times = vector([key, start, end, (start + key) / 2, (key + end) / 2])
        self.eyes, targets = framing.cameras(setups, self.times)
        self.forward, self.reach = normalized(targets - self.eyes), np.linalg.norm(targets - self.eyes, axis=-1)
        self.azimuth, self.elevation, self.fov, _, self.alone, self.appeal = vector([setup[1:] for setup in setups]).T
        self.frame = spread(self.fov, framing.aspect)
        self.landmarks = np.stack([each.points(self.times, LANDMARKS) for each in self.staging.subjects], axis=1)

    def scores(self, earlier: list[Shot]) -> Array:
        faults, seen = zip(*map(self._look, range(len(self.times))), strict=True)
        shown = sum(self._showing(number, vector(seen)[..., number]) for number in range(len(self.staging.subjects)))
        style = self.appeal - STEEPNESS * np.maximum(self.elevation - 12, 0) - DISTORTION * (self.fov > 60)
        backdrop = THE_VISTA * self.forward[:, 0] @ self.timeline.vista
        return vector(shown - sum(faults) + style + backdrop + self._flow(earlier))

    def _look(self, step: int) -> tuple[Array, Array]:
        """What is wrong with each camera's place at one time, and how much of each subject it sees."""
        eyes, landmarks, reach = self.eyes[:, step], self.landmarks[step], self.reach[:, step]
        around, cast = landmarks.mean(axis=(0, 1)), [subject.unit for subject in self.staging.subjects]
        way = in_the_way(self.timeline, self.times[step], around, 2 * float(np.median(reach)) + 25, cast)
        faults = INSIDE_SOMETHING * way.solid.contain(eyes)
        if step < 3:
            rays = (PROBES * np.insert(self.frame, 1, 1, axis=1)[:, None]) @ facing(self.forward[:, step]).mT
            ends = eyes[:, None] + rays * np.minimum(0.55 * reach, 14 + 0.2 * reach)[:, None, None]
            blocked = way.clutter.cross(eyes[:, None], ends) | way.clutter.contain(ends)
            faults = faults + CLUTTER * blocked.mean(axis=1) * (0.6 if step == 0 else 0.3)
        if step == 0:  # a subject reads best against the sky, or down a long street
            behind = landmarks[0, 0] + self.forward[:, 0] * 3 * reach[:, None]
            scenery = self.timeline.obstacles.near(around, 3 * float(np.median(reach)), self.times[0])
            faults = faults + BUSY_BACKGROUND * scenery.cross(landmarks[0, :1], behind)
        return faults, 1 - way.opaque.cross(eyes[:, None, None], landmarks[None]).mean(axis=-1)

    def _showing(self, number: int, seen: Array) -> Array:
        """How well each camera shows one subject: whole, large and from the front."""
        subject, forward = self.staging.subjects[number], self.forward[:, 0]
        depth = np.maximum(((self.landmarks[0, number, 0] - self.eyes[:, 0]) * forward).sum(axis=1), 1)
        tilt = abs(forward[:, 2])
        height = (subject.half[2] * np.sqrt(1 - tilt**2) + subject.half[:2].min() * tilt) / depth / self.frame[:, 1]
        size = np.minimum(height / (A_GOOD_SIZE * (0.55 if number else 1)), 1)
        worth, left_out = (
            OTHER_SUBJECT if number else MAIN_SUBJECT,
            self.alone * (number >= self.staging.principals) > 0,
        )
        clearness = 0.6 * seen[0] + 0.4 * seen.mean(axis=0)
        score = worth * np.where(left_out, LEFT_OUT, clearness * (0.1 + 0.9 * np.sqrt(size)))
        if subject.actor and subject.half.max() > 3:
            head_on = -forward @ subject.boxes(self.times[:1]).axes[0, :, 1]
            score += A_FACE * ~left_out * size * (0.5 - abs(head_on - THREE_QUARTERS))
        if subject.unit in {m.unit for m in self.staging.scene.moments if m.type == "destroyed" and m.score > MINOR}:
            score -= DEATH_UNSEEN * (height < LEAST_FOR_A_DEATH) + DEATH_UNSEEN * (seen[0] < 0.6)
        return vector(score)

    def _flow(self, earlier: list[Shot]) -> Array:
        """Keep to one side of the line, vary the kind of shot, and never cut to nearly the same angle."""
        scores = np.random.default_rng(len(earlier)).uniform(0, WHIM, len(self.azimuth))
        scores -= CROSSING_THE_LINE * (self.azimuth * self.staging.handedness < 0)
        for back, shot in enumerate(reversed(earlier[-3:])):
            scores -= SAME_KIND / (1 + back) * vector([setup.kind == shot.kind for setup in self.staging.setups])
        for shot in [shot for shot in earlier if shot.about == self.staging.scene.about][-2:]:
            scores -= SAME_AS_LAST_TIME * (abs(abs(self.azimuth) - abs(shot.azimuth)) < 35)
        if earlier:
            scores -= SAME_ANGLE * (self.forward[:, 1] @ earlier[-1].view(self.times[1]).axes[:, 1] > 0.9)
        return scores
