"""What a captain can order. Shields and headings count from 0, so shield #1 and direction A are both 0."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal


@dataclass(frozen=True, slots=True)
class Face:
    """Take a heading, at set-up or by a high energy turn."""

    heading: int


class Steer(StrEnum):
    STRAIGHT = "straight"
    LEFT = "left"
    RIGHT = "right"
    SLIP_LEFT = "slip-left"
    SLIP_RIGHT = "slip-right"


@dataclass(frozen=True, slots=True)
class Wait:
    """Let this chance go by."""


@dataclass(frozen=True, slots=True)
class Brake:
    """Announce emergency deceleration. The energy saved reinforces one shield or, with None, all of them."""

    shield: int | None = None


@dataclass(frozen=True, slots=True)
class Arming:
    """Go on arming or holding a photon torpedo."""

    overload: int = 0  # extra energy to add this turn
    proximity: bool = False


@dataclass(frozen=True, slots=True)
class EnergyPlan:
    """A turn's energy allocation. Life support pays itself, and batteries make up what the engines lack."""

    speed: int = 0
    fire_control: bool = True
    shields: Literal["full", "minimum", "down"] = "full"
    general_reinforcement: int = 0  # points, at 2 energy each
    specific_reinforcement: tuple[int, ...] = (0, 0, 0, 0, 0, 0)
    phasers: float = 0  # energy into the capacitor
    photons: dict[int, Arming] = field(default_factory=dict)  # by slot; a tube left out is emptied
    probes: int = 0  # launchers to arm or hold
    hets: int = 0
    warp_tacticals: int = 0
    impulse_tactical: bool = False
    recharge: float = 0
    shield_repairs: tuple[int, ...] = (0, 0, 0, 0, 0, 0)  # boxes, at 2 energy each
    repairs: tuple[str, ...] = ()  # boxes or types of weapon, for the damage control parties to take in order


@dataclass(frozen=True, slots=True)
class Shot:
    slot: int
    target: int
    low_power: bool = False  # a phaser firing as a Ph-3


@dataclass(frozen=True, slots=True)
class Fire:
    shots: tuple[Shot, ...] = ()


@dataclass(frozen=True, slots=True)
class Launch:
    """Send a drone or a probe."""

    target: int


@dataclass(frozen=True, slots=True)
class Reinforce:
    """Put battery power into the shield that is being hit."""

    energy: int = 0
