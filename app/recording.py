"""A `Recording` films a battle to a file."""

import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matinee.ecs.errors import MatineeError
from matinee.ecs.events import Event
from matinee.models.geometry.vectors import Array
from matinee.saves.files import KeptElsewhereError, replacing
from matinee.scenes.building_ahead import build_ahead
from matinee.scenes.director.cut import SHORTEST_HIGHLIGHTS, Shot
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.director.report import dice_in, report_on
from matinee.scenes.presentations import timeline_of
from matinee.scenes.timeline.timeline import Timeline

from .display_options import DisplayOptions
from .film_sound import FilmSound
from .frame_rate import Rate, frame_rate
from .frames import Frames
from .outputs import Outputs
from .shooting import OnProgress, shoot
from .shot_ranges import Span, clipped, ranges_in, spans_of
from .subtitles.chapters import chapters_of
from .subtitles.cues import captions_of
from .subtitles.files import subtitle_text
from .subtitles.mp4 import TextTracks

LONGEST = 3600  # A video may last this many seconds.
WITH_SOUND = (".mp4", ".webm")


@dataclass(frozen=True, kw_only=True)
class Recording(DisplayOptions):
    fps: Rate = 30
    start: float = 0
    duration: float | None = None
    shots: str | None = None
    highlights: float | None = None

    def check(self, outputs: Outputs, sources: Iterable[Path | None] = ()) -> None:
        """Refuse what cannot be made, before any work. `sources` are the files of the battle and the cut."""
        width, height = self.size
        if outputs.kind in (".mp4", ".webm") and (width % 2 or height % 2):
            even = f"{width + width % 2}x{height + height % 2}"
            raise MatineeError(f"A video's width and height must be even, so not {width}x{height}. Try {even}.")
        frame_rate(self.fps, outputs.kind)
        if not 0 <= self.start < math.inf:
            raise MatineeError(f"The start is a number of seconds from 0 up, not {self.start:g}.")
        if self.duration is not None and not 0 < self.duration < math.inf:
            raise MatineeError(f"The duration is a number of seconds above 0, not {self.duration:g}.")
        if self.highlights is not None and not SHORTEST_HIGHLIGHTS <= self.highlights < math.inf:
            raise MatineeError(
                f"Highlights need {SHORTEST_HIGHLIGHTS:g} seconds or more for an opening and an ending, "
                f"not {self.highlights:g}. For a shorter clip, give a start and a duration."
            )
        if self.shots is not None:
            ranges_in(self.shots)
        _check_length(max(self.duration or 0, self.highlights or 0))
        outputs.check([Path(name) for name in (*sources, self.font, self.music, self.voice) if name])

    def make(
        self,
        events: list[Event],
        outputs: Outputs,
        progress: OnProgress | None = None,
        cut: tuple[Timeline, Sequence[Shot]] | None = None,
    ) -> None:
        self.check(outputs)
        if is_drawn := bool(outputs.video or outputs.matte):
            build_ahead(events)
        film = self.film(*cut) if cut else self.film(timeline_of(events))
        spans = self._spans(film)
        if outputs.stems or (is_drawn and outputs.kind != ".png"):
            _check_length(sum(end - start for start, end in spans))
        if outputs.video:
            self.warn_of_letters(film)
        frames = Frames(spans, frame_rate(self.fps, outputs.kind), None if self.shots is None else film.duration)
        sound = self._sound(film, frames, outputs)
        captions, texts, tracks = captions_of(film, spans), {}, None
        if outputs.report:
            texts[outputs.report] = json.dumps(_report_on(film, spans, dice=self.shows_dice), indent=1)
        if outputs.subtitles:
            texts[outputs.subtitles] = subtitle_text(captions, outputs.subtitles.suffix.lower())
        if outputs.kind == ".mp4":
            tracks = TextTracks(captions, chapters_of(film, spans), len(frames) * 1000 // frames.fps)
        failures = list[MatineeError]()
        try:
            if is_drawn:
                shoot(film, frames, sound, tracks, outputs, self, progress or (lambda done, due: None))
        except KeptElsewhereError as error:  # The film is whole, so it gets the files that go with it.
            failures.append(error)
        _write_all(texts, failures)

    def film(self, timeline: Timeline, cut: Sequence[Shot] | None = None) -> Film:
        shots = direct(timeline, self.camera, self.highlights, self.heading) if cut is None else cut
        return self.film_of(timeline, shots)

    def _sound(self, film: Film, frames: Frames, outputs: Outputs) -> Iterator[Array] | None:
        """Write the stems, and give the video's sound if it has any."""
        is_heard = outputs.kind in WITH_SOUND and not self.mute
        if not (is_heard or outputs.stems):
            if outputs.video and (self.is_narrated or self.music):
                self.warn([f"warning: {outputs.video} will have no sound, so no narrator or music is heard."])
            return None
        sound = FilmSound(film, frames.stretches(), self.music, dice=self.shows_dice)
        if outputs.stems:
            sound.write_stems(outputs.stems)
        return sound.blocks(outputs.kind) if is_heard else None

    def _spans(self, film: Film) -> list[Span]:
        whole = [(0.0, film.duration)] if self.shots is None else spans_of(self.shots, [*film.starts, film.duration])
        if not (spans := clipped(whole, self.start, self.duration or math.inf)):
            what, length = "film" if self.shots is None else "part", sum(end - start for start, end in whole)
            raise MatineeError(
                f"This {what} is {length:.1f} s long, so it cannot start at {self.start:g} s. Start earlier."
            )
        return spans


def _report_on(film: Film, spans: list[Span], *, dice: bool) -> dict[str, Any]:
    """Join the reports on the parts of a film, each timed from where it comes in the recording."""

    def report(start: float, end: float) -> dict[str, Any]:
        return report_on(film, start, end) | ({"dice": dice_in(film, start, end)} if dice else {})

    whole, *parts = (report(*span) for span in spans)
    for part in parts:
        offset = whole["duration"]
        whole["duration"] = round(offset + part.pop("duration"), 3)
        for name, rows in part.items():
            for row in rows:
                row |= {key: round(row[key] + offset, 3) for key in ("start", "end", "time") if key in row}
            whole[name] += rows
    return whole


def _write_all(texts: Mapping[Path, str], failures: list[MatineeError]) -> None:
    """One file's failure does not keep the others from being written. All are told at the end."""
    for path, text in texts.items():
        try:
            with replacing(path) as draft:
                draft.write_text(text, "utf-8")
        except MatineeError as error:
            failures.append(error)
    if failures:
        raise MatineeError("\n".join(map(str, failures))) if failures[1:] else failures[0]


def _check_length(seconds: float) -> None:
    if seconds > LONGEST:
        raise MatineeError(
            f"A video may last up to {LONGEST} seconds, not {seconds:g}. Give a shorter duration or highlights."
        )
