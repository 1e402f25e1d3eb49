"""The displacer: throw the monster off as it is about to claw.

It is soon back, but on another side, for the guns that did not bear. Late in a turn it is not back at all.
"""

from ...ecs.space.components import Claws, Hunt
from ...ecs.space.equipment import Displacer
from ...ecs.space.orders import Engage, Wait
from ...ecs.world import World
from ...systems.space.displacement import Displacing
from ...systems.space.energy import Budget
from ...systems.space.lines import has_device
from .gunnery import nearest_enemy
from .point_defense import range_next_impulse
from .threat import is_hunting


def arm_displacer(budget: Budget, enemy: int) -> None:
    if has_device(budget.world, budget.unit, Displacer) and budget.world.has(enemy, Claws):
        budget.want_line("displacer")


def displace(decision: Displacing, world: World) -> Engage | Wait:
    ship, enemy = decision.unit, nearest_enemy(world, decision.unit)
    if world.distance(ship, enemy) > 2 or not (world.has(enemy, Hunt) and is_hunting(world, enemy)):
        return Wait()
    due = range_next_impulse(world, ship, enemy) <= 0
    return Engage(enemy) if due and not decision.refusal(world, Engage(enemy)) else Wait()
