"""Filming a battle to a file."""

import json
import math
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ..ecs.errors import MatineeError
from ..ecs.events import Event
from ..models.sounds.catalogue import RATE
from ..models.vectors import Array
from ..scenarios.saving.files import check_writable, replacing
from ..scenes.director.film import Film
from ..scenes.director.reel import SHORTEST_HIGHLIGHTS
from ..scenes.display import sweep_up
from ..scenes.genres import timeline_of
from ..scenes.picture import Picture
from ..scenes.soundtrack import Soundtrack
from ..scenes.stage import Stage
from .encoding import CODECS, Encoder
from .palette import Palette
from .showing import Showing

FASTEST, FASTEST_GIF = 60, 50
LONGEST = 3600  # seconds of video
PALETTE_SAMPLES = 16


@dataclass(frozen=True, kw_only=True)
class Recording(Showing):
    fps: int = 30
    start: float = 0
    duration: float | None = None
    highlights: float | None = None

    def check(self, path: Path | None, report: Path | None = None) -> None:
        """Refuse what cannot be made, before any work."""
        width, height = self.size
        kind = path.suffix.lower() if path else ".png"
        if kind not in (*CODECS, ".png"):
            raise MatineeError(f"Cannot tell what to make of {path}. End its name with {', '.join(CODECS)} or .png.")
        if report and report.suffix.lower() != ".json":
            raise MatineeError(f"The report is JSON, so {report} must end in .json.")
        if kind in (".mp4", ".webm") and (width % 2 or height % 2):
            even = f"{width + width % 2}x{height + height % 2}"
            raise MatineeError(f"A video's width and height must be even, so not {width}x{height}. Try {even}.")
        fastest = FASTEST_GIF if kind == ".gif" else FASTEST
        if self.fps not in range(1, fastest + 1):
            raise MatineeError(
                f"Cannot record {kind} at {self.fps} frames a second. Choose a whole number from 1 to {fastest}."
            )
        if not 0 <= self.start < math.inf:
            raise MatineeError(f"The start is a number of seconds from 0 up, not {self.start:g}.")
        if self.duration is not None and not 0 < self.duration < math.inf:
            raise MatineeError(f"The duration is a number of seconds above 0, not {self.duration:g}.")
        if self.highlights is not None and not SHORTEST_HIGHLIGHTS <= self.highlights < math.inf:
            raise MatineeError(
                f"Highlights need {SHORTEST_HIGHLIGHTS:g} seconds or more for an opening and an ending, "
                f"not {self.highlights:g}. For a shorter clip, give a start and a duration."
            )
        _check_length(max(self.duration or 0, self.highlights or 0))
        for name in filter(None, (path, report)):
            check_writable(name)

    def make(
        self,
        events: list[Event],
        path: Path | None,
        report: Path | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        self.check(path, report)
        film = Film(timeline_of(events), self.aspect, self.camera, self.highlights)
        if self.start >= film.duration:
            raise MatineeError(
                f"This film is {film.duration:.1f} s long, so it cannot start at {self.start:g} s. Start earlier."
            )
        end = min(film.duration, self.start + (self.duration or math.inf))
        if path and path.suffix.lower() in CODECS:
            _check_length(end - self.start)
        with ExitStack() as files:  # if the film fails, there is no report of it either
            if report:
                account = json.dumps(film.report(self.start, end), indent=1)
                files.enter_context(replacing(report)).write_text(account, "utf-8")
            if path:
                with replacing(path) as draft, Stage(self.size, self.quality) as stage:
                    picture = Picture(stage, film.timeline, hud=self.hud, title=self.heading)
                    self._shoot(film, picture, draft, path.suffix.lower(), end, progress or (lambda done, due: None))

    def _shoot(
        self, film: Film, picture: Picture, draft: Path, kind: str, end: float, progress: Callable[[int, int], None]
    ) -> None:
        def frame(film_time: float) -> Array:
            t = film.reel.battle_time(film_time)
            picture.show(t, film.camera.view(t), grid=film.camera.kind == "overhead")
            picture.canvas.finish()
            sweep_up()
            return picture.stage.photograph()

        if kind == ".png":
            Image.fromarray(frame(self.start)).save(draft, "PNG", compress_level=3)
            return
        fps = int(self.fps)
        count = max(round((end - self.start) * fps), 1)
        samples = np.linspace(self.start, end, PALETTE_SAMPLES + 2)[1:-1]
        palette = Palette(map(frame, samples)) if kind == ".gif" else None
        soundtrack = None if self.mute or kind == ".gif" else Soundtrack(film)
        first_sample = round(self.start * RATE)
        with Encoder(draft, kind, self.size, fps, sound=soundtrack is not None, palette=palette) as encoder:
            for number in range(count):
                progress(number, count)
                if soundtrack and number % fps == 0:  # a second at a time
                    length = min(RATE, (count - number) * RATE // fps)
                    encoder.add_sound(soundtrack.mix(first_sample + number // fps * RATE, length))
                encoder.add_frame(frame(self.start + number / fps))
        progress(count, count)


def _check_length(seconds: float) -> None:
    if seconds > LONGEST:
        raise MatineeError(
            f"A video may last up to {LONGEST} seconds, not {seconds:g}. Give a shorter duration or highlights."
        )
