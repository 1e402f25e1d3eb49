"""The components of ships, seeking weapons and the monster that hunts them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ..components import Wounds
from ..names import saved_as
from ..traits import CardName, Count, DieFace, Few, Positive, between, trait
from . import hexes
from .hexes import Hex
from .orders import Shot

LONG_AGO = -1000  # the tick of something that has not happened yet


def _valid_arc(name: str) -> str:
    hexes.arc(name)
    return name


Speed = Annotated[int, *between(0, 32)]
Arc = Annotated[str, AfterValidator(_valid_arc)]
_lower = BeforeValidator(lambda name: str(name).strip().lower())
PhaserType = Literal["ph-1", "ph-2", "ph-3"]
HeavyType = Literal["photon", "disruptor", "plasma-f", "plasma-g", "plasma-s", "plasma-r"]
SizeClass = Annotated[int, *between(1, 7)]


@saved_as("position")
@dataclass(slots=True)
class Position:
    at: Hex
    heading: int
    came_from: Hex
    arrived: tuple[int, int] = (LONG_AGO, 0)  # the tick, and the step within it: ships move before seekers


@saved_as("motion")
@dataclass(slots=True)
class Motion:
    speed: int = 0
    straight: int = 0  # hexes toward the turn mode
    may_slip: bool = False
    last_het: int = LONG_AGO


# Ships


@saved_as("maneuvers")
@dataclass(slots=True)
class Maneuvers:
    """What was paid for this turn, and what keeps the ship from moving."""

    hets: int = 0
    warp_tacticals: int = 0
    warp_tacticals_made: int = 0
    impulse_tactical: bool = False
    breakdowns: int = 0
    halted_until: int = LONG_AGO


@trait("helm", Maneuvers)
class Helm:
    """Steered by its side."""

    turn_class: Literal["AA", "A", "B", "C", "D", "E", "F", "shuttle"]  # with its speed, sets its turn mode
    move_cost: Annotated[float, Field(gt=0, le=10)] = 1  # energy for each hex
    breakdown: DieFace = 5  # an HET fails on this or more
    top_speed: Annotated[int, *between(0, 31)] = 31


@saved_as("speed_plot")
@dataclass(frozen=True, slots=True)
class SpeedPlot:
    """A turn's speeds, where they change."""

    by_impulse: tuple[int, ...]  # from impulse 0


@saved_as("braking")
@dataclass(slots=True)
class Braking:
    stops_at: int
    shield: int | None  # to reinforce; None for all round


@saved_as("reserves")
@dataclass(slots=True)
class Reserves:
    capacitor: float = 0
    batteries_spent: float = 0


@saved_as("fire_control")
@dataclass(slots=True)
class FireControl:
    powered: bool = True
    active: bool = True
    locked_on: bool = True
    jammed_until: int = LONG_AGO


@saved_as("repair_work")
@dataclass(slots=True)
class RepairWork:
    shields: tuple[int, ...] = ()  # boxes paid for this turn, by facing
    wanted: tuple[str, ...] = ()
    under_way: str | None = None
    points: int = 0
    finished: int = 0


@trait("starship", Reserves, FireControl, RepairWork)
class Starship:
    """Allocates energy each turn."""

    size_class: Annotated[int, *between(1, 5)] = 3  # from 1, the largest
    bpv: Positive = 125  # its value, which also limits its options


@dataclass(frozen=True, slots=True)
class Mount:
    type: Annotated[Literal[PhaserType, HeavyType, "drone-rack"], _lower]
    arc: Arc = "ALL"  # in which it fires, such as "FA" or "LS"
    range: Few | None = None  # where it is less than its table's


@dataclass(slots=True)
class Tube:
    turns: int = 0  # of arming
    overload: int = 0
    proximity: bool = False


@saved_as("weapon_state")
@dataclass(slots=True)
class WeaponState:
    """By slot: a weapon's place in the card's list."""

    destroyed: list[int] = field(default_factory=list)
    last_fired: dict[int, int] = field(default_factory=dict)
    tubes: dict[int, Tube] = field(default_factory=dict)
    racks: dict[int, list[str]] = field(default_factory=dict)  # the kinds of drone on each
    declared: tuple[Shot, ...] = ()


