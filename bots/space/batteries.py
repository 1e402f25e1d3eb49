"""The veteran spends its batteries on a shield as soon as that would stop damage."""

from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.space.energy.batteries import Reinforce, ReserveReinforcement, battery_charge


@answers(ReserveReinforcement)
def reinforce(decision: ReserveReinforcement, world: World) -> Reinforce:
    return Reinforce(min(decision.damage, int(battery_charge(world, decision.unit))))
