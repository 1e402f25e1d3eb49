"""The traits that a card may list in the city."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ..traits import Count, Few, Positive, trait

Size = Literal["small", "medium", "long", "large", "huge"]
Energy = Literal["acid", "cold", "electricity", "fire", "sonic"]
DamageType = Literal["plain", "magic", Energy]
Look = Literal["bullets", "shell", "rocket", "lob", "flame", "blow", "ray", "lightning", "web", "breath", "spray"]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Bonus = Annotated[int, Field(ge=-20, le=100)]
Reaching = Annotated[int, Field(ge=1, le=100)]

SPANS: dict[Size, int] = {"small": 1, "medium": 1, "long": 1, "large": 2, "huge": 3}


@trait("figure")
class Figure:
    """What every card in the city has, besides hit points."""

    cost: Positive
    ac: Few
    speed: Few
    size: Size = "medium"
    travels: Literal["ground", "flight", "burrow"] = "ground"


@trait("monster")
class Monster:
    """Can charge, draws on the sacred circles and, if Large or Huge, brings buildings down."""


@trait("low_profile")
class LowProfile:
    """Gives no cover, like soldiers and jeeps."""


# Weapons


@dataclass(frozen=True, slots=True)
class AttackLine:
    """One attack as a card prints it. "10 magic + 5 fire" is damage, type, plus and plus_type."""

    name: Name
    damage: Count
    bonus: Bonus = 0
    type: DamageType = "plain"
    plus: Count = 0
    plus_type: DamageType = "plain"


@dataclass(frozen=True, slots=True)
class RangedLine(AttackLine):
    look: Look = "bullets"
    range: Reaching | None = None  # without one, as far as it can see
    slow: bool = False  # not in a turn in which it moves
    blast: Few = 0  # a radius, in which everyone saves instead of being rolled against
    dc: Few = 15
    projectile: bool = False  # a tail may swat it


@trait("ranged")
class Ranged:
    attacks: Annotated[tuple[RangedLine, ...], Field(max_length=10)]


@trait("melee")
class Melee:
    attacks: Annotated[tuple[AttackLine, ...], Field(max_length=10)]


@trait("ray")
class Ray:
    damage: Count
    bonus: Bonus = 5
    type: DamageType = "magic"
    range: Reaching | None = None
    name: Name = "ray"


@trait("web")
class Web:
    dc: Few
    bonus: Bonus = 5
    range: Reaching = 6
    uses: Positive = 2
    name: Name = "web"


@trait("breath_weapon")
class BreathWeapon:
    damage: Count
    type: DamageType = "fire"
    shape: Literal["cone", "line"] = "cone"
    dc: Few = 15
    length: Reaching | None = None  # without one, 6 for a cone and 12 for a line
    uses: Positive = 1
    name: Name = "breath"


# Abilities


@trait("reach")
class Reach:
    squares: Reaching


@trait("poison")
class Venom:
    """Its melee attacks poison."""

    dc: Few


@trait("trample")
class Trample:
    damage: Count
    dc: Few = 15


@trait("cleave")
class Cleave:
    """A melee kill earns another attack."""


@trait("rend")
class Rend:
    damage: Positive


@trait("death_burst")
class DeathBurst:
    damage: Count
    type: DamageType = "fire"
    dc: Few = 15
    radius: Reaching = 1
    name: Name = "death burst"


@trait("immune")
class Immune:
    to: tuple[Literal[Energy, "poison", "criticals"], ...]


@trait("vulnerable")
class Vulnerable:
    to: tuple[Energy, ...]


@trait("conceal")
class Conceal:
    hit_on: Annotated[int, Field(ge=1, le=20)] = 6


@trait("sealed")
class Sealed:
    """Keeps spores out, like a tank."""

    bonus: Few = 4
