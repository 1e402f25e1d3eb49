"""Components and resources that mean the same on either board."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BeforeValidator, Field

from .names import saved_as
from .traits import Card, Count, DieFace, Few, Positive, between, trait


@saved_as("side")
@dataclass(frozen=True, slots=True)
class Side:
    name: str


@trait("expendable")
class Expendable:
    """Does not keep its side in the battle: a shuttle, a torpedo."""


@saved_as("destroyed")
@dataclass(slots=True)
class Destroyed:
    """Has just been destroyed. The damage path removes it once every rule has had a look."""


# Defenses, in the order that a blow meets them


@saved_as("shield_state")
@dataclass(slots=True)
class ShieldState:
    lost: list[int] = field(default_factory=lambda: [0] * 6)
    limit: int | None = None  # how many boxes a facing has power for; None for all
    general: int = 0
    specific: list[int] = field(default_factory=lambda: [0] * 6)
    dropped: list[int] = field(default_factory=list)  # facings switched off for the transporters


Facings = Annotated[tuple[Count, ...], Field(min_length=1, max_length=6)]


def _all_round(boxes: object) -> object:
    """A bare number is a shield with one facing."""
    return (boxes,) if isinstance(boxes, int) else boxes


@trait("shields", ShieldState)
class Shields:
    """The boxes of each facing, clockwise from the bow."""

    boxes: Annotated[Facings, BeforeValidator(_all_round, json_schema_input_type=Facings | Count)]  # or one for all


@saved_as("armor_lost")
@dataclass(slots=True)
class ArmorLost:
    boxes: int = 0


@trait("armor", ArmorLost)
class Armor:
    """Stops damage that gets through the shields."""

    boxes: Count  # each stops a point, once


@trait("damage_resistance")
class DamageResistance:
    """May take some damage off each hit. Magic and energy skip it."""

    amount: Positive  # taken off
    works_on: Annotated[int, *between(1, 21)] = 11  # or more, on a d20


@saved_as("wounds")
@dataclass(slots=True)
class Wounds:
    taken: int = 0


@trait("hit_points", Wounds)
class HitPoints:
    """How much damage destroys it."""

    maximum: Positive


@saved_as("boxes_lost")
@dataclass(slots=True)
class BoxesLost:
    count: dict[str, int] = field(default_factory=dict)


@trait("boxes", BoxesLost)
class Boxes:
    """A ship's systems, box by box. A track lists its ratings from the best to the last, which is never lost."""

    left_warp: Few = 0
    center_warp: Few = 0
    right_warp: Few = 0
    impulse: Few = 0
    reactor: Few = 0
    battery: Few = 0
    forward_hull: Few = 0
    center_hull: Few = 0
    aft_hull: Few = 0
    cargo: Few = 0
    lab: Few = 0
    probe: Few = 0
    bridge: Few = 0
    flag_bridge: Few = 0
    emergency_bridge: Few = 0
    auxiliary_control: Few = 0
    transporter: Few = 0
    tractor: Few = 0
    shuttle: Few = 0
    device: Few = 0  # for a web spinner, a stasis field or a displacer
    excess_damage: Few = 0
    sensor: Annotated[tuple[Few, ...], Field(min_length=1)] = (6,)
    scanner: Annotated[tuple[Few, ...], Field(min_length=1)] = (0,)
    damage_control: Annotated[tuple[Few, ...], Field(min_length=1)] = (0,)


# The undead


@trait("regeneration")
class Regeneration:
    """Heals at the start of its turn."""

    amount: Positive  # hit points, or a ship's boxes


@saved_as("tail_watch")
@dataclass(slots=True)
class TailWatch:
    met: list[int] = field(default_factory=list)  # intruders that were already here at the last look
    swung_on: int = -1  # the last tick on which it swung
    swings: int = 0  # on that tick


