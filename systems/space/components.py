"""Many rules in space read these components and resources."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import CardName, Count, DieFace, Few, Positive, between, trait
from matinee.systems.boxes import Boxes
from matinee.systems.components import Expendable, HitPoints, Wounds
from matinee.systems.shield import Shields

LONG_AGO = -1000  # This is the tick of something that has not happened yet.


def _valid_arc(name: str) -> str:
    hexes.arc(name)
    return name


Speed = Annotated[int, *between(0, 32)]
Arc = Annotated[str, AfterValidator(_valid_arc)]
LOWER_CASE = BeforeValidator(lambda name: str(name).strip().lower())
PhaserType = Literal["ph-1", "ph-2", "ph-3"]
SizeClass = Annotated[int, *between(1, 7)]


@saved_as("position")
@dataclass(slots=True)
class Position:
    at: Hex
    heading: int
    came_from: Hex
    arrived: tuple[int, int] = (LONG_AGO, 0)  # This is the tick and the step in it: ships move before seekers.


@saved_as("motion")
@dataclass(slots=True)
class Motion:
    speed: int = 0
    straight: int = 0  # These hexes count toward the turn mode.
    may_slip: bool = False
    last_het: int = LONG_AGO


@saved_as("maneuvers")
@dataclass(slots=True)
class Maneuvers:
    """This holds what was paid for this turn, and what keeps the ship from moving."""

    hets: int = 0
    warp_tacticals: int = 0
    warp_tacticals_made: int = 0
    impulse_tactical: bool = False
    breakdowns: int = 0
    halted_until: int = LONG_AGO


@trait("helm", Maneuvers, game="space")
class Helm:
    """Its side steers it."""

    turn_class: Literal["AA", "A", "B", "C", "D", "E", "F", "shuttle"]  # This and its speed set its turn mode.
    move_cost: Annotated[float, Field(gt=0, le=10)] = 1  # Each hex costs this much energy.
    breakdown: DieFace = 5  # A high energy turn fails on this or more.
    top_speed: Annotated[int, *between(0, 31)] = 31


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
    shields: tuple[int, ...] = ()  # These boxes, by facing, were paid for this turn.
    wanted: tuple[str, ...] = ()
    under_way: str | None = None
    points: int = 0
    finished: int = 0


@trait("starship", Reserves, FireControl, RepairWork, game="space", requires=(Helm, Boxes, Shields))
class Starship:
    """It allocates energy each turn."""

    size_class: Annotated[int, *between(1, 5)] = 3  # The largest is 1.
    bpv: Positive = 125  # This is its value, which also limits its options.


@trait("plasma", Wounds, game="space")
class Plasma:
    """It is a seeking weapon that fades as it flies."""

    warhead: tuple[tuple[Count, Count], ...]  # Each pair is the most hexes travelled, and its strength until then.


@trait("in_service", game="space")
class InService:
    """It cannot be had before this year (MXSM1.2)."""

    year: Count


@saved_as("year")
@dataclass(frozen=True, slots=True)
class Year:
    number: int = 170


@saved_as("space_rules")
@dataclass(frozen=True, slots=True)
class Rules:
    """No source confirms these figures of the base game."""

    lab_energy: Few = 0  # Each lab needs this much energy a turn.
    probe_energy: Few = 1  # A probe needs this much on each turn of arming.
    overload_hold: Few = 2  # Holding an overloaded photon takes this much energy.
    disruptors_need_warp: bool = False  # If true, only warp energy arms them.
    breakdown_lockout: Few = 8  # A breakdown locks the weapons for this many impulses.
    speed_changes: Few = 4  # Speed may change this often in a turn.
    speed_change_gap: Few = 8  # Changes of speed are this many impulses apart.
    speed_change_window: tuple[Few, Few] = (4, 28)  # Speed may change from the first of these impulses to the last.
    gradual_slowing: bool = True  # If true, a change drops half the speed at most, or 4.
    reload_spaces: Few = 2  # A drone rack takes on this many spaces in a turn without a launch.


@saved_as("arrival")
@dataclass(frozen=True, slots=True)
class Arrival:
    """This says how a ship comes to the battle. Set-up turns this into its state."""

    weapon_status: int
    chooses_heading: bool
    ready_shuttles: tuple[str, ...] = ()


@saved_as("sortie")
@dataclass(slots=True)
class Sortie:
    launched: int = LONG_AGO
    landed: int = LONG_AGO


@trait("craft", Sortie, game="space", requires=(Helm, HitPoints, Expendable))
class Craft:
    """It flies from a shuttle bay."""

    crippled_at: Positive = 4  # This much damage halves its speed.
    convertible: bool = False  # It can become a wild weasel or a suicide shuttle.
    turnaround: Few = 32  # It waits this many impulses between landing and its next launch.


@saved_as("held")
@dataclass(slots=True)
class Held:
    by: int
    offset: tuple[int, int]


@saved_as("bombs_laid")
@dataclass(slots=True)
class BombsLaid:
    kinds: list[str] = field(default_factory=list)


@trait("bombs", BombsLaid, game="space", requires=(Starship,))
class Bombs:
    """It carries mines."""

    carried: Annotated[tuple[CardName, ...], Field(max_length=50)]  # These are their cards.


@saved_as("trapped")
@dataclass(slots=True)
class Trapped:
    at: Hex
    moves_spent: list[int] = field(default_factory=list)  # Each is the tick of one move.
