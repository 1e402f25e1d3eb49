"""The shrine's sacred circles help monsters that stand on them."""

from matinee.ecs.world import World
from matinee.systems.city.board import place_of, terrain
from matinee.systems.city.combat.arsenal import Weapon
from matinee.systems.city.combat.modifiers import ATTACK_BONUSES, DAMAGE_TYPES
from matinee.systems.city.components import DamageType, Monster
from matinee.systems.city.pending import PendingAttack
from matinee.systems.city.settings import Rules


def is_on_a_circle(world: World, unit: int) -> bool:
    """A monster with any square on a circle attacks at +2. The Army gains nothing there."""
    circles = terrain(world).circles
    return bool(circles and world.has(unit, Monster) and place_of(world, unit).area & circles)


@ATTACK_BONUSES.add("sacred circle")
def circle_bonus(world: World, attack: PendingAttack, weapon: Weapon) -> int:
    return world.resource(Rules).circle_bonus if is_on_a_circle(world, attack.unit) else 0


@DAMAGE_TYPES.add("sacred circle")
def magic_damage(world: World, unit: int, printed: DamageType) -> DamageType:
    """From a circle, a monster's attacks deal magic damage."""
    return "magic" if printed == "plain" and is_on_a_circle(world, unit) else printed
