"""These options say which parts of the HUD a user has hidden, and what they have added to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from matinee.ecs.errors import MatineeError

from .typefaces import Typeface

GAUGES = "gauges"
GOALS = "goals"
LABELS = "labels"
CAPTIONS = "captions"
TITLES = "titles"
PARTS = (GOALS, GAUGES, LABELS, CAPTIONS, TITLES)
DICE = "dice"
MAP = "map"
INSETS = (DICE, MAP)  # These are drawn only when they are asked for.


@dataclass(frozen=True)
class HudOptions:
    hidden: frozenset[str] = frozenset()
    credit: str = ""
    font: Typeface | None = None
    insets: frozenset[str] = frozenset()


def parts_named(names: str | Iterable[str] | None) -> frozenset[str]:
    return _named(names, "hide", PARTS)


def insets_named(names: str | Iterable[str] | None) -> frozenset[str]:
    return _named(names, "show", INSETS)


def _named(names: str | Iterable[str] | None, verb: str, choices: tuple[str, ...]) -> frozenset[str]:
    """Read one name or several. Each may itself be a list with commas."""
    texts = list(names) if isinstance(names, Iterable) and not isinstance(names, str | bytes) else [names]
    words = [word for text in texts if text is not None for word in re.findall(r"[^\s,]+", str(text))]
    for word in words:
        if word.lower() not in choices:
            raise MatineeError(f"Cannot {verb} {word!r}. Choose any of {', '.join(choices[:-1])} and {choices[-1]}.")
    return frozenset(word.lower() for word in words)
