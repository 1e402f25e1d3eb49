"""A card's weapons are gathered from its traits into numbered slots."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from matinee.ecs.hooks import Hook
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import TRAITS, Card, Count, Few, trait
from matinee.ecs.world import World
from matinee.systems.city.components import Bonus, DamageType, Look, Name, Reaching


@dataclass(frozen=True, slots=True)
class AttackLine:
    """This is one attack as a card prints it. "10 magic + 5 fire" is damage, type, plus and plus_type."""

    name: Name
    damage: Count
    bonus: Bonus = 0  # This is added to the attack roll.
    type: DamageType = "plain"
    plus: Count = 0  # This is more damage, which a critical hit does not double.
    plus_type: DamageType = "plain"


@dataclass(frozen=True, slots=True)
class RangedLine(AttackLine):
    look: Look = "bullets"  # The picture draws it so.
    range: Reaching | None = None  # Without one, it reaches as far as it can see.
    slow: bool = False  # A slow weapon cannot fire in a turn with a move.
    blast: Few = 0  # Within this radius everyone saves, and there is no attack roll.
    dc: Few = 15  # Those in a blast save at this DC.
    projectile: bool = False  # A tail may swat it.


@trait("ranged", game="city")
class Ranged:
    """These are its guns."""

    attacks: Annotated[tuple[RangedLine, ...], Field(max_length=10)]


@trait("melee", game="city")
class Melee:
    """These are its attacks at close quarters."""

    attacks: Annotated[tuple[AttackLine, ...], Field(max_length=10)]


@dataclass(frozen=True, slots=True)
class Weapon(RangedLine):
    """The rules use this one form for any attack, whichever trait it comes from."""

    mode: Literal["melee", "ranged", "special"] = "ranged"
    standing: bool = False  # It can be used only in a turn without a move.
    shape: Literal["blast", "cone", "line"] | None = None
    entangles: bool = False
    uses: int | None = None


@saved_as("arsenal")
@dataclass(frozen=True, slots=True)
class Arsenal:
    weapons: tuple[Weapon, ...]
    melee: tuple[int, ...]  # These are the slots of the melee weapons.


@saved_as("spent")
@dataclass(slots=True)
class Spent:
    slots: list[int] = field(default_factory=list)  # A limited weapon's slot is listed once for each use.


# Under a trait's key is the function that turns that trait into weapons. Their order gives the weapons their slots.
WEAPON_TRAITS = Hook[Callable[[Any], list[Weapon]]]()


@WEAPON_TRAITS.add("ranged")
def _guns(ranged: Ranged) -> list[Weapon]:
    return [Weapon(**asdict(line), shape="blast" if line.blast else None) for line in ranged.attacks]


@WEAPON_TRAITS.add("melee", after="ranged")
def _melee_attacks(melee: Melee) -> list[Weapon]:
    return [Weapon(**asdict(line), look="blow", mode="melee") for line in melee.attacks]


def arsenal_of(card: Card) -> Arsenal:
    return _arsenal(*[card.trait(TRAITS[key]) for key in WEAPON_TRAITS])


@lru_cache(maxsize=256)
def _arsenal(*traits: object) -> Arsenal:
    """Only the first attack of each mode goes with a move, which is why a tank stands still for its main gun."""
    listed = [weapon for make, its in zip(WEAPON_TRAITS.values(), traits, strict=True) if its for weapon in make(its)]
    weapons = tuple(
        replace(weapon, standing=weapon.slow or any(earlier.mode == weapon.mode for earlier in listed[:slot]))
        for slot, weapon in enumerate(listed)
    )
    return Arsenal(weapons, tuple(slot for slot, weapon in enumerate(weapons) if weapon.mode == "melee"))


def weapon_in(world: World, unit: int, slot: int) -> Weapon:
    return world.get(unit, Arsenal).weapons[slot]
