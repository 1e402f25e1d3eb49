"""Breath weapon: a cone or a line that takes the place of a unit's other attacks."""

from dataclasses import asdict
from typing import Literal

from matinee.ecs.traits import Count, Few, Positive, trait
from matinee.systems.city.combat.arsenal import WEAPON_TRAITS, Weapon
from matinee.systems.city.components import DamageType, Name, Reaching

CONE_LENGTH = 6
LINE_LENGTH = 12


@trait("breath_weapon", game="city")
class BreathWeapon:
    """It has an area attack that takes the place of its others."""

    damage: Count
    type: DamageType = "fire"
    shape: Literal["cone", "line"] = "cone"
    dc: Few = 15  # A save at this DC halves the damage.
    length: Reaching | None = None  # Without one, a cone is 6 long and a line 12.
    uses: Positive = 1  # It can be used this often in a battle.
    name: Name = "breath"


@WEAPON_TRAITS.add("breath_weapon", after="web")
def _as_weapons(breath: BreathWeapon) -> list[Weapon]:
    cone = breath.shape == "cone"
    length = breath.length or (CONE_LENGTH if cone else LINE_LENGTH)
    printed = {name: figure for name, figure in asdict(breath).items() if name != "length"}
    return [Weapon(**printed, look="breath" if cone else "spray", range=length, mode="special")]
