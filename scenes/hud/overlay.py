"""An `Overlay` says what is written over one frame."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from matinee.scenes.render.view import View
from matinee.scenes.timeline.rolls import Roll

TUMBLE = 0.85  # Dice take this many seconds to come to rest.


class Card(NamedTuple):
    above: str
    heading: str
    below: str


class Scorecard(NamedTuple):
    sides: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # Each has a label, and then a figure for each side.
    winner: int | None  # This is an index in `sides`.


@dataclass(frozen=True)
class Throw:
    """A roll is on show between these times on film."""

    roll: Roll
    start: float
    settles: float
    end: float
    slot: int = 0  # Rolls that are on show together have different slots.


@dataclass(frozen=True, eq=False)
class ShotPreview:
    """This tells of a whole shot, so that an inset can find a place that stays free."""

    views: tuple[tuple[float, View], ...]  # Each has a time of the battle.
    subjects: tuple[int, ...]
    caption: str
    slots: int  # Its dice need this many places.


@dataclass(frozen=True, kw_only=True)
class Overlay:
    film_time: float = 0
    age: float = math.inf  # The shot began this many seconds ago.
    left: float = math.inf  # It has this many to go.
    opens: bool = False  # If true, its card opens the film.
    closes: bool = False  # If true, this is where a user's credit goes.
    caption: str = ""
    card: Card | None = None
    scorecard: Scorecard | None = None
    gauges: bool = True
    grid: bool = False
    pins: bool = False  # If true, every unit is marked with its side's emblem, as on a map.
    dark: float = 0  # The frame has faded this far to black.
    tagged: frozenset[int] | None = None  # Only these units have tags and the full light. With None, all do.
    named: frozenset[int] = frozenset()  # These have tags even if nothing is happening to them.
    throws: tuple[Throw, ...] = ()  # These are drawn only if the user has asked for dice.
    preview: ShotPreview | None = field(default=None, compare=False)