@trait("weapons", WeaponState)
class Weapons:
    """Its mounts, and what its drone racks hold."""

    mounts: Annotated[tuple[Mount, ...], Field(max_length=100)]
    drone: CardName = "drone"  # the card that its racks launch
    drones_per_rack: Few = 4  # spaces
    special_drones: Annotated[tuple[CardName, ...], Field(max_length=100)] = ()  # cards that take the place of some
    reloads: Few = 0  # spare drones
    drone_speed: Speed | None = None  # without one, the year's best


@saved_as("probe_state")
@dataclass(slots=True)
class ProbeState:
    arming: list[int] = field(default_factory=list)  # turns of it, for each launcher that has had any
    launched: int = 0


@trait("probes", ProbeState)
class Probes:
    """Information probes."""

    carried: Few = 5
    points: Count = 20  # of data from each
    range: Few = 6  # in hexes, within which one gives its data


# Seeking weapons


@saved_as("seeking")
@dataclass(slots=True)
class Seeking:
    target: int
    launcher: int
    launched: int
    travelled: int = 0


@trait("seeker")
class Seeker:
    """Flies at its target by itself."""

    speed: Speed
    faster: tuple[tuple[Count, Speed], ...] = ()  # from a year, a speed


@trait("drone")
class Drone:
    """A seeking weapon that its launcher guides."""

    warhead: Count  # its damage
    endurance: Positive = 96  # impulses
    guidance_range: Positive = 35  # in hexes
    spaces: Positive = 1  # on a rack


@trait("plasma", Wounds)
class Plasma:
    """A seeking weapon that fades as it flies."""

    warhead: tuple[tuple[Count, Count], ...]  # up to so many hexes travelled, a strength


# The Dracolich


@saved_as("hunt")
@dataclass(slots=True)
class Hunt:
    quarry: int = 0
    used: list[str] = field(default_factory=list)  # its once-a-turn attacks and its HET


@trait("pursuit", Hunt)
class Pursuit:
    """Chases the nearest enemy by itself, as the Dracolich does."""

    speed: Speed = 32
    size_class: SizeClass = 3  # to a mine


@trait("breath")
class Breath:
    """A monster launches seeking weapons, once a turn."""

    count: Few = 1
    torpedo: CardName = "plasma-g"  # the card that it launches
    range: Few = 20  # in hexes


@trait("eyes")
class Eyes:
    """A monster fires phasers, once a turn."""

    count: Few = 2
    phaser: Annotated[PhaserType, _lower] = "ph-2"
    range: Few = 2  # in hexes


@trait("claws")
class Claws:
    """A monster strikes past the shields in its prey's hex, once a turn, and then retreats."""

    count: Few = 1
    damage: tuple[Count, Count, Count, Count, Count, Count] = (10, 9, 8, 7, 6, 5)  # by the die
    retreat: Few = 10  # hexes


@dataclass(frozen=True, slots=True)
class Attack:
    weapon: CardName  # a type of direct-fire weapon, or the card of a seeking one
    count: Few = 1
    range: Few = 8  # in hexes


@trait("attacks")
class Attacks:
    """More that a monster does once a turn (variation C)."""

    each: Annotated[tuple[Attack, ...], Field(max_length=20)]


@saved_as("retreating")
@dataclass(slots=True)
class Retreating:
    claw_hex: Hex
    distance: int
    direction: int | None = None


@trait("in_service")
class InService:
    """Cannot be had before this year (MXSM1.2)."""

    year: Count


# Resources


@saved_as("year")
@dataclass(frozen=True, slots=True)
class Year:
    number: int = 170


@saved_as("space_rules")
@dataclass(frozen=True, slots=True)
class Rules:
    """Figures of the base game that no source confirms."""

    lab_energy: Few = 0  # for each lab, each turn
    probe_energy: Few = 1  # each turn of arming
    overload_hold: Few = 2  # energy to hold an overloaded photon
    disruptors_need_warp: bool = False  # whether only warp energy arms them
    breakdown_lockout: Few = 8  # impulses
    speed_changes: Few = 4  # in a turn
    speed_change_gap: Few = 8  # impulses
    speed_change_window: tuple[Few, Few] = (4, 28)  # the first impulse and the last
    gradual_slowing: bool = True  # a change drops half the speed at most, or 4


@saved_as("arrival")
@dataclass(frozen=True, slots=True)
class Arrival:
    """How a ship comes to the battle. Set-up turns this into its state."""

    weapon_status: int
    chooses_heading: bool
    ready_shuttles: tuple[str, ...] = ()
