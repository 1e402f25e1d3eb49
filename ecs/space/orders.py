"""What a captain can order. Shields and headings count from 0, so shield #1 and direction A are both 0."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from ..order_form import Order
from .hexes import Hex


@dataclass(frozen=True, slots=True)
class Face(Order):
    """Take a heading, at set-up or by a high energy turn."""

    heading: int


class Steer(StrEnum):
    STRAIGHT = "straight"
    LEFT = "left"
    RIGHT = "right"
    SLIP_LEFT = "slip-left"
    SLIP_RIGHT = "slip-right"


@dataclass(frozen=True, slots=True)
class Wait(Order):
    """Let this chance go by."""


@dataclass(frozen=True, slots=True)
class Brake(Order):
    """Announce emergency deceleration. The energy saved reinforces one shield or, with None, all of them."""

    shield: int | None = None


@dataclass(frozen=True, slots=True)
class Arming(Order):
    """Go on arming or holding a heavy weapon."""

    overload: int = 0  # extra energy to add this turn
    proximity: bool = False


@dataclass(frozen=True, slots=True)
class EnergyPlan(Order):
    """A turn's energy allocation. Life support pays itself, and batteries make up what the engines lack."""

    speed: int = 0
    speed_changes: tuple[tuple[int, int], ...] = ()  # from an impulse on, a speed
    fire_control: bool = True
    shields: Literal["full", "minimum", "down"] = "full"
    general_reinforcement: int = 0  # points, at 2 energy each
    specific_reinforcement: tuple[int, ...] = (0, 0, 0, 0, 0, 0)
    phasers: float = 0  # energy into the capacitor
    tubes: dict[int, Arming] = field(default_factory=dict)  # heavy weapons by slot; one left out is emptied
    equipment: dict[str, int] = field(default_factory=dict)  # by the name of its line, such as "tractors"
    probes: int = 0  # launchers to arm or hold
    hets: int = 0
    warp_tacticals: int = 0
    impulse_tactical: bool = False
    recharge: float = 0
    shield_repairs: tuple[int, ...] = (0, 0, 0, 0, 0, 0)  # boxes, at 2 energy each
    repairs: tuple[str, ...] = ()  # boxes or types of weapon, for the damage control parties to take in order


@dataclass(frozen=True, slots=True)
class Shot(Order):
    slot: int
    target: int
    low_power: bool = False  # a phaser firing as a Ph-3


@dataclass(frozen=True, slots=True)
class Fire(Order):
    shots: tuple[Shot, ...] = ()


@dataclass(frozen=True, slots=True)
class Launch(Order):
    """Send a drone, a plasma torpedo, a probe or a suicide shuttle."""

    target: int
    slot: int | None = None  # a rack or a launcher; without one, the first that can
    kind: str | None = None  # of drone; without one, the next on the rack


@dataclass(frozen=True, slots=True)
class Reinforce(Order):
    """Put battery power into the shield that is being hit."""

    energy: int = 0


@dataclass(frozen=True, slots=True)
class Activate(Order):
    """Switch fire control back on."""


@dataclass(frozen=True, slots=True)
class Scramble(Order):
    """Launch a shuttle, a fighter or a wild weasel from the bay."""

    craft: int
    heading: int
    speed: int


@dataclass(frozen=True, slots=True)
class Recover(Order):
    craft: int


@dataclass(frozen=True, slots=True)
class Throttle(Order):
    speed: int


@dataclass(frozen=True, slots=True)
class Engage(Order):
    """Turn a tractor beam, a stasis field or a displacer on something."""

    target: int


@dataclass(frozen=True, slots=True)
class Release(Order):
    target: int


@dataclass(frozen=True, slots=True)
class DropShield(Order):
    facing: int


@dataclass(frozen=True, slots=True)
class Lay(Order):
    """Transport a bomb to a hex or, without one, drop it from the bay."""

    kind: str = "t-bomb"
    at: Hex | None = None
    sizes: tuple[int, ...] = (1, 2, 3, 4, 5)  # the size classes that set it off


@dataclass(frozen=True, slots=True)
class Spin(Order):
    """Lay web in the ship's hex."""


@dataclass(frozen=True, slots=True)
class Strengthen(Order):
    web: int
    energy: int
