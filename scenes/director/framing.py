"""Tries many places for the camera against the scenery, and keeps the one that shows a scene best."""

from dataclasses import dataclass

import numpy as np

from ...models.vectors import Array, facing, normalized, vector
from ..timeline.timeline import MINOR, Timeline
from ..timeline.tracks import Curve, smoothed, yaw_of
from ..view import View, spread
from . import grammar
from .grammar import Setup
from .script import Scene
from .subjects import LANDMARKS, OUTLINE, Subject, in_the_way

RATE = 30
SWING = 2.6  # degrees a second that a camera creeps round its subject
PUSH = 0.025  # and the share of the frame that the subject gains
SAFE = vector((1.05, 0.92))  # the HUD takes some of the frame's height
ELBOW_ROOM = 2.2  # nothing is framed as if it were smaller than this
A_GOOD_SIZE, LEAST_FOR_A_DEATH = 0.3, 0.105  # shares of the frame's height
FRAME_EDGES = vector([(-0.6, 1, -0.1), (0.6, 1, -0.1), (-0.3, 1, 0.3), (0.3, 1, 0.3), (0, 1, -0.4)])


@dataclass(frozen=True)
class Shot:
    start: float
    end: float
    kind: str
    fov: float
    track: Curve  # eye, then target
    side: float = 0  # of the line of action

    def view(self, t: float) -> View:
        row = self.track.at(t)
        return View(row[:3], row[3:], self.fov)


