"""The veteran displaces the monster just before it claws.

The monster is soon back, but on another side, for the guns that did not bear. Late in a turn it is not back at all.
"""

from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.space.devices.displacement import Displacer, Displacing
from matinee.systems.space.energy.lines import has_device
from matinee.systems.space.monster.claw import Claws
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.orders import Engage, Wait

from .allocation import AFTER_GUNS, Planner
from .open_shots import nearest_enemy
from .point_defense import range_next_impulse
from .threat import is_hunting


@AFTER_GUNS.add("displacer")
def arm_displacer(planner: Planner) -> None:
    world = planner.world
    if planner.is_hunted and has_device(world, planner.unit, Displacer) and world.has(planner.enemy, Claws):
        planner.want_line("displacer")


@answers(Displacing)
def displace(decision: Displacing, world: World) -> Engage | Wait:
    ship, enemy = decision.unit, nearest_enemy(world, decision.unit)
    if world.distance(ship, enemy) > 2 or not (world.has(enemy, Hunt) and is_hunting(world, enemy)):
        return Wait()
    due = range_next_impulse(world, ship, enemy) <= 0
    return Engage(enemy) if due and not decision.refusal(world, Engage(enemy)) else Wait()
