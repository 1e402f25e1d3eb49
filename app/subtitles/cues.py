"""A cue is some text with the times between which it is shown."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from matinee.app.shot_ranges import Span
from matinee.scenes.director.film import Film
from matinee.scenes.director.report import captions_in

from .wrapping import wrapped

JOINER = "\N{WORD JOINER}"  # It is invisible, and keeps a player from taking the letters round it for markup.
# Players read "\N", "{\an8}" and "{y:i}" as commands, whatever the format.
COMMANDS = r"\\(?=[Nnh{}])|\{(?=\\|[A-Za-z]:)"


class Cue(NamedTuple):
    start: int  # This and `end` are in milliseconds from the recording's start.
    end: int
    text: str


def captions_of(film: Film, spans: Sequence[Span]) -> list[Cue]:
    """Give each caption whole, with the times that it has in the report."""
    captions, offset = [], 0
    for start, end in spans:
        for row in captions_in(film, start, end):
            captions.append(Cue(offset + milliseconds(row["start"]), offset + milliseconds(row["end"]), row["text"]))
        offset += milliseconds(end - start)
    return captions


def cues_of(captions: Iterable[Cue], markup: str = COMMANDS) -> Iterator[Cue]:
    """Divide captions into cues, which share each one's time by their length. Whatever matches `markup` is defused."""
    for start, end, text in captions:
        texts = ["\n".join(lines) for lines in wrapped(re.sub(markup, rf"\g<0>{JOINER}", plain(text)))]
        read = [0, *accumulate(map(len, texts))]
        times = [start + (end - start) * letters // (read[-1] or 1) for letters in read]
        yield from (Cue(*span, words) for span, words in zip(pairwise(times), texts, strict=True) if span[0] < span[1])


def plain(text: str) -> str:
    """Give text as one line with no control characters. Joiners, no-break spaces and marks of direction stay."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(" " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") else letter for letter in letters)


def milliseconds(seconds: float) -> int:
    return round(round(seconds, 3) * 1000)
