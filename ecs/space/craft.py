"""The components of shuttles, fighters and PFs, and of the ships that carry them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from ..names import saved_as
from ..traits import CardName, Few, Positive, between, trait
from .components import LONG_AGO


@saved_as("sortie")
@dataclass(slots=True)
class Sortie:
    launched: int = LONG_AGO
    landed: int = LONG_AGO


@trait("craft", Sortie)
class Craft:
    """Flies from a shuttle bay."""

    crippled_at: Positive = 4  # damage that halves its speed
    convertible: bool = False  # to a wild weasel or a suicide shuttle
    turnaround: Few = 32  # impulses from landing to the next launch


@trait("hangar")
class Hangar:
    """What the bay holds at the start. Without this, each shuttle box has a shuttle."""

    craft: Annotated[tuple[CardName, ...], Field(max_length=24)]
    doors: Annotated[int, *between(1, 6)] = 1


@saved_as("bay")
@dataclass(slots=True)
class Bay:
    doors: list[int] = field(default_factory=lambda: [LONG_AGO])  # when each was last used


@saved_as("charged")
@dataclass(slots=True)
class Charged:
    """A shuttle in the bay that is being made into something else."""

    role: str  # the card that it will be launched as
    turns: int = 0
    energy: int = 0


@saved_as("weasel")
@dataclass(slots=True)
class Weasel:
    ship: int
    launched: int
    probes_before: int  # launched by the ship until then
    destroyed: int | None = None


@trait("pf")
class Pf:
    """A fast patrol ship, which comes with a tender or another ship."""

    version: Literal["standard", "leader", "scout"] = "standard"


@trait("tender")
class Tender:
    """Brings a flotilla of PFs, which start in its hex."""

    flotilla: Annotated[tuple[CardName, ...], Field(max_length=12)] = ()
