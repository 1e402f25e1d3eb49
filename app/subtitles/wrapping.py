"""A caption is divided into cues of one or two short lines, as evenly as its words allow."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

LONGEST_LINE = 42
CUE_COST = 100_000  # This outweighs any unevenness, so a caption gets the fewest cues that hold it.
# A break after a sentence or a clause is worth this much unevenness, in characters squared.
PAUSES = {
    ".!?\N{HORIZONTAL ELLIPSIS}\N{IDEOGRAPHIC FULL STOP}\uff01\uff1f\u061f\u0964": 200,
    ",:;\N{EM DASH}\N{IDEOGRAPHIC COMMA}\uff0c\uff1a\uff1b\u060c": 100,
}
CUE_PAUSE = 8  # A pause is worth this many times more between cues than between lines.
CLOSERS = "\"')\N{RIGHT DOUBLE QUOTATION MARK}\N{RIGHT CORNER BRACKET} "


def wrapped(text: str) -> list[list[str]]:
    """Give the lines of each cue. A caption is one run of words, as it is in the picture."""
    pieces = list(_pieces(text))
    starts = [0, *accumulate(map(len, pieces))]
    ends = [start + len(piece.rstrip(" ")) for start, piece in zip(starts, pieces, strict=False)]
    reach = [bisect_right(ends, start + LONGEST_LINE) for start in starts]  # A line from a piece stops before this.
    pauses = [0, *map(_pause_after, pieces)]

    def lines(first: int, stop: int) -> list[str]:
        def unevenness(at: int) -> int:
            return (starts[at] - starts[first]) ** 2 + (starts[stop] - starts[at]) ** 2 - pauses[at]

        if stop <= reach[first]:
            return ["".join(pieces[first:stop]).rstrip(" ")]
        at = min((at for at in range(first + 1, reach[first] + 1) if stop <= reach[at]), key=unevenness)
        return lines(first, at) + lines(at, stop)

    best = [(0.0, 0), *[(math.inf, 0)] * len(pieces)]  # Each has the cost up to a piece, and where its last cue began.
    for first in range(len(pieces)):
        for stop in range(first + 1, reach[reach[first]] + 1):
            cost = best[first][0] + CUE_COST + (starts[stop] - starts[first]) ** 2 - CUE_PAUSE * pauses[stop]
            best[stop] = min(best[stop], (cost, first))
    cues, stop = [], len(pieces)
    while stop:
        cues.append(lines(best[stop][1], stop))
        stop = best[stop][1]
    return cues[::-1]


def _pieces(text: str) -> Iterator[str]:
    """Divide text where a line may break. Each piece fits a line, and keeps the space that follows it."""
    for word in filter(str.strip, text.split(" ")):
        *parts, last = [word] if len(word) <= LONGEST_LINE else _parts(word)
        yield from (*parts, f"{last} ")


def _parts(word: str) -> Iterator[str]:
    """Unspaced text, such as Chinese, breaks by Unicode's rules, or else between whole letters."""
    from uniseg.graphemecluster import grapheme_clusters  # Its tables are large, and few captions need them.
    from uniseg.linebreak import line_break_units

    for unit in line_break_units(word):
        for part in [unit] if len(unit) <= LONGEST_LINE else grapheme_clusters(unit):
            yield from [part] if len(part) <= LONGEST_LINE else part


def _pause_after(piece: str) -> int:
    return next((worth for marks, worth in PAUSES.items() if piece.rstrip(CLOSERS).endswith(tuple(marks))), 0)
