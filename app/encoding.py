"""The encoder writes frames and sound to a video file on its own thread, so that the next frame is drawn meanwhile."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple, Self, cast

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import OutputContainer
from av.video.reformatter import ColorRange, Colorspace
from av.video.stream import VideoStream

from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.filters import audio_frame

from .palette import Palette
from .subtitles.mp4 import TextTracks, switch_off_captions

MOST_QUEUED = 4  # Only this many frames may queue up, which keeps memory flat.
SOUND_BITS = 192_000
BT709 = 1  # This is FFmpeg's number for BT.709, as matrix, primaries and transfer alike.


class Codecs(NamedTuple):
    video: str
    options: dict[str, str]
    audio: str = ""


CODECS = {
    ".mp4": Codecs("libx264", {"preset": "veryfast", "crf": "19"}, "aac"),
    ".webm": Codecs(
        "libvpx-vp9", {"deadline": "realtime", "cpu-used": "7", "row-mt": "1", "crf": "28", "b": "0"}, "libopus"
    ),
    ".gif": Codecs("gif", {}),
}


class Encoder:
    def __init__(
        self,
        path: Path,
        kind: str,
        size: tuple[int, int],
        fps: Fraction,
        *,
        sound: bool,
        palette: Palette | None = None,
    ) -> None:
        codecs, self._palette = CODECS[kind], palette
        options = {"movflags": "+faststart"} if kind == ".mp4" else {}
        self._file = av.open(f"file:{path}", "w", format=kind[1:], options=options)
        self._video = cast(VideoStream, self._file.add_stream(codecs.video, rate=fps, options=dict(codecs.options)))
        picture = self._video.codec_context
        picture.width, picture.height = size
        picture.pix_fmt = "pal8" if palette else "yuv420p"
        if not palette:
            picture.colorspace = picture.color_primaries = picture.color_trc = BT709
            picture.color_range = ColorRange.MPEG
        self._audio: Any = _sound_stream(self._file, kind) if sound else None
        self._fps, self._frames, self._samples = fps, 0, 0
        self._path, self._has_text = path, False
        self._worker, self._waiting = ThreadPoolExecutor(1), deque[Future[None]]()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *rest: object) -> None:
        self._worker.shutdown(cancel_futures=error is not None)
        try:
            if error is None:
                for job in self._waiting:
                    job.result()
                for stream in filter(None, (self._video, self._audio)):
                    self._file.mux(stream.encode())
                self._file.close()
                if self._has_text:
                    switch_off_captions(self._path)
        finally:
            with suppress(av.FFmpegError):  # Closing a broken file may fail again, which would hide the first cause.
                self._file.close()

    def add_text(self, tracks: TextTracks) -> None:
        """Give an MP4 its captions and chapters, before any frame or sound."""
        tracks.add_to(self._file)
        self._has_text = True

    def add_frame(self, pixels: Array) -> None:
        """Take rows of BGRA bytes, from the bottom up. They are turned on the encoder's thread, to spare the other."""
        self._queue(self._encode_frame, pixels)

    def add_sound(self, samples: Array) -> None:
        self._queue(self._encode_sound, samples)

    def _queue(self, encode: Callable[[Array], None], data: Array) -> None:
        self._waiting.append(self._worker.submit(encode, data))
        if len(self._waiting) > MOST_QUEUED:
            self._waiting.popleft().result()

    def _encode_frame(self, pixels: Array) -> None:
        if self._palette:
            frame = self._indexed(pixels[::-1, :, 2::-1], self._palette)
        else:
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels[::-1]), "bgra")
            frame = frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG)
        frame.pts, frame.time_base = self._frames, 1 / Fraction(self._fps)
        self._frames += 1
        self._file.mux(self._video.encode(frame))

    @staticmethod
    def _indexed(pixels: Array, palette: Palette) -> av.VideoFrame:
        height, width, _ = pixels.shape
        frame = av.VideoFrame(width, height, "pal8")
        indices, colors = frame.planes
        indices.update(np.pad(palette.indices(pixels), ((0, 0), (0, indices.line_size - width))).tobytes())
        colors.update(palette.bgra.tobytes())
        return frame

    def _encode_sound(self, samples: Array) -> None:
        frame = audio_frame(samples, self._samples)
        self._samples += len(samples)
        self._file.mux(self._audio.encode(frame))


def as_encoded(blocks: Iterable[Array], kind: str) -> Iterator[Array]:
    """Yield sound as it would be heard from a video of some kind."""
    with TemporaryFile() as file:
        with av.open(file, "w", format=kind[1:]) as trial:
            stream, first = _sound_stream(trial, kind), 0
            for block in blocks:
                trial.mux(stream.encode(audio_frame(block, first)))
                first += len(block)
            trial.mux(stream.encode())
        file.seek(0)
        with av.open(file, "r") as heard:
            yield from (frame.to_ndarray().T for frame in heard.decode(audio=0))


def _sound_stream(file: OutputContainer, kind: str) -> AudioStream:
    return cast(AudioStream, file.add_stream(CODECS[kind].audio, rate=RATE, layout="stereo", bit_rate=SOUND_BITS))