class Framing:
    def __init__(self, timeline: Timeline, scene: Scene, aspect: float, earlier: list[Shot]) -> None:
        self.timeline, self.scene, self.aspect, self.earlier = timeline, scene, aspect, earlier
        self.key = scene.moments[0].time if scene.moments else (scene.start + scene.end) / 2
        self.subjects, self.setups, self.line = self._cast()

    def _cast(self) -> tuple[list[Subject], list[Setup], float]:
        """The subjects with the main one first, the shots that suit them, and the yaw of the line of action."""
        timeline, scene, actors = self.timeline, self.scene, self.timeline.actors
        if scene.travel:
            main, goal = Subject.of(actors[scene.travel.unit]), actors.get(scene.travel.toward or 0)
            setups = grammar.RIDE if "launcher" in actors[scene.travel.unit].spawn else grammar.TRAVEL
            others = [Subject.of(goal)] if goal else []
            return [main, *others], setups, self._between(main, others[0]) if others else self._heading(main)
        if not scene.moments:
            main = Subject.of(timeline.survivor())
            return [main], grammar.AFTERMATH, self._heading(main)
        moment, main = scene.moments[0], Subject.of_moment(scene.moments[0], timeline)
        units = [moment.source]
        for other in scene.moments[1:]:
            near = np.linalg.norm(
                self._place(Subject.of_moment(other, timeline)) - self._place(main)
            ) < 5 * np.linalg.norm(main.half)
            if other.type == "destroyed" and other.score > MINOR:
                units.append(other.unit)
            elif near and other.score > 0.3 * moment.score:
                units += [other.unit, other.source] if timeline.game == "space" else [other.unit]
        others = [Subject.of(actors[unit]) for unit in dict.fromkeys(units) if unit and unit != main.unit]
        if scene.start == 0:
            return [main], grammar.ESTABLISHING, self._heading(main)
        if not others:
            return [main], grammar.SOLO, self._heading(main)
        return [main, *others], grammar.EXCHANGE, self._between(others[0], main)

    def _place(self, subject: Subject, offset: float = 0) -> Array:
        return vector(subject.boxes(vector([self.key + offset])).middles[0])

    def _heading(self, subject: Subject) -> float:
        return float(subject.actor.path.at(self.key)[3]) if subject.actor else 0.0

    def _between(self, actor: Subject, target: Subject) -> float:
        line = self._place(target, -0.3) - self._place(actor, -0.3)
        return float(yaw_of(line)) if np.hypot(*line[:2]) > 0.4 * actor.half[1] else self._heading(actor)

    def best(self) -> Shot:
        order = np.argsort(-self._scores(), kind="stable")
        for index in order[:12]:
            shot = self._shot(self.setups[index])
            if self._stays_outside(shot):
                return shot
        return self._shot(Setup("high angle", 90, 88, 30, 0.4, False, 0))

    def _cameras(self, setups: list[Setup], times: Array) -> tuple[Array, Array]:
        """For each setup and time, the nearest eye that keeps the subjects in the frame, and its target."""
        azimuth, elevation, fov, fill, alone = vector([setup[1:6] for setup in setups]).T[..., None]
        late = times - self.key
        yaw, pitch = np.radians(self.line + azimuth + np.sign(azimuth) * SWING * late), np.radians(elevation) + 0 * late
        axes = facing(np.stack([-np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), -np.sin(pitch)], axis=-1))
        roomy = [Subject(s.actor, np.maximum(s.half, ELBOW_ROOM), s.middle) for s in self.subjects]
        points = np.concatenate([subject.points(times, OUTLINE) for subject in roomy], axis=1)
        only_main = np.tile(points[:, : len(OUTLINE)], (1, len(roomy), 1))
        local = np.where(alone[..., None, None] > 0, only_main, points) @ axes
        slopes = (spread(fov, self.aspect) * SAFE * (fill * (1 + PUSH * late))[..., None])[:, :, None]
        aside, depth = local[..., ::2], local[..., 1:2]
        high, low = (aside - slopes * depth).max(axis=2), (-aside - slopes * depth).max(axis=2)
        back = (-(high + low) / (2 * slopes[:, :, 0])).min(axis=-1)
        # Where there is room to spare, centre the subjects as they look from there.
        middle = (high - low) / 2
        for _ in range(2):
            ranges = np.maximum(depth - back[..., None, None], 1)
            seen = (aside - middle[:, :, None]) / ranges
            near = np.take_along_axis(ranges + 0 * seen, seen.argmax(axis=2)[:, :, None], 2)[:, :, 0]
            far = np.take_along_axis(ranges + 0 * seen, seen.argmin(axis=2)[:, :, None], 2)[:, :, 0]
            middle = middle + (seen.max(axis=2) + seen.min(axis=2)) / (1 / near + 1 / far)
        eyes = (axes @ np.stack([middle[..., 0], back, middle[..., 1]], axis=-1)[..., None])[..., 0]
        targets = eyes + axes[..., 1] * (depth[:, :, : len(OUTLINE), 0].mean(axis=2) - back)[..., None]
        eyes[..., 2] = np.maximum(eyes[..., 2], self.timeline.obstacles.floor)
        return eyes, targets

    def _scores(self) -> Array:
        scene, setups = self.scene, self.setups
        deaths = [m for m in scene.moments if m.type in ("destroyed", "collapse") and m.score > MINOR]
        times = vector([self.key, scene.start, scene.end, (scene.start + self.key) / 2, (scene.end + self.key) / 2])
        eyes, targets = self._cameras(setups, times)
        azimuth, elevation, fov, _, alone, appeal = vector([setup[1:] for setup in setups]).T
        forward = normalized(targets - eyes)
        frame = spread(fov, self.aspect)

        scores, seen = appeal - np.maximum(elevation - 12, 0) / 70, []
        landmarks = np.stack([subject.points(times, LANDMARKS) for subject in self.subjects], axis=1)
        for step, t in enumerate(times):
            eye, reach = eyes[:, step], float(np.median(np.linalg.norm(eyes - targets, axis=-1)))
            solid, opaque = in_the_way(self.timeline, t, landmarks[step].mean(axis=(0, 1)), 2.5 * reach + 30)
            scores -= 50 * solid.contain(eye)
            seen.append(~opaque.cross(eye[:, None, None], landmarks[step][None]))
            if not step:
                edges = (FRAME_EDGES * np.insert(frame, 1, 1, axis=1)[:, None]) @ facing(forward[:, 0]).transpose(
                    0, 2, 1
                )
                halfway = eye[:, None] + edges * 0.5 * np.linalg.norm(targets - eyes, axis=-1)[:, :1, None]
                scores -= 1.6 * (opaque.cross(eye[:, None], halfway) | opaque.contain(halfway)).mean(axis=1)
        visible = vector(seen).mean(axis=-1)  # times x setups x subjects

        for number, subject in enumerate(self.subjects):
            depth = np.maximum(((landmarks[0, number, 0] - eyes[:, 0]) * forward[:, 0]).sum(axis=1), 1)
            tilt = abs(forward[:, 0, 2])
            height = (subject.half[2] * np.sqrt(1 - tilt**2) + subject.half[:2].min() * tilt) / depth / frame[:, 1]
            framed, weight = (1 - alone if number else 1), (0.45 if number else 1)
            size = np.sqrt(np.minimum(height / (A_GOOD_SIZE * (0.6 if number else 1)), 1))
            scores += (
                weight * framed * (2.5 * visible[:, :, number].mean(axis=0) + visible[0, :, number] * (2 + 3 * size))
            )
            scores += (1 - framed) * weight * 4.6  # what it would have had, less its appeal
            if any(death.unit == subject.unit for death in deaths):
                scores -= 6 * ((height < LEAST_FOR_A_DEATH) | (framed == 0)) + 8 * (visible[0, :, number] < 0.5)
            if subject.actor and subject.half.max() > 3:  # a face is better than a tail
                nose = subject.boxes(times[:1]).axes[0, :, 1]
                scores -= 0.35 * framed * (forward[:, 0] @ nose) * np.minimum(height / A_GOOD_SIZE, 1)
        return vector(scores + 0.35 * (forward[:, 0] @ self.timeline.vista) + self._continuity(azimuth, forward[:, 1]))

    def _continuity(self, azimuths: Array, forward: Array) -> Array:
        """Keep to one side of the line, do not repeat a kind of shot, and never cut to nearly the same angle."""
        scores = np.random.default_rng(len(self.earlier)).uniform(0, 0.25, len(azimuths))
        for back, shot in enumerate(reversed(self.earlier[-3:])):
            scores -= 0.7 / (1 + back) * vector([setup.kind == shot.kind for setup in self.setups])
        if self.earlier:
            scores -= 0.9 * (forward @ self.earlier[-1].view(self.scene.start).axes[:, 1] > 0.9)
        return vector(scores - 1.3 * (self._sides(azimuths) < 0))

    def _sides(self, azimuths: Array) -> Array:
        """1 where the first side's unit is on the left of the frame, -1 where it is on the right, 0 with no line."""
        actors = [subject.actor for subject in self.subjects[:2] if subject.actor]
        if len(actors) < 2 or actors[0].side == actors[1].side:
            return 0 * azimuths
        acting = actors[0] if self.scene.travel else actors[1]
        return vector(np.sign(azimuths) * (1 if acting.side == self.timeline.sides[0] else -1))

    def _shot(self, setup: Setup) -> Shot:
        scene = self.scene
        times = np.linspace(scene.start, scene.end, int(scene.seconds * RATE) + 2)
        eyes, targets = (rows[0] for rows in self._cameras([setup], times))
        # The camera goes with its subjects, but takes its time over changing how it holds them.
        carried = np.mean(
            [subject.boxes(times).middles for subject in self.subjects[: 1 if setup.alone else 2]], axis=0
        )
        steady = smoothed(carried, 0.2 * RATE)
        track = np.hstack([steady + smoothed(rows - carried, 0.42 * RATE) for rows in (eyes, targets)])
        track[:, 2] = np.maximum(track[:, 2], self.timeline.obstacles.floor)
        side = float(self._sides(vector(setup.azimuth)))
        return Shot(scene.start, scene.end, setup.kind, setup.fov, Curve(times, track), side)

    def _stays_outside(self, shot: Shot) -> bool:
        for t in np.linspace(shot.start, shot.end, int(self.scene.seconds * 7) + 2):
            eye = shot.track.at(t)[:3]
            if in_the_way(self.timeline, t, eye, 5)[0].contain(eye):
                return False
        return True
