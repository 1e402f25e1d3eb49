"""Streams frames and sound into a video file, on a thread of its own so that the next frame is drawn meanwhile."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, Self, cast

import av
import numpy as np
from av.video.reformatter import ColorRange, Colorspace
from av.video.stream import VideoStream

from ..models.sounds.catalogue import RATE
from ..models.vectors import Array
from .palette import Palette

WAITING = 4  # frames that may queue up, which keeps memory flat
BT709 = 1  # FFmpeg's number for it, as matrix, primaries and transfer alike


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
        self, path: Path, kind: str, size: tuple[int, int], fps: int, *, sound: bool, palette: Palette | None = None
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
        self._audio: Any = (
            self._file.add_stream(codecs.audio, rate=RATE, layout="stereo", bit_rate=160_000) if sound else None
        )
        self._fps, self._frames, self._samples = fps, 0, 0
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
        finally:
            with suppress(av.FFmpegError):  # closing a broken file may fail again, and would hide the first cause
                self._file.close()

    def add_frame(self, pixels: Array) -> None:
        self._queue(self._encode_frame, pixels)

    def add_sound(self, samples: Array) -> None:
        self._queue(self._encode_sound, samples)

    def _queue(self, encode: Callable[[Array], None], data: Array) -> None:
        self._waiting.append(self._worker.submit(encode, data))
        if len(self._waiting) > WAITING:
            self._waiting.popleft().result()

    def _encode_frame(self, pixels: Array) -> None:
        if self._palette:
            frame = self._indexed(pixels, self._palette)
        else:
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
            frame = frame.reformat(format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG)
        frame.pts, frame.time_base = self._frames, Fraction(1, self._fps)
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
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples.T), "fltp", "stereo")
        frame.sample_rate, frame.pts, frame.time_base = RATE, self._samples, Fraction(1, RATE)
        self._samples += len(samples)
        self._file.mux(self._audio.encode(frame))
