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
from ..scenarios.files import replacing
from ..scenes.director.film import Film
from ..scenes.director.reel import SHORTEST_HIGHLIGHTS
from ..scenes.genres import timeline_of
from ..scenes.picture import Picture
from ..scenes.quality import quality_named
from ..scenes.soundtrack import Soundtrack
from ..scenes.stage import Stage
from .encoding import CODECS, Encoder, gif_palette

SMALLEST, LONGEST_SIDE, MOST_PIXELS = 16, 4096, 4096 * 2304
FASTEST, FASTEST_GIF = 60, 50
PALETTE_SAMPLES = 16


@dataclass(frozen=True)
class Recording:
    size: tuple[int, int] = (1280, 720)
    fps: int = 30
    quality: str | None = None
    start: float = 0
    duration: float | None = None
    highlights: float | None = None
    camera: str = "director"
    hud: bool = True
    title: str | None = None
    mute: bool = False

    def check(self, path: Path | None) -> None:
        """Refuse what cannot be made, before any work."""
        width, height = self.size
        kind = path.suffix.lower() if path else ".png"
        if kind not in (*CODECS, ".png"):
            raise MatineeError(f"Cannot tell what to make of {path}. End its name with {', '.join(CODECS)} or .png.")
        if min(self.size) < SMALLEST or max(self.size) > LONGEST_SIDE or width * height > MOST_PIXELS:
            raise MatineeError(f"Cannot record at {width}x{height}. Choose from {SMALLEST}x{SMALLEST} up to 4096x2304.")
        if kind in (".mp4", ".webm") and (width % 2 or height % 2):
            even = f"{width + width % 2}x{height + height % 2}"
            raise MatineeError(f"A video's width and height must be even, so not {width}x{height}. Try {even}.")
        fastest = FASTEST_GIF if kind == ".gif" else FASTEST
        if self.fps not in range(1, fastest + 1):
            raise MatineeError(f"Cannot record {kind} at {self.fps} frames a second. Choose from 1 to {fastest}.")
        if not 0 <= self.start < math.inf:
            raise MatineeError(f"The start is a number of seconds from 0 up, not {self.start:g}.")
        if self.duration is not None and not self.duration > 0:
            raise MatineeError(f"The duration is a number of seconds above 0, not {self.duration:g}.")
        if self.highlights is not None and not self.highlights >= SHORTEST_HIGHLIGHTS:
            raise MatineeError(
                f"Highlights need {SHORTEST_HIGHLIGHTS:g} seconds or more for an opening and an ending, "
                f"not {self.highlights:g}. For a shorter clip, give a start and a duration."
            )
        if self.quality is not None:
            quality_named(self.quality)

    def make(
        self,
        events: list[Event],
        path: Path | None,
        report: Path | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        self.check(path)
        with ExitStack() as files:
            draft, report_draft = (name and files.enter_context(replacing(name)) for name in (path, report))
            film = Film(timeline_of(events), self.size[0] / self.size[1], self.camera, self.highlights)
            if self.start >= film.duration:
                raise MatineeError(f"This film is {film.duration:.1f} s long, so it cannot start at {self.start:g} s.")
            end = min(film.duration, self.start + (self.duration or math.inf))
            if report_draft:
                report_draft.write_text(json.dumps(film.report(self.start, end), indent=1), "utf-8")
            if path and draft:
                with Stage(self.size, self.quality) as stage:
                    picture = Picture(stage, film.timeline, hud=self.hud, title=self.title)
                    self._shoot(film, picture, draft, path.suffix.lower(), end, progress or (lambda done, due: None))

    def _shoot(
        self, film: Film, picture: Picture, draft: Path, kind: str, end: float, progress: Callable[[int, int], None]
    ) -> None:
        def frame(film_time: float) -> Array:
            t = film.reel.battle_time(film_time)
            picture.show(t, film.camera.view(t), grid=film.camera.shots[0].kind == "overhead")
            picture.canvas.finish()
            return picture.stage.photograph()

        if kind == ".png":
            Image.fromarray(frame(self.start)).save(draft, "PNG")
            return
        count = max(round((end - self.start) * self.fps), 1)
        samples = np.linspace(self.start, end, PALETTE_SAMPLES + 2)[1:-1]
        palette = gif_palette(map(frame, samples)) if kind == ".gif" else None
        soundtrack = None if self.mute or kind == ".gif" else Soundtrack(film)
        first_sample = round(self.start * RATE)
        with Encoder(draft, kind, self.size, self.fps, sound=soundtrack is not None, palette=palette) as encoder:
            for number in range(count):
                progress(number, count)
                if soundtrack and number % self.fps == 0:  # a second at a time
                    length = min(RATE, (count - number) * RATE // self.fps)
                    encoder.add_sound(soundtrack.mix(first_sample + number // self.fps * RATE, length))
                encoder.add_frame(frame(self.start + number / self.fps))
        progress(count, count)
