"""A cluster is what a reader takes for one letter: a base with its marks, or a conjunct. It is never divided."""

import unicodedata
from functools import lru_cache

from matinee.scenarios.tables import DIRECTION_MARKS, INVISIBLE, JOINERS

VIRAMA = 9  # A mark of this combining class joins one Indic consonant to the next.


def legible(words: str) -> str:
    """Make one line, with each accent on its letter and no control characters."""
    if words.isascii() and words.isprintable():
        return words
    return "".join(map(_kept_as, unicodedata.normalize("NFC", " ".join(words.splitlines()))))


@lru_cache(maxsize=1 << 12)
def _kept_as(letter: str) -> str:
    if letter in INVISIBLE:
        return letter
    if unicodedata.category(letter) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(letter, ""):
        return ""
    return " " if letter.isspace() or unicodedata.category(letter) == "Cc" else letter


def attaches(letter: str) -> bool:
    return letter in JOINERS or unicodedata.category(letter).startswith("M")


def runs_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def clusters(words: str) -> list[str]:
    found: list[str] = []
    for letter in words:
        if found and _continues(found[-1], letter):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _continues(cluster: str, letter: str) -> bool:
    if cluster.isspace() or cluster in DIRECTION_MARKS:
        return False
    if attaches(letter):
        return True
    stem = cluster.rstrip("\u200d")
    return unicodedata.category(letter) == "Lo" and (not stem or unicodedata.combining(stem[-1]) == VIRAMA)
