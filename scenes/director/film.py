"""A `Film` plays any cut of a battle. For each time on film it gives the battle's time, the view and the words."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, islice, pairwise
from threading import RLock
from typing import NamedTuple

from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.progress import reported
from matinee.ecs.slug import slug
from matinee.models.geometry.vectors import ease
from matinee.scenes.hud.overlay import Card, Overlay, Scorecard, ShotPreview, Throw
from matinee.scenes.presentations import rolls_of, style_of
from matinee.scenes.render.view import View
from matinee.scenes.timeline.timeline import Timeline

from . import cameras
from .closing import scorecard
from .cut import Shot
from .directing import direct
from .framing import Track, keyframed
from .grammar import KINDS, UNBROKEN_KINDS
from .judging import Angles
from .staging import on_the_map, staged
from .story import Story
from .takes import Speak, Take, name_for, spoken, takes_of
from .throws import throws_in

MIN_SHAKE_SCORE = 55
SHAKE_SECONDS = 0.9
NAMED_SECONDS = 2.2  # A new subject's name is on show for this long.
MOST_ANGLES = 12
ROUNDING = 0.01
FADE_IN = 0.45
FADE_OUT = 0.6
PREVIEWS = 7  # An inset looks for room at this many times through a shot.
CREDIT_SECONDS = 4.0  # A film with no end card shows a credit for this long.


class Frame(NamedTuple):
    t: float
    view: View
    overlay: Overlay


class Film:
    def __init__(
        self, timeline: Timeline, aspect: float, shots: Sequence[Shot] | None = None, voice: Speak | None = None
    ) -> None:
        """With no shots, it plays the director's own cut. A voice speaks its captions. Cameras are chosen as needed."""
        self.timeline, self.aspect, self.voice = timeline, aspect, voice
        takes = takes_of(direct(timeline) if shots is None else shots, timeline)
        self.takes = [spoken(take, voice) for take in takes] if voice else takes
        self.lengthened = [index for index, take in enumerate(takes) if self.takes[index].seconds > take.seconds]
        if not self.takes:
            raise MatineeError("A cut needs at least one shot.")
        self.starts = [0.0, *accumulate(take.seconds for take in self.takes)]
        self.duration = self.starts.pop()
        self._kinds = [kind_of(take.shot) for take in self.takes]
        self._tracks: dict[int, Track] = {}
        self._unbroken: dict[tuple[str, tuple[int, ...]], Track] = {}
        self._previews: dict[int, ShotPreview] = {}
        self._planning = RLock()  # The viewer mixes its sound on another thread.
        heavy = [moment for moment in timeline.moments if moment.type in ("destroyed", "collapse")]
        self._jolts = [moment.time for moment in heavy if moment.score >= MIN_SHAKE_SCORE]

    def locate(self, film_time: float) -> tuple[int, float]:
        """Give the index of the shot at a time on film, and how far into it that time is."""
        index = max(bisect_right(self.starts, film_time + 1e-9) - 1, 0)
        return index, min(max(film_time - self.starts[index], 0.0), self.takes[index].seconds)

    def battle_time(self, film_time: float) -> float:
        index, into = self.locate(film_time)
        return self.takes[index].battle_time(into)

    def film_times(self, t: float) -> list[float]:
        """List the times on film at which a time of the battle is shown. There may be none, or several."""
        spans = zip(self.starts, self.takes, self._ends, strict=True)
        return [start + take.time_into(t) for start, take, end in spans if take.speed and take.start <= t < end]

    @cached_property
    def _ends(self) -> list[float]:
        """A shot that the next goes on from ends just where that begins, so that rounding loses and repeats nothing."""
        pairs = pairwise(self.takes)
        return [
            *(b.start if b.speed and abs(b.start - a.end) < ROUNDING else a.end for a, b in pairs),
            self.takes[-1].end,
        ]

    def frame(self, film_time: float) -> Frame:
        return Frame(self.battle_time(film_time), self.view(film_time), self._overlay(film_time))

    def view(self, film_time: float) -> View:
        index, into = self.locate(film_time)
        take, track = self.takes[index], self.track(index)
        t = take.battle_time(into)
        if track.kind in UNBROKEN_KINDS:
            return track.view(t)
        view, latest = track.view(into), bisect_right(self._jolts, t)
        if not latest or track.kind == "keyframes" or (age := t - self._jolts[latest - 1]) > SHAKE_SECONDS:
            return view
        reach = math.dist(view.eye, view.target) * view.fov * 0.00022 * (1 - age / SHAKE_SECONDS) ** 2
        return View(view.eye, view.target + view.axes @ (math.sin(41 * age), 0, math.sin(53 * age)) * reach, view.fov)

    def recut(self, shots: Sequence[Shot]) -> "Film":
        """Make a film of other shots, which keeps every camera that would only be chosen again."""
        film, known = Film(self.timeline, self.aspect, shots, self.voice), {}
        film._unbroken = self._unbroken
        for index, track in self._tracks.copy().items():
            shot = self.takes[index].shot
            asked = (track.kind, track.angle) if shot.camera is None else (shot.camera, shot.angle)
            known[_filmed(self.takes[index], *asked)] = track
        same_so_far = True
        for index, take in enumerate(film.takes):
            same_so_far = same_so_far and index < len(self.takes) and take.shot == self.takes[index].shot
            if same_so_far and index in self._tracks:
                film._tracks[index] = self._tracks[index]
            elif (key := _filmed(take, take.shot.camera, take.shot.angle)) in known:
                film._tracks[index] = known[key]
        return film

    def plan(self, start: float = 0, end: float = math.inf) -> None:
        """Choose the cameras for a stretch of the film now, and report the progress."""
        shots = range(self.locate(start)[0], self.locate(min(end, self.duration))[0] + 1)
        for index in reported(shots, "Choosing the cameras", "shots"):
            self.track(index)

    def is_planned(self, index: int) -> bool:
        return index in self._tracks

    def track(self, index: int) -> Track:
        if self.is_planned(index):  # This does not wait for another thread to finish planning.
            return self._tracks[index]
        with self._planning:
            first = index  # A camera that is left to the director depends on the ones before it.
            while first and self._kinds[first] is None and first not in self._tracks:
                first -= 1
            for number in range(first, index + 1):
                if number not in self._tracks:
                    self._tracks[number] = self._plan(number)
            return self._tracks[index]

    def _plan(self, index: int) -> Track:
        take, kind, timeline = self.takes[index], self._kinds[index], self.timeline
        if isinstance(take.shot.camera, tuple):
            return keyframed(take.shot.camera, take.seconds)
        if kind in UNBROKEN_KINDS:
            if (key := (kind, take.subjects[: kind == "follow"])) not in self._unbroken:
                self._unbroken[key] = self._unbroken_track(*key)
            return self._unbroken[key]
        angles = Angles(staged(take, timeline, kind), timeline, self.aspect)
        if kind:
            return angles.named(kind, take.shot.angle)
        earlier = range(index - 1, -1, -1)
        run = next((count for count, n in enumerate(earlier, 1) if self._kinds[n] is not None), index)
        return angles.best([self._tracks[number] for number in range(index - min(run, 3), index)])

    def _unbroken_track(self, kind: str, subjects: tuple[int, ...]) -> Track:
        if kind == "follow":
            actor = self.timeline.actors[subjects[0]] if subjects else self.timeline.survivor()
            return cameras.following(actor, self.timeline, self.aspect)
        return (cameras.overhead if kind == "overhead" else cameras.orbiting)(self.timeline, self.aspect)

    def finished_shot(self, index: int) -> Shot:
        """Give a shot with all that the director has worked out for it filled in."""
        take, track = self.takes[index], self.track(index)
        shot = replace(take.shot, lead=take.lead, seconds=take.seconds, speed=take.speed)
        if shot.subjects is None:
            shot = replace(shot, subjects=tuple(name_for(self.timeline, unit) for unit in take.subjects))
        return replace(shot, camera=track.kind, angle=track.angle) if shot.camera is None else shot

    def other_angles(self, index: int) -> list[tuple[str, int]]:
        """List the plainly different ways to film a shot, best first, each as a kind and an angle."""
        angles = Angles(staged(self.takes[index], self.timeline), self.timeline, self.aspect)
        return [(track.kind, track.angle) for track in islice(angles.distinct(), MOST_ANGLES)]

    def _overlay(self, film_time: float) -> Overlay:
        index, into = self.locate(film_time)
        take, kind = self.takes[index], self.track(index).kind
        shot, (said, until) = take.shot, take.caption_times
        card = Card(shot.overline, shot.title, shot.subtitle) if shot.title or shot.subtitle or shot.overline else None
        tagged, named = self._tagged(index, into, kind)
        fades_in = not index and card is not None  # A film that opens on action does not fade in.
        return Overlay(
            film_time=film_time,
            age=into,
            left=take.seconds - into,
            opens=fades_in,
            closes=film_time > self.duration - CREDIT_SECONDS if self._end_card is None else index == self._end_card,
            caption=shot.caption if said <= into < until else "",
            card=card,
            scorecard=self._scorecard if shot.scorecard else None,
            gauges=not (card or shot.scorecard) and take.end > self.timeline.opening + 0.3,
            grid=kind == "overhead",
            dark=max(ease(film_time, FADE_IN, -0.25) * fades_in, ease(film_time - self.duration, -FADE_OUT, 0.15)),
            pins=kind == "map",
            tagged=tagged,
            named=named,
            throws=tuple(throw for throw in self.throws if throw.start <= film_time < throw.end),
            preview=self._preview(index),
        )

    @cached_property
    def throws(self) -> list[Throw]:
        """List the rolls that the film shows if dice are asked for."""
        return throws_in(rolls_of(self.timeline), self.takes, self.starts, self.aspect)

    def _preview(self, index: int) -> ShotPreview:
        if index not in self._previews:
            take, start = self.takes[index], self.starts[index]
            times = [start + take.seconds * (0.01 + 0.98 * step / (PREVIEWS - 1)) for step in range(PREVIEWS)]
            views = tuple((self.battle_time(time), self.view(time)) for time in times)
            slots = [
                throw.slot + 1 for throw in self.throws if throw.start < start + take.seconds and start < throw.end
            ]
            self._previews[index] = ShotPreview(views, take.subjects, take.shot.caption, max(slots, default=0))
        return self._previews[index]

    def _tagged(self, index: int, into: float, kind: str) -> tuple[frozenset[int] | None, frozenset[int]]:
        """Only a shot's own subjects have tags. They are named as it begins, unless the last shot had them too."""
        take = self.takes[index]
        if kind in UNBROKEN_KINDS:
            return None, frozenset()
        if kind == "map":
            units = take.subjects or [unit.unit for unit in on_the_map(self.timeline, take.start)[:2]]
            return frozenset(units), frozenset(units)
        known = self.takes[index - 1].subjects[:2] if index else ()
        new = [unit for unit in take.subjects[:2] if unit not in known and into < NAMED_SECONDS]
        return frozenset(take.subjects), frozenset(new)

    @cached_property
    def _end_card(self) -> int | None:
        """This is the index of the last shot with a card, unless that card only leads in to more of the battle."""
        for index, take in reversed(list(enumerate(self.takes))):
            if take.has_card:
                is_last = index == len(self.takes) - 1
                ends = take.shot.scorecard or (index > 0 and take.end > self.timeline.ending)
                return index if is_last or (ends and self.starts[index] > self.duration / 2) else None
        return None

    @cached_property
    def _scorecard(self) -> Scorecard:
        return scorecard(Story(self.timeline), style_of(self.timeline.start))


def _filmed(take: Take, camera: object, angle: int) -> tuple[object, ...]:
    """List all that a named camera's track depends on."""
    return camera, angle, take.event, take.about, take.key, take.lead, take.seconds, take.speed, take.subjects


def kind_of(shot: Shot) -> str | None:
    """Give the kind of camera that a shot asks for, in its usual spelling."""
    if not isinstance(shot.camera, str):
        return None if shot.camera is None else "keyframes"
    if kind := next((kind for kind in KINDS if slug(kind) == slug(shot.camera)), None):
        return kind
    raise unknown("kind of camera", shot.camera, KINDS)
