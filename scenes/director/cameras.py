"""The director's camera, and the plainer ones that can be asked for instead."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from threading import Lock

import numpy as np

from ...ecs.errors import unknown
from ...ecs.slug import slug
from ...models.vectors import Array, vector
from ..timeline.actor import Actor
from ..timeline.timeline import Timeline
from ..timeline.tracks import Curve, smoothed
from ..view import View, spread
from .framing import Shot
from .judging import best_shot
from .reel import Reel
from .script import Scene
from .staging import staged
from .subjects import in_the_way

RATE = 10
SHAKEN_FROM, SHAKE_SECONDS = 55, 0.9
ELEVATIONS = np.arange(0, 76, 6)  # tried in turn, on top of a camera's own, to see over a building
NAMES = ("director", "follow:UNIT", "overhead", "orbit")


class Camera:
    """Shots, one after another. They are planned a few at a time, so that the first picture need not wait."""

    def __init__(self, kind: str, shots: Iterable[Shot], jolts: Sequence[float] = ()) -> None:
        self.kind, self.jolts = kind, jolts
        self._unplanned = iter(shots)
        self._planned = [next(self._unplanned)]
        self._planning = Lock()  # the viewer mixes its sound on another thread

    @property
    def shots(self) -> list[Shot]:
        with self._planning:
            self._planned += self._unplanned
        return self._planned

    def shot(self, t: float) -> Shot:
        with self._planning:
            for shot in self._unplanned:  # always one more, so that seeking soon finds them all ready
                self._planned.append(shot)
                if shot.end > t:
                    break
        return self._planned[max(bisect_right(self._planned, t, key=lambda shot: shot.start) - 1, 0)]

    def view(self, t: float) -> View:
        view, latest = self.shot(t).view(t), bisect_right(self.jolts, t)
        if not latest or (age := t - self.jolts[latest - 1]) > SHAKE_SECONDS:
            return view
        reach = math.dist(view.eye, view.target) * view.fov * 0.00022 * (1 - age / SHAKE_SECONDS) ** 2
        tremor = view.axes @ (math.sin(41 * age), 0, math.sin(53 * age))
        return View(view.eye, view.target + tremor * reach, view.fov)


def camera_named(name: str, timeline: Timeline, scenes: list[Scene], aspect: float, reel: Reel | None = None) -> Camera:
    kind, _, unit = name.partition(":")
    if slug(kind) == "follow" and unit.strip():
        return following(find_actor(timeline, unit), timeline, aspect)
    makers = {"director": directed, "overhead": overhead, "orbit": orbiting}
    if slug(name) not in makers:
        raise unknown("camera", name, NAMES)
    if reel and slug(name) == "director":  # what is cut needs no shot, and has no bearing on the next
        scenes = [scene for scene in scenes if reel.part(scene.start, scene.end).runs]
    return makers[slug(name)](timeline, scenes, aspect)


def find_actor(timeline: Timeline, wanted: str) -> Actor:
    """By its number in the log, its kind, its name or its side; the first of several."""
    names: dict[str, Actor] = {}
    for actor in reversed(timeline.units()):
        names |= {slug(str(name)): actor for name in (actor.side, actor.name, actor.spawn["kind"], actor.unit)}
    if slug(wanted) not in names:
        raise unknown("unit to follow:", wanted, {actor.spawn["kind"] for actor in names.values()})
    return names[slug(wanted)]


def directed(timeline: Timeline, scenes: list[Scene], aspect: float) -> Camera:
    def shots() -> Iterator[Shot]:
        earlier: list[Shot] = []
        for scene in scenes:
            earlier.append(best_shot(staged(scene, timeline), timeline, aspect, earlier))
            yield earlier[-1]

    heavy = ("destroyed", "collapse")
    jolts = [moment.time for moment in timeline.moments if moment.score >= SHAKEN_FROM and moment.type in heavy]
    return Camera("director", shots(), jolts)


def following(actor: Actor, timeline: Timeline, aspect: float) -> Camera:
    """From behind a unit. It rides along if the unit boards, and stays by it if it falls."""
    times = _times(timeline)
    middles, yaws = actor.boxes(times)
    distance = (actor.radius * 1.35 + 2) / spread(50, aspect)[1] * max(1 / aspect, 1) ** 0.5
    return _crane("follow", timeline, smoothed(middles, 0.25 * RATE), smoothed(yaws, 1.1 * RATE) + 18, 17, distance, 50)


def orbiting(timeline: Timeline, scenes: list[Scene], aspect: float) -> Camera:
    middles, reach = _action(timeline, scenes)
    return _crane("orbit", timeline, middles, 7 * _times(timeline), 24, reach / spread(45, aspect).min(), 45)


def overhead(timeline: Timeline, scenes: list[Scene], aspect: float) -> Camera:
    """North is up. A board with edges is shown whole."""
    middles, reach = _action(timeline, scenes)
    extent = np.column_stack([reach, reach]) * 1.2
    if "map" in timeline.start:
        middle, half = timeline.board
        middles, extent = middle + 0 * middles, half[:2] * (1.1, 1.3) + 0 * extent
    heights = (extent / spread(24, aspect)).max(axis=1)
    eyes = middles + np.outer(heights, (0, -0.02, 1))
    return _one_shot("overhead", timeline, eyes, middles, 24)


def clear_elevation(timeline: Timeline, t: float, target: Array, yaw: float, lowest: float, distance: float) -> float:
    """The least elevation from which a point is in sight, with the camera inside nothing."""
    elevations = np.minimum(lowest + ELEVATIONS, 88)
    eyes = target + _offsets(yaw + 0 * elevations, elevations) * distance
    way = in_the_way(timeline, t, target, distance + 5)
    hidden = way.solid.contain(eyes) | way.scenery.cross(eyes, target + 0 * eyes)
    hidden |= eyes[:, 2] < timeline.obstacles.floor
    return float(elevations[-1] if hidden.all() else elevations[hidden.argmin()])


def orbit_view(target: Array, yaw: float, elevation: float, distance: float, fov: float) -> View:
    return View(target + _offsets(vector(yaw), vector(elevation)) * distance, target, fov)


def _offsets(yaws: Array, elevations: Array) -> Array:
    yaw, rise = np.radians(yaws), np.radians(elevations)
    return np.stack([np.sin(yaw) * np.cos(rise), -np.cos(yaw) * np.cos(rise), np.sin(rise)], axis=-1)


def _crane(
    kind: str, timeline: Timeline, targets: Array, yaws: Array, lowest: float, distances: Array | float, fov: float
) -> Camera:
    """One long shot, which rises in good time to look over whatever is in its way."""
    times = _times(timeline)
    distances = distances + 0 * times
    needed = [
        clear_elevation(timeline, *step[:3], lowest, step[3])
        for step in zip(times, targets, yaws, distances, strict=True)
    ]
    early = np.lib.stride_tricks.sliding_window_view(np.pad(needed, RATE, mode="edge"), 2 * RATE + 1).max(axis=1)
    eyes = targets + _offsets(yaws, smoothed(early, RATE / 3)) * distances[:, None]
    return _one_shot(kind, timeline, eyes, targets, fov)


def _one_shot(kind: str, timeline: Timeline, eyes: Array, targets: Array, fov: float) -> Camera:
    return Camera(kind, [Shot(0, timeline.duration, kind, fov, Curve(_times(timeline), np.hstack([eyes, targets])))])


def _times(timeline: Timeline) -> Array:
    return np.arange(0, timeline.duration + 1, 1 / RATE)


def _action(timeline: Timeline, scenes: list[Scene]) -> tuple[Array, Array]:
    """The middle of what is going on at each time, and how far it reaches."""
    times = _times(timeline)
    middles, reach = np.zeros((len(times), 3)), np.zeros(len(times))
    firsts = np.searchsorted(times, [scene.start for scene in scenes]).tolist()
    for scene, first, last in zip(scenes, firsts, [*firsts[1:], len(times)], strict=True):
        during = slice(first, last)
        subjects = staged(scene, timeline).subjects
        places = vector([subject.boxes(times[during]).middles for subject in subjects])
        middles[during] = (places.min(axis=0) + places.max(axis=0)) / 2
        sizes = vector([np.linalg.norm(subject.half) for subject in subjects])
        reach[during] = (np.linalg.norm(places - middles[during], axis=-1) + sizes[:, None]).max(axis=0) + 8
    return smoothed(middles, 0.8 * RATE), smoothed(reach, 1.2 * RATE)
