"""These functions put sound through FFmpeg's filters. Sound is float32, samples x channels."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple, cast

import av
import numpy as np
from av.filter import Graph
from av.filter.context import FilterContext

from matinee.models.geometry.vectors import Array
from matinee.models.sounds.catalogue import RATE

LAYOUTS = {1: "mono", 2: "stereo", 3: "3.0"}
SILENT = -70.0  # The meter gives this loudness for silence, and for less than 0.4 s of anything.


class Loudness(NamedTuple):
    lufs: float
    peak: float  # This is the true peak in decibels, if it was asked for.


def filtered(sound: Array, *filters: str, rate: int = RATE) -> Array:
    """Apply filters that are written as FFmpeg writes them, such as "highpass=f=200". The result is at our rate."""
    return np.concatenate([sound[:0], *filtered_blocks([sound], *filters, rate=rate)])


def filtered_blocks(blocks: Iterable[Array], *filters: str, rate: int = RATE) -> Iterator[Array]:
    return (frame.to_ndarray().T for frame in _frames(blocks, filters, rate))


def loudness_of(blocks: Iterable[Array], *, peak: bool = False) -> Loudness:
    """Measure as EBU R 128 does. Finding the true peak takes several times as long."""
    readings: dict[str, str] = {}
    for frame in _frames(blocks, [f"ebur128=metadata=1:peak={'true' if peak else 'none'}"], RATE):
        readings = frame.metadata or readings
    highest = float(readings.get("lavfi.r128.true_peak", 0))
    return Loudness(float(readings.get("lavfi.r128.I", SILENT)), 20 * math.log10(highest) if highest else -math.inf)


def ducking(key: Array, settings: str) -> Array:
    """Find the gain, for each sample, that `sidechaincompress` gives to whatever plays under a mono sound."""
    graph = Graph()
    sources = [_source(graph, RATE, 1) for _ in range(2)]
    compressor = graph.add("sidechaincompress", settings)
    for index, source in enumerate(sources):
        source.link_to(compressor, 0, index)
    _finish(graph, compressor, ())
    for source, sound in zip(sources, (np.ones_like(key), key), strict=True):
        source.push(audio_frame(sound))
    return np.concatenate([frame.to_ndarray()[0] for frame in _ready(graph)])


def audio_frame(sound: Array, first: int = 0, rate: int = RATE) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(sound.T, np.float32), "fltp", LAYOUTS[sound.shape[1]])
    frame.sample_rate, frame.pts, frame.time_base = rate, first, Fraction(1, rate)
    return frame


def _frames(blocks: Iterable[Array], filters: Iterable[str], rate: int) -> Iterator[av.AudioFrame]:
    graph, source, first = Graph(), None, 0
    for block in filter(len, blocks):
        if source is None:
            _finish(graph, source := _source(graph, rate, block.shape[1]), filters)
        source.push(audio_frame(block, first, rate))
        first += len(block)
        yield from _ready(graph)
    if source:
        source.push(None)
        yield from _ready(graph)


def _source(graph: Graph, rate: int, channels: int) -> FilterContext:
    return graph.add_abuffer(sample_rate=rate, format="fltp", layout=LAYOUTS[channels], time_base=Fraction(1, rate))


def _finish(graph: Graph, first: FilterContext, filters: Iterable[str]) -> None:
    written = (*filters, f"aformat=sample_fmts=fltp:sample_rates={RATE}", "abuffersink")
    graph.link_nodes(first, *(graph.add(*each.split("=", 1)) for each in written)).configure()


def _ready(graph: Graph) -> Iterator[av.AudioFrame]:
    with suppress(av.BlockingIOError, av.EOFError):
        while True:
            yield cast(av.AudioFrame, graph.pull())
