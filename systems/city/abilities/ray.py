"""Ray: a ranged attack that deals magic damage unless its card says otherwise."""

from dataclasses import asdict

from matinee.ecs.traits import Count, trait
from matinee.systems.city.combat.arsenal import WEAPON_TRAITS, Weapon
from matinee.systems.city.components import Bonus, DamageType, Name, Reaching


@trait("ray", game="city")
class Ray:
    """It has a ray, which is a ranged attack."""

    damage: Count
    bonus: Bonus = 5  # This is added to the attack roll.
    type: DamageType = "magic"
    range: Reaching | None = None  # Without one, it reaches as far as it can see.
    name: Name = "ray"


@WEAPON_TRAITS.add("ray", after="melee")
def _as_weapons(ray: Ray) -> list[Weapon]:
    return [Weapon(**asdict(ray), look="ray")]
