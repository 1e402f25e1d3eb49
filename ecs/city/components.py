"""The traits that a card may list in the city."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from ..traits import Count, Few, Positive, between, trait

Size = Literal["small", "medium", "long", "large", "huge"]
Energy = Literal["acid", "cold", "electricity", "fire", "sonic"]
DamageType = Literal["plain", "magic", Energy]
Look = Literal["bullets", "shell", "rocket", "lob", "flame", "blow", "ray", "lightning", "web", "breath", "spray"]
Name = Annotated[str, Field(min_length=1, max_length=80)]
Bonus = Annotated[int, *between(-20, 100)]
Reaching = Annotated[int, *between(1, 100)]

SPANS: dict[Size, int] = {"small": 1, "medium": 1, "long": 1, "large": 2, "huge": 3}


@trait("figure")
class Figure:
    """What every card in the city has, besides hit points."""

    cost: Positive  # in points
    ac: Few  # armor class, which an attack roll must reach
    speed: Few  # in squares
    size: Size = "medium"  # long is two squares, large 2 by 2, and huge 3 by 3
    travels: Literal["ground", "flight", "burrow"] = "ground"  # buildings stop fliers and burrowers too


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
    bonus: Bonus = 0  # to the attack roll
    type: DamageType = "plain"
    plus: Count = 0  # more damage, which a critical hit does not double
    plus_type: DamageType = "plain"


@dataclass(frozen=True, slots=True)
class RangedLine(AttackLine):
    look: Look = "bullets"  # for the picture
    range: Reaching | None = None  # without one, as far as it can see
    slow: bool = False  # not in a turn in which it moves
    blast: Few = 0  # a radius, in which everyone saves instead of being rolled against
    dc: Few = 15  # of the save against a blast
    projectile: bool = False  # a tail may swat it


@trait("ranged")
class Ranged:
    """Its guns."""

    attacks: Annotated[tuple[RangedLine, ...], Field(max_length=10)]


@trait("melee")
class Melee:
    """Its attacks at close quarters."""

    attacks: Annotated[tuple[AttackLine, ...], Field(max_length=10)]


@trait("ray")
class Ray:
    """A ranged attack."""

    damage: Count
    bonus: Bonus = 5  # to the attack roll
    type: DamageType = "magic"
    range: Reaching | None = None  # without one, as far as it can see
    name: Name = "ray"


@trait("web")
class Web:
    """A ranged attack that holds its target until it saves."""

    dc: Few  # of the save
    bonus: Bonus = 5  # to the attack roll
    range: Reaching = 6
    uses: Positive = 2  # in a battle
    name: Name = "web"


@trait("breath_weapon")
class BreathWeapon:
    """An area attack, in place of its others."""

    damage: Count
    type: DamageType = "fire"
    shape: Literal["cone", "line"] = "cone"
    dc: Few = 15  # of the save for half damage
    length: Reaching | None = None  # without one, 6 for a cone and 12 for a line
    uses: Positive = 1  # in a battle
    name: Name = "breath"


# Abilities


@trait("reach")
class Reach:
    """Strikes from a distance in melee, but threatens only what is adjacent."""

    squares: Reaching


@trait("poison")
class Venom:
    """Its melee attacks poison."""

    dc: Few  # of the save


@trait("trample")
class Trample:
    """Walks through smaller enemies, and hurts them."""

    damage: Count
    dc: Few = 15  # of the save for no damage


@trait("cleave")
class Cleave:
    """A melee kill earns another attack."""


@trait("rend")
class Rend:
    """Its second melee hit on one enemy in a turn does more."""

    damage: Positive


@trait("death_burst")
class DeathBurst:
    """An area attack when it is destroyed."""

    damage: Count
    type: DamageType = "fire"
    dc: Few = 15  # of the save for half damage
    radius: Reaching = 1
    name: Name = "death burst"


@trait("immune")
class Immune:
    """Takes no harm from these."""

    to: tuple[Literal[Energy, "poison", "criticals"], ...]


@trait("vulnerable")
class Vulnerable:
    """Takes 5 more for each full 10 of these."""

    to: tuple[Energy, ...]


@trait("conceal")
class Conceal:
    """A hit on it may miss after all."""

    hit_on: Annotated[int, *between(1, 20)] = 6  # or more, on a second d20


@trait("sealed")
class Sealed:
    """Keeps spores out, like a tank."""

    bonus: Few = 4  # to the garden's save
