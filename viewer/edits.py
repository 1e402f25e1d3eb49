"""Each of these functions changes one shot of a film, and returns a list of shots in which the rest look as before."""

from dataclasses import replace

from matinee.scenes.director.cut import Keyframe, Shot
from matinee.scenes.director.film import Film
from matinee.scenes.director.grammar import UNBROKEN_KINDS
from matinee.scenes.director.judging import Angles
from matinee.scenes.director.staging import staged
from matinee.scenes.director.takes import Take, take_of
from matinee.scenes.render.view import View

from .film_times import JUST_INSIDE


def dropped(film: Film, index: int) -> list[Shot]:
    shots = _settled(film, index, retimed=True)
    del shots[index]
    return shots


def trimmed(film: Film, index: int, first: float, last: float) -> list[Shot]:
    """Keep the part of a shot between two times into it."""
    shots, take = _settled(film, index, retimed=True), film.takes[index]
    shot = shots[index]
    if first and take.speed:
        shot = _tied(film, index) if shot.event is None else shot
        shot = replace(shot, lead=round((shot.lead or 0) - first, 3))
    if shot.caption_at is not None:
        shot = replace(shot, caption_at=round(max(shot.caption_at - first, 0), 3))
    shot = replace(shot, seconds=round(last - first, 3))
    if shot.caption_at is not None and shot.caption_at >= last - first:  # The words were in the part that has gone.
        shot = replace(shot, caption="", caption_at=None)
    shots[index] = _with_same_angle(film, index, shot)
    return shots


def with_angle(film: Film, index: int, kind: str, angle: int) -> list[Shot]:
    shots = _settled(film, index)
    shots[index] = replace(shots[index], camera=kind, angle=angle)
    return shots


def pinned(film: Film, index: int, view: View, *, at: float) -> list[Shot]:
    """Make a view the shot's start, at 0, or its end, at 1. The other end keeps the view that it has."""
    shots, other = _settled(film, index), 1 - at
    camera = shots[index].camera
    kept = [keyframe for keyframe in camera if keyframe.at != at] if isinstance(camera, tuple) else []
    if all(keyframe.at != other for keyframe in kept):
        kept.append(_keyframe(film.view(film.starts[index] + other * (film.takes[index].seconds - JUST_INSIDE)), other))
    keyframes = sorted([*kept, _keyframe(view, at)], key=lambda keyframe: keyframe.at)
    shots[index] = replace(shots[index], camera=tuple(keyframes), angle=0)
    return shots


def _keyframe(view: View, at: float) -> Keyframe:
    (x, y, z), (east, north, up) = view.eye.round(2).tolist(), view.target.round(2).tolist()
    return Keyframe(at=at, eye=(x, y, z), target=(east, north, up), fov=round(view.fov, 1))


def _settled(film: Film, index: int, *, retimed: bool = False) -> list[Shot]:
    """Fill in one shot, and whatever the shots after it take from it. The rest stay as the user wrote them."""
    shots = [take.shot for take in film.takes]
    shots[index] = film.finished_shot(index)
    for later in range(index + 1, len(shots)):
        if shots[later].camera is not None:
            break
        shots[later] = replace(shots[later], camera=film.track(later).kind, angle=film.track(later).angle)
    if retimed and index + 1 < len(shots) and shots[index + 1].event is None:
        shots[index + 1] = _with_same_angle(film, index + 1, _tied(film, index + 1))
    return shots


def _tied(film: Film, index: int) -> Shot:
    """Tie a shot that goes on from the last to an event with no moments. A frozen one has no times of its own."""
    timeline, take, shot = film.timeline, film.takes[index], film.finished_shot(index)
    if not take.speed:
        return shot
    plain = (place for place in range(len(timeline.times)) if place not in timeline.moments_of)
    place = min(plain, key=lambda place: (timeline.times[place] > take.key, abs(timeline.times[place] - take.key)))
    lead = take.lead + (timeline.times[place] - take.key) / take.speed
    return replace(shot, event=timeline.logged[place], lead=round(lead, 6))


def _with_same_angle(film: Film, index: int, shot: Shot) -> Shot:
    """An angle is a rank, and a shot with other times ranks its angles afresh. Find the rank that this one now has."""
    track, timeline = film.track(index), film.timeline
    if track.kind == "keyframes" or track.kind in UNBROKEN_KINDS:
        return shot

    def setups(take: Take) -> list[object]:
        return [*Angles(staged(take, timeline, track.kind), timeline, film.aspect).setups_of(track.kind)]

    old, new = setups(film.takes[index]), setups(take_of(shot, timeline, film.takes[index - 1] if index else None))
    setup = old[track.angle % len(old)]
    return replace(shot, angle=new.index(setup)) if setup in new else shot
