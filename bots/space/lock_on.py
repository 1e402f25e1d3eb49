"""The veteran switches its fire control back on as soon as that will not void a wild weasel."""

from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.space.orders import Wait
from matinee.systems.space.weapons.lock_on import Activate, Reactivation

from .wild_weasel import is_decoying


@answers(Reactivation)
def reactivate(decision: Reactivation, world: World) -> Activate | Wait:
    return Wait() if is_decoying(world, decision.unit) else Activate()
