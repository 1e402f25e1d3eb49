"""The report is the director's account of a film: its shots, its captions, and how well its moments are seen."""

import math
from typing import Any

import numpy as np

from matinee.models.geometry.vectors import vector
from matinee.scenes.timeline.timeline import DECIDING, Moment

from .film import Film
from .subjects import CORNERS, SIGHT_POINTS, Subject, in_the_way
from .takes import named_in_caption


def report_on(film: Film, start: float = 0, end: float | None = None) -> dict[str, Any]:
    """Describe a part of a film, timed from that part's start."""
    last = film.duration if end is None else end
    film.plan(start, last)
    shots, moments = [], []
    for index, (at, take) in enumerate(zip(film.starts, film.takes, strict=True)):
        if times := _within(at, at + take.seconds, start, last):
            shots.append(times | {"kind": film.track(index).kind, "subjects": list(take.subjects)})
    for moment in film.timeline.moments:
        showings = [_showing(film, moment, at) for at in film.film_times(moment.time) if start <= at <= last]
        if showings:  # A moment that is shown twice is listed where it is seen best.
            best = max(showings, key=lambda showing: (showing["visible"], showing["height"]))
            moments.append(best | {"time": round(best["time"] - start, 3)})
    moments.sort(key=lambda moment: moment["time"])
    captions = captions_in(film, start, last)
    return {"duration": round(last - start, 3), "shots": shots, "captions": captions, "moments": moments}


def captions_in(film: Film, start: float, end: float) -> list[dict[str, Any]]:
    """List the captions of a part of a film. Subtitles need only these, which take no camera to be planned."""
    captions = []
    for at, take in zip(film.starts, film.takes, strict=True):
        said, until = take.caption_times
        if take.shot.caption and (times := _within(at + said, at + until, start, end)):
            units = [*take.subjects[:1], *named_in_caption(take, film.timeline)]
            captions.append(times | {"text": take.shot.caption, "units": units})
    return captions


def dice_in(film: Film, start: float, end: float) -> list[dict[str, Any]]:
    """List the rolls that are seen at rest in a part of a film."""
    rows = []
    for throw in film.throws:
        if _within(throw.settles, throw.end, start, end):
            roll, logged = throw.roll, film.timeline.logged
            dice = [
                {"event": logged[die.event], "sides": die.sides, "roll": die.value, "passed": die.passed}
                for die in roll.dice
            ]
            words = {"who": roll.who, "purpose": roll.purpose, "needs": roll.needs_text, "outcome": roll.outcome}
            row = {"time": round(max(throw.settles - start, 0), 3), "kind": roll.kind, "units": list(roll.units)}
            rows.append(_within(throw.start, throw.end, start, end) | row | words | {"dice": dice})
    return rows


def _within(first: float, until: float, start: float, end: float) -> dict[str, Any]:
    first, until = max(first, start), min(until, end)
    return {"start": round(first - start, 3), "end": round(until - start, 3)} if until - first > 1e-6 else {}


def _showing(film: Film, moment: Moment, film_time: float) -> dict[str, Any]:
    """Measure how well a moment is seen from where the camera really stands, whatever it was meant to see."""
    view, subject, now = film.view(film_time), Subject.of_moment(moment, film.timeline), vector([moment.time])
    sight_points = subject.points(now, SIGHT_POINTS)[0]
    x, y, depth = view.project(sight_points, film.aspect).T
    opaque = in_the_way(film.timeline, moment.time, sight_points[0], math.dist(sight_points[0], view.eye)).opaque
    seen = (depth > 1) & (abs(x) < 1) & (abs(y) < 1) & ~opaque.cross(view.eye[None], sight_points)
    heights = view.project(subject.points(now, CORNERS)[0], film.aspect)[:, 1].clip(-1, 1)
    return {
        "time": film_time,
        "type": moment.type,
        "unit": moment.unit,
        "visible": bool(seen.mean() >= 0.5),
        "height": round(float(np.ptp(heights) / 2) * bool(depth[0] > 1), 3),
        "deciding": moment.score == DECIDING,
    }
