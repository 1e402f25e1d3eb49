"""Many rules in the city read these components and resources."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from matinee.boards.squares import Area, Square
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Few, Positive, between, trait

Size = Literal["small", "medium", "long", "large", "huge"]
Compass = Literal["north-west", "north-east", "south-east", "south-west"]
Energy = Literal["acid", "cold", "electricity", "fire", "sonic"]
DamageType = Literal["plain", "magic", Energy]
Look = Literal["bullets", "shell", "rocket", "lob", "flame", "blow", "ray", "lightning", "web", "breath", "spray"]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Bonus = Annotated[int, *between(-20, 100)]
Reaching = Annotated[int, *between(1, 100)]

ARMY = "army"
MONSTERS = "monsters"
SIDES = (ARMY, MONSTERS)
SPANS: dict[Size, int] = {"small": 1, "medium": 1, "long": 1, "large": 2, "huge": 3}


@trait("figure", game="city")
class Figure:
    """Every card in the city has these figures, besides hit points."""

    cost: Positive  # It costs this many points.
    ac: Few  # An attack roll must reach this armor class.
    speed: Few  # It moves this many squares.
    size: Size = "medium"  # Long is two squares, large 2 by 2, and huge 3 by 3.
    travels: Literal["ground", "flight", "burrow"] = "ground"  # Buildings stop fliers and burrowers too.


@trait("monster", game="city")
class Monster:
    """It can charge, draws on the sacred circles and, if Large or Huge, brings buildings down."""


@saved_as("place")
@dataclass(slots=True)
class Place:
    """This is where a figure stands. A passenger has none."""

    squares: tuple[Square, ...]  # The anchor comes first. A Long unit has its lead and then its rear.
    area: Area


@saved_as("posted")
@dataclass(frozen=True, slots=True)
class Posted:
    """The scenario gave it its starting place, so it is no part of the line from its side's exit."""


@dataclass(frozen=True, slots=True)
class Substitution:
    """This is a building that a variant replaced before the battle, and the roll that chose it."""

    by: str
    roll: int
    sides: int
    squares: tuple[Square, ...]


@saved_as("muster")
@dataclass(slots=True)
class Deployment:
    reserves: dict[str, list[str]] = field(default_factory=dict)  # Each side has these kinds still to set up.
    fielded: dict[str, int] = field(default_factory=dict)  # Each side has set up this many points.
    corners: dict[str, str] = field(default_factory=dict)  # The sides are in the order of setting up.
    substitutions: tuple[Substitution, ...] = ()
    army_corner: Compass | None = None  # The scenario gives the Army this corner.


@saved_as("activation")
@dataclass(slots=True)
class Activation:
    """This is one unit's turn."""

    unit: int = 0
    began_routing: bool = False
    moved: bool = False
    used: list[int] = field(default_factory=list)  # It has attacked with these slots.
    done: bool = False
    tallies: dict[str, list[int]] = field(default_factory=dict)

    @property
    def has_begun(self) -> bool:
        """Tell whether the unit has moved or attacked."""
        return self.moved or bool(self.used)

    def tally(self, rule: str) -> list[int]:
        """A rule that works only so often in anyone's turn notes here the units that it has worked for."""
        return self.tallies.setdefault(rule, [])
