"""The editor changes the shot under the playhead, and can undo. Each of its actions returns what to tell the user."""

import math
from typing import NamedTuple

from matinee.scenes.director.cut import Shot
from matinee.scenes.director.film import Film
from matinee.scenes.director.takes import reading_seconds
from matinee.scenes.render.view import View

from . import edits
from .film_times import JUST_INSIDE
from .playhead import Playhead

SHORTEST_SHOT = 0.1
LEAST_TRIM = 0.01
JUST_BEGUN = 0.5  # While the film plays, a step back this soon after a cut goes to the shot before.
RESHAPED = 0.08  # The shots are framed again once the window's shape changes by this much.


class Version(NamedTuple):
    film: Film
    time: float  # The playhead was here.
    change: str  # This change lies between it and the present version.


class Editor:
    def __init__(self, film: Film, playhead: Playhead) -> None:
        self.film, self.playhead = film, playhead
        self._past: list[Version] = []
        self._undone: list[Version] = []

    @property
    def shots(self) -> list[Shot]:
        return [take.shot for take in self.film.takes]

    def fit(self, aspect: float) -> None:
        if abs(math.log(aspect / self.film.aspect)) > RESHAPED:
            self.film = Film(self.film.timeline, aspect, self.shots, self.film.voice)

    def go(self, direction: int) -> None:
        """Go to the next shot, or back to the start of this one and then to the one before."""
        index, into = self.film.locate(self.playhead.time)
        if direction < 0 and into > (LEAST_TRIM if self.playhead.paused else JUST_BEGUN):
            direction = 0
        if index + direction < len(self.film.starts):
            self.playhead.seek(self.film.starts[max(index + direction, 0)])

    def drop(self) -> str:
        index, _ = self.film.locate(self.playhead.time)
        if len(self.film.takes) == 1:
            return "A cut needs at least one shot."
        self._edit(edits.dropped(self.film, index), f"dropping shot {index + 1}", self.film.starts[index])
        return f"Dropped shot {index + 1}. Undo brings it back."

    def trim(self, end: str) -> str:
        """Take off what lies between the playhead and the shot's "start" or "end"."""
        index, into = self.film.locate(self.playhead.time)
        before = self.film.takes[index]
        first, last = (into, before.seconds) if end == "start" else (0, into)
        if last - first < SHORTEST_SHOT:
            return f"That would leave nothing of shot {index + 1}. Drop it instead."
        if (lost := before.seconds - (last - first)) < LEAST_TRIM:
            return f"The playhead is already at the {end} of shot {index + 1}."
        shots = edits.trimmed(self.film, index, first, last)
        time = self.film.starts[index] + (0 if end == "start" else round(last, 3) - JUST_INSIDE)
        self._edit(shots, f"trimming shot {index + 1}", time)
        take = self.film.takes[index]
        words = f"Trimmed {lost:.1f} s from the {end} of shot {index + 1}, leaving {take.seconds:.1f} s."
        if take.shot.caption != before.shot.caption:
            return f"{words} Its caption came later, and has gone too."
        hurried = reading_seconds(take.shot.caption) > take.seconds - take.caption_times[0]
        return f"{words} Its caption is now too brief to read." if hurried else words

    def next_angle(self) -> str:
        index, _ = self.film.locate(self.playhead.time)
        track, angles = self.film.track(index), self.film.other_angles(index)
        present = track.kind, track.angle
        if angles in ([], [present]):
            return f"The director has no other angle for shot {index + 1}."
        number = (angles.index(present) + 1) % len(angles) if present in angles else 0
        self._edit(edits.with_angle(self.film, index, *angles[number]), f"the new angle of shot {index + 1}")
        return f"Shot {index + 1} has angle {number + 1} of {len(angles)}: {angles[number][0]}."

    def pin(self, view: View, end: str) -> str:
        index, _ = self.film.locate(self.playhead.time)
        shots = edits.pinned(self.film, index, view, at=0.0 if end == "start" else 1.0)
        self._edit(shots, f"pinning the {end} of shot {index + 1}")
        return f"Pinned the camera as the {end} of shot {index + 1}."

    def take_in(self, shots: list[Shot]) -> None:
        """Go over to shots that were changed elsewhere, in a step that can be undone."""
        if shots != self.shots:
            self._change(self.film.recut(shots), "reloading the cut")

    def undo(self) -> str:
        return f"Undid {self._restore(self._past, self._undone)}." if self._past else "There is nothing to undo."

    def redo(self) -> str:
        return f"Redid {self._restore(self._undone, self._past)}." if self._undone else "There is nothing to redo."

    def _restore(self, source: list[Version], keep_in: list[Version]) -> str:
        film, time, change = source.pop()
        keep_in.append(Version(self.film, self.playhead.time, change))
        self.film, self.playhead.time, aspect = film, time, self.film.aspect
        self.fit(aspect)
        return change

    def _edit(self, shots: list[Shot], change: str, time: float | None = None) -> None:
        self._change(self.film.recut(shots), change)
        if time is not None:  # Once the last shot is dropped, the playhead goes to the one before.
            self.playhead.time = time if time < self.film.duration - JUST_INSIDE / 2 else self.film.starts[-1]

    def _change(self, film: Film, change: str) -> None:
        self._past.append(Version(self.film, self.playhead.time, change))
        self._undone.clear()
        self.film = film
