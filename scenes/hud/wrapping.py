"""These functions fit words to a width. They are told what fits, and never divide a cluster."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

from .clusters import clusters

# Chinese and Japanese have no spaces, and may break after any letter, but not before a stop.
WORD = re.compile(r"(\s*)([\u3040-\u9fff][\u3001\u3002\uff01\uff0c\uff1f]*|[^\s\u3040-\u9fff]+)")
ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"

Fits = Callable[[str], bool]


def wrapped(words: str, fits: Fits) -> list[str]:
    lines = [""]
    for gap, word in WORD.findall(words):
        longer = f"{lines[-1]}{' ' * bool(gap)}{word}".strip()
        lines[-1:] = [longer] if not lines[-1] or fits(longer) else [lines[-1], word]
    return lines


def shortened(words: str, fits: Fits) -> str:
    parts = clusters(words)
    return "".join(parts[: _most_that_fit(parts, ELLIPSIS, fits)]).rstrip() + ELLIPSIS


def with_long_words_broken(words: str, fits: Fits) -> str:
    """Put spaces in any word that is wider than a whole line, such as a web address or a sentence of Thai."""
    return "".join(gap + " ".join(_pieces(word, fits)) for gap, word in WORD.findall(words))


def _pieces(word: str, fits: Fits) -> Iterator[str]:
    while not fits(word) and len(parts := clusters(word)) > 1:
        kept = max(_most_that_fit(parts, "", fits), 1)
        yield "".join(parts[:kept])
        word = "".join(parts[kept:])
    yield word


def _most_that_fit(parts: list[str], ending: str, fits: Fits) -> int:
    return max(bisect_left(range(len(parts)), True, key=lambda kept: not fits("".join(parts[:kept]) + ending)) - 1, 0)
