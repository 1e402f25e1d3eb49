"""The glossary explains the games' own terms. Its entries are in glossary.toml."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

PHASER_NAMES = {"ph-1": "Heavy phaser", "ph-2": "Medium phaser", "ph-3": "Light phaser"}


class Term(NamedTuple):
    name: str
    games: tuple[str, ...]
    means: str
    written: str  # This pattern finds it in any text.
    in_tips: bool  # If true, a tip that has the term also explains it.

    def is_in(self, words: str) -> bool:
        return re.search(rf"\b(?:{self.written})", words, re.IGNORECASE) is not None


@cache
def terms() -> list[Term]:
    tables = tomllib.loads((files(__package__) / "glossary.toml").read_text("utf-8"))
    found = [
        Term(
            name,
            ("space", "city") if game == "both" else (game,),
            entry["means"],
            entry.get("written", re.escape(name)),
            entry.get("in_tips", False),
        )
        for game, entries in tables.items()
        for name, entry in entries.items()
    ]
    return sorted(found, key=lambda term: term.name.lower())


def terms_of(game: str) -> list[Term]:
    return [term for term in terms() if game in term.games]


def explained(tip: Sequence[str], beside: str = "") -> list[str]:
    """Add a line for each of the hardest terms in a tip, or in the words `beside` it."""
    words = " ".join([*tip, beside])
    return [*tip, *(term.means for term in terms() if term.in_tips and term.is_in(words))]
