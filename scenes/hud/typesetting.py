"""A line is set by dividing it into runs of one direction and one face, and laying those out from the left."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from matinee.scenarios.tables import INVISIBLE

from .clusters import clusters, legible
from .direction import left_to_right, levels_of, mirrored
from .letters import is_ours, letter_image, metrics
from .typefaces import FALLBACK, Typeface, Word, bundled, script_of, typefaces_for

BOX = "\N{WHITE SQUARE}"
STRIP = 256  # A word is drawn in strips of this many pixels, so that the longest fits in the atlas.
SPACED_SCRIPTS = ("Latn", "Grek", "Cyrl", "Armn", "Geor", "Hani", "Hira", "Kana", "Hang")  # Others are never spread.


class Run(NamedTuple):
    text: str
    level: int
    face: Typeface | None = None  # With no face, its letters are drawn one at a time.
    is_missing: bool = False


class Letter(NamedTuple):
    letter: str
    pixels: int
    bold: bool

    def image(self) -> Image.Image:
        return letter_image(*self)


class Strip(NamedTuple):
    word: Word
    left: int
    right: int

    def image(self) -> Image.Image:
        return self.word.image(self.left, self.right)


class SetLine(NamedTuple):
    pieces: list[tuple[int, int, Letter | Strip]]  # Each has its left and top, in pixels from the baseline's start.
    width: float
    above: int  # Its shaped words reach this far above the baseline.
    below: int


def set_line(words: str, pixels: int, bold: bool, spacing: float = 0, own: Typeface | None = None) -> SetLine:
    """`spacing` is added between letters, as a share of the size. `own` is the user's font."""
    pieces: list[tuple[int, int, Letter | Strip]] = []
    x, above, below = 0.0, 0, 0
    for text, level, face, _ in visible_runs(words, own):
        if face is None:
            for letter, following in zip(text, f"{text[1:]} ", strict=True):
                left, top, piece, advance = _kerned(letter, following, pixels, bold)
                if letter != " ":
                    pieces.append((round(x) + left, top, piece))
                x += advance + spacing * pixels
            continue
        for part in clusters(text) if spacing and script_of(text) in SPACED_SCRIPTS else [text]:
            word = face.shape(part, pixels, bold, level % 2 == 1)
            left, bottom, right, top = word.ink
            for edge in range(left, right, STRIP):
                pieces.append((round(x) + edge, -top, Strip(word, edge, min(edge + STRIP, right))))
            x, above, below = x + word.advance + spacing * pixels, max(above, top), max(below, -bottom)
    return SetLine(pieces, x - spacing * pixels, above, below)


@lru_cache(maxsize=1 << 15)
def _kerned(letter: str, following: str, pixels: int, bold: bool) -> tuple[int, int, Letter, float]:
    """This is cached, or wrapping would be slow."""
    left, top, advance = metrics(letter, following, pixels, bold)
    return int(left), int(top), Letter(letter, pixels, bold), advance


def visible_runs(words: str, own: Typeface | None = None) -> list[Run]:
    """List a line's runs from the left. One with no face has its letters as they are seen, missing ones as boxes."""
    if (words := legible(words)).isascii() or all(map(is_ours, words)):
        return [Run(words, 0)] if words else []
    runs, seen = list(_runs(words, own)), list[Run]()
    for run in (runs[index] for index in left_to_right([run.level for run in runs])):
        if run.face:
            seen.append(run)
            continue
        text = BOX if run.is_missing else run.text
        if seen and seen[-1].face is None:  # Letters are kerned only within a run.
            text = seen.pop().text + text
        seen.append(Run(text, 0))
    return seen


def missing_letters(words: str, own: Typeface | None = None) -> list[str]:
    """List the letters that would be drawn as boxes."""
    return [run.text for run in _runs(legible(words), own) if run.is_missing]


def _runs(words: str, own: Typeface | None) -> Iterator[Run]:
    """Yield the runs in the order that they are read. One with no face is a single letter."""
    parts = clusters(words)
    keys = zip(levels_of(parts), _scripts(parts), strict=True) if parts else ()
    for (level, script), group in groupby(zip(keys, parts, strict=True), lambda pair: pair[0]):
        word = [cluster for _, cluster in group if cluster.strip(INVISIBLE)]
        if script == "":
            yield from (_letter(cluster.strip(INVISIBLE), level) for cluster in word)
            continue
        # A word joins up only within one face, so one that has all of it comes first.
        whole = _face_with(word, script, own)
        for face, same in groupby(word, {each: whole or _face_with([each], script, own) for each in word}.get):
            yield from _in_face(list(same), level, face, own)


def _in_face(word: list[str], level: int, face: Typeface | None, own: Typeface | None) -> Iterator[Run]:
    text = "".join(word)
    if face is None:
        for letter in (letter for letter in text if letter not in INVISIBLE):
            if is_ours(letter):
                yield _letter(letter, level)
            else:
                alone = _face_with([letter], script_of(letter), own)
                yield Run(letter, level, alone, is_missing=alone is None)
    elif face is bundled(FALLBACK) and len(text) == len(word) and all(map(face.lists, text)):
        yield from (_letter(letter, level) for letter in text)
    else:
        yield Run(text, level, face)


def _letter(letter: str, level: int) -> Run:
    return Run(mirrored(letter) if level % 2 else letter, level)


def _face_with(word: list[str], script: str | None, own: Typeface | None) -> Typeface | None:
    return next((face for face in typefaces_for(script, own) if all(map(face.has, word))), None)


def _scripts(parts: list[str]) -> Iterator[str | None]:
    """Give "" for a letter of our Latin face. A shared sign, such as a danda or a tatweel, goes with its word."""
    for is_plain, group in groupby(parts, lambda cluster: is_ours(cluster.strip(INVISIBLE) or "\0")):
        scripts = ["" if is_plain else script_of(cluster) for cluster in group]
        current = next((script for script in scripts if script is not None), None)
        for script in scripts:
            yield (current := current if script is None else script)
