"""A `ShotScore` looks through every setup of a take, and scores it for how well it shows the subjects."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from matinee.models.geometry.vectors import Array, facing, normalized, smoothstep, vector
from matinee.scenes.render.view import spread
from matinee.scenes.timeline.obstacles import Boxes
from matinee.scenes.timeline.timeline import Timeline

from .framing import Framing, Track
from .subjects import OUTLINE, SIGHT_POINTS, in_the_way
from .takes import named_in_caption

LOOKS = 6  # Each setup is looked through at this many times, besides the take's key.
IDEAL_HEIGHT = 0.42  # This and the next are shares of the frame's height.
LEAST_HEIGHT = 0.15
# These rays find things that clutter the foreground.
FOREGROUND_RAYS = vector([(x, 1, z) for x in (-0.8, -0.45, -0.15, 0.15, 0.45, 0.8) for z in (-0.5, 0.05, 0.55)])
LIMB_CELLS = 6  # The frame is divided this many times each way, to see how much of it a body takes.
SMALLEST_WITH_LIMBS = 3.0

# These weights say what each fault costs a setup, and what each merit gains it.
INSIDE_SOMETHING = 50
MAIN_UNSEEN = 14
DEATH_UNSEEN = 9
CLUTTER = 6.5
LIMBS = 9.0
HEAD_CUT_OFF = 3.0
LARGER_BYSTANDER = 1.2
STEEPNESS = 1 / 17
CROSSING_THE_LINE = 1.1
SAME_KIND = 0.8
SAME_ANGLE = 1.2
MAIN_SUBJECT = 9.0
OTHER_SUBJECT = 4.2
LEFT_OUT = 0.28  # A subject that is left out still scores this share of its worth.
DISTORTION = 0.7
BUSY_BACKGROUND = 0.5
THREE_QUARTERS = 0.45  # This is the best view of a body, between its profile at 0 and its nose at 1.
FACE_BONUS = 1.1
VISTA_BONUS = 0.35


class ShotScore:
    """This scores all the setups at once. Its arrays run over setups, and then over times, with the key first."""

    def __init__(self, framing: Framing, timeline: Timeline) -> None:
        self.staging, self.timeline = framing.staging, timeline
        take, setups = self.staging.take, self.staging.setups
        into = vector([min(max(take.lead, 0), take.seconds), *np.linspace(0, take.seconds, LOOKS)])
        self.times = framing.battle_times(into)
        self.eyes, targets = framing.cameras(setups, into)
        self.forward, self.reach = normalized(targets - self.eyes), np.linalg.norm(targets - self.eyes, axis=-1)
        self.axes = facing(self.forward)
        self.azimuth, self.elevation, self.fov, _, self.alone, self.appeal = vector([setup[1:] for setup in setups]).T
        self.frame = spread(self.fov, framing.aspect)
        subjects = self.staging.subjects
        self.sight_points = np.stack([each.points(self.times, SIGHT_POINTS) for each in subjects], axis=1)
        self.heights = [self._height(each.points(self.times, OUTLINE)) for each in subjects]
        faults, seen = zip(*map(self._look, range(len(self.times))), strict=True)
        self.faults = np.mean(faults, axis=0)
        self.clear = np.moveaxis(vector(seen), 0, -1)  # This runs over setups, subjects and times.

    @cached_property
    def merits(self) -> Array:
        shown = sum(self._showing(number, self.clear[:, number]) for number in range(len(self.staging.subjects)))
        style = self.appeal - STEEPNESS * np.maximum(self.elevation - 12, 0) - DISTORTION * (self.fov > 60)
        style -= CROSSING_THE_LINE * (self.azimuth * self.staging.handedness < 0)
        return vector(shown - self.faults + style + VISTA_BONUS * self.forward[:, 0] @ self.timeline.vista)

    def flow(self, earlier: Sequence[Track]) -> Array:
        """Vary the kind of shot, and never cut to nearly the same angle."""
        scores = np.zeros(len(self.azimuth))
        for back, track in enumerate(reversed(earlier[-3:])):
            scores -= SAME_KIND / (1 + back) * vector([setup.kind == track.kind for setup in self.staging.setups])
        if earlier:
            scores -= SAME_ANGLE * (self.forward[:, 1] @ earlier[-1].view(np.inf).axes[:, 1] > 0.9)
        return scores

    def named_unseen(self) -> Array:
        """Give the share of the shot in which each camera misses another subject that the caption names."""
        named, unseen = named_in_caption(self.staging.take, self.timeline), np.zeros(len(self.azimuth))
        for number, subject in enumerate(self.staging.subjects):
            if subject.unit in named:
                across, up, ahead = self._on_screen(self.sight_points[:, number])
                seen = (ahead & (abs(across) < 1) & (abs(up) < 1)).mean(axis=-1) * self.clear[:, number]
                unseen = np.maximum(unseen, smoothstep(seen, 0.6, 0.2).mean(axis=1))
        return unseen

    def _on_screen(self, points: Array, steps: slice = slice(None)) -> tuple[Array, Array, Array]:
        """Give how far across and up each camera sees some points at each time, and whether they are in front of it."""
        # With the points on the last axis, all that follows is several times as fast.
        axes = self.axes[:, steps].mT
        across, depth, up = np.moveaxis(axes @ points.mT - axes @ self.eyes[:, steps, :, None], -2, 0)
        wide, high = (np.maximum(depth, 0.5) * side[:, None, None] for side in self.frame.T)
        return across / wide, up / high, depth > 1

    def _height(self, outlines: Array) -> Array:
        across, up, ahead = self._on_screen(outlines)
        return vector(np.ptp(up.clip(-1, 1), axis=-1) / 2 * (ahead & (abs(across) < 1)).any(axis=-1))

    def _look(self, step: int) -> tuple[Array, Array]:
        """Return what is wrong with each camera's place at one time, and how much of each subject it sees."""
        eyes, sight_points, reach = self.eyes[:, step], self.sight_points[step], self.reach[:, step]
        around = sight_points.mean(axis=(0, 1))
        radius = min(float(np.percentile(np.linalg.norm(eyes - around, axis=1), 90)), 150) + 10
        way = in_the_way(self.timeline, self.times[step], around, radius)
        faults = INSIDE_SOMETHING * way.solid.contain(eyes) * 1.0
        cast = [subject.unit for subject in self.staging.subjects]
        extras = np.array([unit not in cast for unit in way.units], bool)
        supporting = np.array([unit in cast[self.staging.principals :] for unit in way.units], bool)
        if step % 2 == 0 or step == 1:
            rays = (FOREGROUND_RAYS * np.insert(self.frame, 1, 1, axis=1)[:, None]) @ self.axes[:, step].mT
            ends = eyes[:, None] + rays * np.minimum(0.62 * reach, 16 + 0.2 * reach)[:, None, None]
            blocked = _blocks(way.scenery, eyes, eyes[:, None] + 0.75 * (ends - eyes[:, None]))
            blocked |= _blocks(way.bodies.only(extras), eyes, ends)
            blocked |= _blocks(way.bodies.only(supporting), eyes, ends) & (self.alone > 0)[:, None]
            faults += CLUTTER * 1.4 * blocked.mean(axis=1)
            faults += 1.4 * LIMBS * self._limbs(step, way.units)
            faults += 1.4 * self._distraction(way.bodies.only(extras | supporting), extras[extras | supporting], step)
        if step == 0:  # A subject is clearest against the sky, or down a long street.
            behind = sight_points[0, 0] + self.forward[:, 0] * 3 * reach[:, None]
            faults += BUSY_BACKGROUND * (LOOKS + 1) * way.scenery.cross(sight_points[0, :1], behind)
        return faults, 1 - way.opaque.cross(eyes[:, None, None], sight_points[None]).mean(axis=-1)

    def _limbs(self, step: int, units: list[int]) -> Array:
        """Give the share of each camera's frame that is taken by parts of bodies which it does not mean to show.

        A box misses a leg or a claw that reaches out, so this looks at the bodies as they are posed.
        """
        t, cast, place = self.times[step], [each.unit for each in self.staging.subjects], self.sight_points[step, 0, 0]
        covered = np.zeros((len(self.azimuth), LIMB_CELLS * LIMB_CELLS), bool)
        usual_reach, eyes = float(np.median(self.reach[:, step])), self.eyes[:, step]
        for unit in units:
            actor = self.timeline.actors[unit]
            if unit in cast[: self.staging.principals] or actor.radius <= SMALLEST_WITH_LIMBS:
                continue
            if math.dist(actor.place(t), place) >= usual_reach + actor.radius:
                continue
            # A supporting subject that is framed whole belongs in the picture.
            unwanted = (self.alone > 0) | (unit not in cast)
            points = actor.outline(actor.bones(t))
            across, up, ahead = (each[:, 0] for each in self._on_screen(points[None], slice(step, step + 1)))
            setups, seen = np.nonzero(ahead & (abs(across) < 1) & (abs(up) < 1) & unwanted[:, None])
            close = np.linalg.norm(points[seen] - eyes[setups], axis=-1) < 0.85 * self.reach[setups, step]
            setups, seen = setups[close], seen[close]
            row, column = (((each[setups, seen] + 1) / 2 * LIMB_CELLS).astype(int) for each in (up, across))
            covered[setups, row * LIMB_CELLS + column] = True
        return vector(np.sqrt(covered.mean(axis=1)))

    def _distraction(self, bodies: Boxes, extras: Array, step: int) -> Array:
        """Count against a camera any other body that it shows as only legs, or far larger than the main subject."""
        if not len(bodies.middles):
            return np.zeros(len(self.azimuth))
        rise, steps = bodies.halves * (0, 0, 1), slice(step, step + 1)
        across, feet, ahead = self._on_screen((bodies.middles - rise)[None], steps)
        heads = self._on_screen((bodies.middles + 0.85 * rise)[None], steps)[1]
        height = ((heads.clip(-1, 1) - feet.clip(-1, 1)) / 2 * ahead * smoothstep(abs(across), 1.25, 0.8))[:, 0]
        headless = (height * (heads[:, 0] > 1)).max(axis=1)
        larger = (height * extras).max(axis=1) - self.heights[0][:, step]
        return vector(HEAD_CUT_OFF * smoothstep(headless, 0.1, 0.5) + LARGER_BYSTANDER * smoothstep(larger, 0, 0.35))

    def _showing(self, number: int, clear: Array) -> Array:
        """Score each camera for showing one subject whole, large and from the front."""
        subject, heights, count = self.staging.subjects[number], self.heights[number], len(self.staging.subjects)
        size = np.minimum(heights.mean(axis=1) / (IDEAL_HEIGHT * (0.5 if number else 1)), 1)
        left_out = self.alone * (number >= self.staging.principals) > 0
        clearness = 0.4 * clear[:, 0] + 0.6 * clear.mean(axis=1)
        worth = OTHER_SUBJECT / max(count - 2, 1) ** 0.5 if number else MAIN_SUBJECT
        score = worth * np.where(left_out, LEFT_OUT, clearness * (0.1 + 0.9 * np.sqrt(size)))
        if subject.actor and subject.half.max() > 2:
            head_on = -self.forward[:, 0] @ subject.boxes(self.times[:1]).axes[0, :, 1]
            score += FACE_BONUS * ~left_out * size * (0.5 - abs(head_on - THREE_QUARTERS)) / (1 + (number > 1))
        if number == 0 and self.staging.take.subjects:
            score -= MAIN_UNSEEN * np.maximum(smoothstep(heights, LEAST_HEIGHT, 0.09), clear < 0.4).mean(axis=1)
        if subject.unit in self.staging.dying:
            score -= DEATH_UNSEEN * (smoothstep(heights[:, 0], 0.13, 0.08) + (clear[:, 0] < 0.6))
        return vector(score)


def _blocks(boxes: Boxes, eyes: Array, ends: Array) -> Array:
    if not len(boxes.middles):
        return np.zeros(ends.shape[:2], bool)
    return np.asarray(boxes.cross(eyes[:, None], ends) | boxes.contain(ends))
