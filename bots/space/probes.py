"""The veteran launches a probe at any enemy that its side still needs data on."""

from matinee.bots.answers import answers
from matinee.ecs.world import World
from matinee.systems.reconstitution import data_wanted
from matinee.systems.space.devices.probes import ProbeLaunch
from matinee.systems.space.orders import Launch, Wait

from .wild_weasel import is_decoying


@answers(ProbeLaunch)
def launch_probe(decision: ProbeLaunch, world: World) -> Launch | Wait:
    if is_decoying(world, decision.unit):
        return Wait()
    return next((o for o in decision.options(world) if isinstance(o, Launch) and data_wanted(world, o.target)), Wait())
