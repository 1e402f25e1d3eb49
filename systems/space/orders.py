"""Several rules take these orders. Shields and headings count from 0, so shield #1 and direction A are both 0."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from matinee.ecs.orders import Order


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

    declines = True


@dataclass(frozen=True, slots=True)
class Arming(Order):
    """Go on arming or holding a heavy weapon."""

    overload: int = 0  # This much extra energy is added this turn.
    proximity: bool = False


@dataclass(frozen=True, slots=True)
class EnergyPlan(Order):
    """This is a turn's energy allocation. Life support pays itself, and batteries make up what the engines lack."""

    speed: int = 0
    speed_changes: tuple[tuple[int, int], ...] = ()  # Each is an impulse, and the speed from then on.
    fire_control: bool = True
    shields: Literal["full", "minimum", "down"] = "full"
    general_reinforcement: int = 0  # Each point costs 2 energy.
    specific_reinforcement: tuple[int, ...] = (0, 0, 0, 0, 0, 0)
    phasers: float = 0  # This much energy goes into the capacitor.
    tubes: dict[int, Arming] = field(default_factory=dict)  # The keys are slots. A weapon left out is emptied.
    equipment: dict[str, int] = field(default_factory=dict)  # The keys are names of lines, such as "tractors".
    probes: int = 0  # This many launchers are armed or held.
    hets: int = 0
    warp_tacticals: int = 0
    impulse_tactical: bool = False
    recharge: float = 0
    shield_repairs: tuple[int, ...] = (0, 0, 0, 0, 0, 0)  # Each box costs 2 energy.
    repairs: tuple[str, ...] = ()  # Damage control takes these boxes or types of weapon in order.


@dataclass(frozen=True, slots=True)
class Launch(Order):
    """Send a drone, a plasma torpedo, a probe or a suicide shuttle."""

    target: int
    slot: int | None = None  # Without a rack or a launcher, the first that can is used.
    kind: str | None = None  # Without a kind of drone, the next on the rack goes.


@dataclass(frozen=True, slots=True)
class Scramble(Order):
    """Launch a shuttle, a fighter or a wild weasel from the bay."""

    craft: int
    heading: int
    speed: int


@dataclass(frozen=True, slots=True)
class Engage(Order):
    """Turn a device, such as a tractor beam or a stasis field, on something."""

    target: int


@dataclass(frozen=True, slots=True)
class Release(Order):
    target: int
