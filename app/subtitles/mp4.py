"""An MP4 carries its captions as a text track, and a list of its chapters."""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO

import av
import pysubs2
from av.container import OutputContainer

from .cues import Cue, cues_of

MILLISECOND = Fraction(1, 1000)
USUAL_SIZE = 16  # FFmpeg wraps text of any other size in tags when it reads the track.
ENABLED = 1  # This is a flag in a track's header.


@dataclass(frozen=True)
class TextTracks:
    captions: Sequence[Cue]
    chapters: Sequence[Cue]
    length: int  # The frames last this many milliseconds, which may differ from the film's time by part of a frame.

    def add_to(self, file: OutputContainer) -> None:
        """This begins the file, so it must have its other streams already."""
        chapters = self._fitted(self.chapters)
        chapters[-1:] = [last._replace(end=self.length) for last in chapters[-1:]]
        file.set_chapters(
            [
                {"id": number, "start": start, "end": end, "time_base": MILLISECOND, "metadata": {"title": name}}
                for number, (start, end, name) in enumerate(chapters)
            ]
        )
        if not (cues := list(cues_of(self._fitted(self.captions)))):
            return
        stream = file.add_stream("mov_text")
        stream.time_base = stream.codec_context.time_base = MILLISECOND
        stream.codec_context.subtitle_header = _plain_style()
        stream.metadata["handler_name"] = "Captions"
        if cues[-1].end < self.length:  # The track lasts as long as the others do.
            cues.append(Cue(cues[-1].end, self.length, ""))
        for start, end, text in cues:
            words = text.encode()
            packet = av.Packet(struct.pack(">H", len(words)) + words)  # FFmpeg's encoder would look for markup.
            packet.stream, packet.time_base = stream, MILLISECOND
            packet.pts, packet.dts, packet.duration = start, start, end - start
            file.mux(packet)

    def _fitted(self, cues: Sequence[Cue]) -> list[Cue]:
        return [cue._replace(end=min(cue.end, self.length)) for cue in cues if cue.start < self.length]


def _plain_style() -> bytes:
    styles = pysubs2.SSAFile()
    styles.styles["Default"].fontsize = USUAL_SIZE
    return styles.to_string("ass").encode()


def switch_off_captions(path: Path) -> None:
    """FFmpeg always switches a file's only text track on, and a player would then show each caption twice."""
    with path.open("r+b") as file:
        for track in _boxes(file, (0, path.stat().st_size), b"moov", b"trak"):
            (header, _), (handler, _) = *_boxes(file, track, b"tkhd"), *_boxes(file, track, b"mdia", b"hdlr")
            if _read(file, handler + 8, 4) == b"sbtl":
                flags = _read(file, header + 3, 1)[0]
                file.seek(header + 3)
                file.write(bytes([flags & ~ENABLED]))


def _boxes(file: BinaryIO, within: tuple[int, int], *names: bytes) -> Iterator[tuple[int, int]]:
    """Give the start and the end of the contents of each box that is found by a path of names."""
    at, stop = within
    while at < stop:
        size, name = struct.unpack(">I4s", _read(file, at, 8))
        if name == b"mdat":  # A file with a fast start has only its frames left.
            return
        if name == names[0]:
            yield from _boxes(file, (at + 8, at + size), *names[1:]) if names[1:] else [(at + 8, at + size)]
        at += size


def _read(file: BinaryIO, at: int, count: int) -> bytes:
    file.seek(at)
    return file.read(count)
