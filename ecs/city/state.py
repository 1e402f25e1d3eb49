"""What a figure gains on the board, and the resources of a battle in the city."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ..names import saved_as
from ..traits import Count, Few, between
from .components import RangedLine
from .squares import Area, Square

ARMY, MONSTERS = SIDES = "army", "monsters"
Mode = Literal["walk", "charge", "rout"]


@saved_as("place")
@dataclass(slots=True)
class Place:
    """Where a figure stands. A passenger has none."""

    squares: tuple[Square, ...]  # the anchor first; for a Long unit, the lead and then the rear
    area: Area


@dataclass(frozen=True, slots=True)
class Weapon(RangedLine):
    """Any attack, from whichever trait, in the one form that the rules use."""

    mode: Literal["melee", "ranged", "special"] = "ranged"
    standing: bool = False  # only in a turn without a move
    shape: Literal["blast", "cone", "line"] | None = None
    entangles: bool = False
    uses: int | None = None


@saved_as("arsenal")
@dataclass(frozen=True, slots=True)
class Arsenal:
    weapons: tuple[Weapon, ...]
    melee: tuple[int, ...]  # the slots of those


@saved_as("spent")
@dataclass(slots=True)
class Spent:
    slots: list[int] = field(default_factory=list)  # once for each use of a limited weapon
    burst: bool = False


@saved_as("poisoned")
@dataclass(slots=True)
class Poisoned:
    """Takes damage whenever it activates, for the rest of the battle."""


@saved_as("entangled")
@dataclass(slots=True)
class Entangled:
    dc: int


# Resources


@saved_as("variants")
@dataclass(frozen=True, slots=True)
class Variants:
    """The scenario's variants."""

    collapse: bool = False  # Large and Huge monsters bring buildings down
    garden: bool = False  # an alien garden, which poisons the Army, replaces a building
    shrine: bool = False  # a shrine, whose circles help monsters, replaces a building
    allies: bool = False  # the Army may field monsters


@saved_as("rules")
@dataclass(frozen=True, slots=True)
class Rules:
    """The numbers in the rules. A scenario may change any."""

    activations: Annotated[int, *between(1, 100)] = 2  # in each phase
    charge_bonus: Few = 2  # to the attack roll
    flanking_bonus: Few = 2  # to the attack roll
    cover_bonus: Few = 4  # to armor class
    into_melee_bonus: Few = 4  # to the armor class of a figure in melee with the shooter's ally
    morale_dc: Few = 20  # of morale saves and rallies
    commander: Few = 3  # the rating that everyone has
    poison_damage: Count = 5  # on each activation
    quiet_rounds: Annotated[int, *between(1, 1000)] = 10  # with no fighting, before the tie-breaker
    misses_are_quiet: bool = False  # whether a miss counts as no fighting
    collapse_on: Annotated[int, *between(1, 21)] = 18  # or more, on a d20
    garden_dc: Few = 12  # of the save against its spores
    garden_points: Few = 10  # more for the Army, with the garden
    circle_bonus: Few = 2  # to the attack roll, on a sacred circle
    shrine_points: Few = 15  # more for the Army, with the shrine
    allies_share: Annotated[float, *between(0, 1)] = 1 / 3  # of the Army's points
    most_figures: Annotated[int, *between(1, 1000)] | None = None  # in a warband; the base game's is 12
    dearest_percent: Annotated[int, *between(1, 100)] | None = None  # on one figure; the base game's is 70


@dataclass(frozen=True, slots=True)
class Substitution:
    """A building that a variant replaced before the battle, and the roll that chose it."""

    by: str
    roll: int
    sides: int
    squares: tuple[Square, ...]


@saved_as("muster")
@dataclass(slots=True)
class Muster:
    reserves: dict[str, list[str]] = field(default_factory=dict)  # by side, the kinds still to be set up
    fielded: dict[str, int] = field(default_factory=dict)  # by side, the points set up
    corners: dict[str, str] = field(default_factory=dict)  # by side, in the order of setting up
    substitutions: tuple[Substitution, ...] = ()


@saved_as("round")
@dataclass(slots=True)
class Round:
    initiative: str = ARMY  # the side that won the roll
    side: str = ARMY  # whose phase it is
    left: int = 0  # activations in this phase
    waiting: dict[str, list[int]] = field(default_factory=dict)  # by side, the units still to activate
    quiet: int = 0  # rounds in a row without fighting


@saved_as("activation")
@dataclass(slots=True)
class Activation:
    """One unit's turn."""

    unit: int = 0
    began_routing: bool = False
    moved: bool = False
    used: list[int] = field(default_factory=list)  # the slots that it has attacked with
    done: bool = False
    breathed_spores: bool = False
    # What may happen only once in anyone's turn
    struck: list[int] = field(default_factory=list)  # by its melee attacks
    trampled: list[int] = field(default_factory=list)
    opportunists: list[int] = field(default_factory=list)
    cleavers: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Strike:
    unit: int
    slot: int
    target: int
    occasion: Literal["attack", "charge", "opportunity", "cleave"] = "attack"


@dataclass(slots=True)
class Journey:
    """A move that has begun, and that other things may interrupt."""

    unit: int
    path: tuple[Square, ...]
    costs: list[int]
    mode: Mode = "walk"
    step: int = 0
    strike: Strike | None = None  # that ends a charge
    waived: list[int] = field(default_factory=list)  # enemies with no attack of opportunity at this step
    routed_by: int | None = None
    trodden: Area = 0

    @property
    def arrived(self) -> bool:
        return self.step == len(self.path) - 1


@saved_as("agenda")
@dataclass(slots=True)
class Agenda:
    """What an order has set going and is not yet settled."""

    strike: Strike | None = None
    hit: Strike | None = None  # the attack whose damage is being dealt
    journeys: list[Journey] = field(default_factory=list)  # the last has interrupted those before it
