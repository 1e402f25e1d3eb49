"""This module writes captions as SubRip or WebVTT."""

import html
import re
from collections.abc import Iterable

import pysubs2

from .cues import COMMANDS, JOINER, Cue, cues_of

TIMES = r"\d:(?=\d+:\d+[.,]\d)"  # Some readers take any line with two times in it for the start of a cue.
MARKUP = {
    ".srt": rf"{COMMANDS}|{TIMES}|<(?=[^<]*>)|--(?=>)|&(?=#?\w+;)",  # SubRip has no way to escape anything.
    ".vtt": rf"{COMMANDS}|\d:(?=\d+\.\d\d)",
}
LIKE_A_CUE_NUMBER = re.compile(r"\n(?=\d{1,9}$)")


def subtitle_text(captions: Iterable[Cue], kind: str) -> str:
    """Give the contents of a file with this extension."""
    file = pysubs2.SSAFile()
    for start, end, text in cues_of(captions, MARKUP[kind]):
        text = html.escape(text, quote=False) if kind == ".vtt" else LIKE_A_CUE_NUMBER.sub(f"\n{JOINER}", text)
        file.append(pysubs2.SSAEvent(start=start, end=end, text=text))
    return file.to_string(kind[1:], keep_ssa_tags=True)  # Otherwise it would drop whatever is in braces.
