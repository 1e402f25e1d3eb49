"""The components of tractors, transporters, mines and the three devices that the scenario names."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from ..names import saved_as
from ..traits import CardName, Count, DieFace, Few, Positive, between, trait
from .components import LONG_AGO, Arc
from .hexes import Hex


@trait("marines")
class Marines:
    """Extra boarding parties. They are of no use against a monster."""

    parties: Few


# Tractors


@saved_as("tractors")
@dataclass(slots=True)
class Tractors:
    energy: int
    beams_used: int = 0


@saved_as("held")
@dataclass(slots=True)
class Held:
    by: int
    offset: tuple[int, int]


# Mines


@saved_as("bombs_laid")
@dataclass(slots=True)
class BombsLaid:
    kinds: list[str] = field(default_factory=list)


@trait("bombs", BombsLaid)
class Bombs:
    """Mines that it carries."""

    carried: Annotated[tuple[CardName, ...], Field(max_length=50)]  # cards


@trait("mine")
class Mine:
    """Lies in wait, and goes off when a unit comes near."""

    damage: Count
    radius: Annotated[int, *between(0, 5)] = 1  # in hexes
    transportable: bool = True  # whether a transporter can place it


@saved_as("fuse")
@dataclass(slots=True)
class Fuse:
    layer: int
    sizes: tuple[int, ...]
    arms_at: int
    armed: bool = False


@saved_as("transporters")
@dataclass(slots=True)
class Transporters:
    charges: int = 0
    last_used: int = LONG_AGO


@saved_as("shields_dropped")
@dataclass(slots=True)
class ShieldsDropped:
    until: dict[int, int] = field(default_factory=dict)  # by facing


# Devices


@saved_as("displacer_charge")
@dataclass(slots=True)
class DisplacerCharge:
    turns: int = 0


@trait("displacer", DisplacerCharge)
class Displacer:
    """Throws a unit some hexes away."""

    energy: Few = 2  # of warp, on each turn of arming
    turns_to_arm: Positive = 2
    throw: Annotated[int, *between(1, 20)] = 6  # the sides of the die that gives the hexes
    works_on: tuple[tuple[Few, DieFace], ...] = ((2, 5), (15, 4), (22, 3), (31, 2), (50, 1))  # up to a range, a roll


@saved_as("generator")
@dataclass(slots=True)
class Generator:
    powered: bool = False
    since_turn: int = 0
    released: int = LONG_AGO


@trait("stasis_field", Generator)
class StasisField:
    """Stops time for a unit."""

    range: Few = 5  # in hexes
    arc: Arc = "FA"
    energy: Few = 5  # on the first turn, and so much more on each further one
    rest: Few = 32  # impulses between one field and the next
    ship_speed: Few = 0  # the fastest that the ship may go while it uses the field


@saved_as("spinning")
@dataclass(slots=True)
class Spinning:
    energy: int = 0
    web: int = 0  # the one that it is laying
    last_fed: int = LONG_AGO


@trait("web_spinner", Spinning)
class WebSpinner:
    """Lays a web that traps what enters it."""

    energy_per_hex: Positive = 6
    most_hexes: Positive = 30
    most_strength: Positive = 35
    energy_per_impulse: Positive = 4


@saved_as("strand")
@dataclass(slots=True)
class Web:
    side: str
    hexes: list[Hex]
    spun_on: int  # the last turn
    energy: int = 0


@saved_as("trapped")
@dataclass(slots=True)
class Trapped:
    at: Hex
    moves_spent: list[int] = field(default_factory=list)  # their ticks