@trait("tail", TailWatch)
class Tail:
    """Swats seeking weapons and small craft in space, and projectiles in the city."""

    targets: Few = 3  # in an impulse, or in a round
    kills_on: DieFace = 5  # or less, on a d6


@trait("swattable")
class Swattable:
    """Small enough for a tail to destroy."""


@saved_as("projectile")
@dataclass(slots=True)
class Projectile:
    """This unit has a shot in the air that is no unit itself: a mortar bomb, a rocket."""

    weapon: str
    look: str
    slot: int
    target: int
    passes: list[int]  # the units whose tails can reach it
    swatted: bool = False


@saved_as("studied")
@dataclass(slots=True)
class Studied:
    data: dict[str, int] = field(default_factory=dict)  # by the side that gathered it
    closest: dict[int, int] = field(default_factory=dict)  # this turn, by the unit with the labs


@trait("reconstitution", Studied)
class Reconstitution:
    """Comes back from destruction, until the enemy has studied it enough."""

    data_required: Count  # for its death to be final
    delay: Positive = 8  # as bones: impulses in space, rounds in the city


@trait("labs")
class Labs:
    """For a unit with no lab boxes: a shuttle, a field laboratory."""

    count: Positive = 1


@saved_as("reforming")
@dataclass(slots=True)
class Reforming:
    """Lies as bones, which nothing can hurt."""

    whole_at: int


@saved_as("dormant")
@dataclass(slots=True)
class Dormant:
    """Neither moves nor attacks."""


@saved_as("in_stasis")
@dataclass(slots=True)
class InStasis:
    """Time stands still for it."""

    by: int
    was_dormant: bool


# Transport


@saved_as("trips")
@dataclass(slots=True)
class Trips:
    loaded_on: int = -1  # the last turn on which anyone boarded or left
    hurried_on: int = -1  # the last on which it made a double move


@trait("transport", Trips)
class Transport:
    """Carries passengers. In space it is a shuttle bay."""

    capacity: Positive = 1  # in units


@trait("passenger")
class Passenger:
    """May ride in a transport."""

    attacks_aboard: bool = True  # whether it may attack while it rides


@saved_as("aboard")
@dataclass(slots=True)
class Aboard:
    transport: int


# Morale


@trait("level")
class Level:
    """Is added to every save."""

    level: Few


@saved_as("nerve")
@dataclass(slots=True)
class Nerve:
    tested: bool = False


@trait("morale", Nerve)
class Morale:
    """May rout when it falls to half its hit points."""


@trait("fearless")
class Fearless:
    """Passes morale saves without a roll."""


@trait("commander")
class Commander:
    """Is added to its side's morale and rally rolls, if it is better than the rating that everyone has."""

    rating: Few


@saved_as("routing")
@dataclass(slots=True)
class Routing:
    bolting: bool  # has just failed a roll, and has yet to run
    by: int | None = None  # who has just made it rout


# Resources


@saved_as("command")
@dataclass(frozen=True, slots=True)
class Command:
    """What morale is rolled against, and the commander rating that everyone has."""

    dc: int = 20
    rating: int = 3
    fixed_for: tuple[str, ...] = ()  # sides on which a better commander makes no difference


@dataclass(slots=True)
class Blow:
    """Damage on its way down the damage path."""

    source: int
    target: int
    weapon: str
    amount: int
    facing: int = 0  # the shield that it comes through
    bearing: int | None = None  # where it comes from, as the target sees it
    skips: tuple[str, ...] = ()  # of "shield", "armor" and "resistance"
    irresistible: int = 0  # the part that is magic or energy, which damage resistance cannot reduce
    absorbed: dict[str, int] = field(default_factory=lambda: {"shield": 0, "armor": 0, "resistance": 0})

    @property
    def left(self) -> int:
        return self.amount - sum(self.absorbed.values())


@dataclass(frozen=True, slots=True)
class Setting:
    """What the scenario fixes for the whole battle."""

    sides: tuple[str, ...]
    turn_limit: int
    cards: dict[str, Card]
