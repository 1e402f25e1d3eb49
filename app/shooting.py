"""This module draws a film's frames, and writes them with their sound to a video, a still or a folder of mattes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack

import numpy as np
from PIL import Image

from matinee.ecs.progress import reported
from matinee.models.geometry.vectors import Array
from matinee.saves.files import replacing
from matinee.scenes.director.film import Film
from matinee.scenes.picture import Picture
from matinee.scenes.render.display import sweep_up
from matinee.scenes.render.matte import Matte
from matinee.scenes.render.stage import Stage

from .display_options import DisplayOptions
from .encoding import CODECS, Encoder
from .frames import Frames
from .matte_folder import matte_writer
from .outputs import Outputs
from .palette import Palette
from .subtitles.mp4 import TextTracks

PALETTE_SAMPLES = 16

OnProgress = Callable[[int, int], None]  # It is told the frames done and the frames due.


def shoot(
    film: Film,
    frames: Frames,
    sound: Iterator[Array] | None,
    tracks: TextTracks | None,
    outputs: Outputs,
    options: DisplayOptions,
    progress: OnProgress,
) -> None:
    """`sound` has blocks of any length for the whole recording. It is read to its end, in step with the frames."""

    def pose(film_time: float) -> None:
        picture.show(*film.frame(film_time))
        sweep_up()

    def frame(film_time: float) -> Array:
        pose(film_time)
        return stage.photograph()

    kind = outputs.kind
    times = [frames.start] if kind == ".png" else frames.times()
    with ExitStack() as stack:
        draft = stack.enter_context(replacing(outputs.video)) if outputs.video else None
        write_matte = stack.enter_context(matte_writer(outputs.matte)) if outputs.matte else None
        stage = stack.enter_context(Stage(options.size, options.quality))
        stage.set_newsreel(options.newsreel)
        picture = Picture(stage, film.timeline, hud=options.hud, options=options.hud_options())
        matte = Matte(stage) if outputs.matte else None
        encoder, samples = None, 0
        if draft and kind in CODECS:
            chosen = np.linspace(0, len(times), PALETTE_SAMPLES + 2)[1:-1].astype(int)
            palette = Palette(frame(times[each]) for each in chosen) if kind == ".gif" else None
            encoder = Encoder(draft, kind, options.size, frames.fps, sound=sound is not None, palette=palette)
            stack.enter_context(encoder)
            if tracks:
                encoder.add_text(tracks)
        for done, time in enumerate(reported(times, "Recording", "frames")):
            progress(done, len(times))
            pose(time)
            if encoder:
                while sound and samples < frames.samples_in(done + 1) and (block := next(sound, None)) is not None:
                    encoder.add_sound(block)
                    samples += len(block)
                encoder.add_frame(stage.photograph_raw())
            elif draft:
                Image.fromarray(stage.photograph()).save(draft, "PNG", compress_level=3)
            if matte and write_matte:
                write_matte(matte.photograph())
        if encoder and sound:
            for block in sound:
                encoder.add_sound(block)
    progress(len(times), len(times))
