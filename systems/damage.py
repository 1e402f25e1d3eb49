"""Both games share one damage path. Any rule starts down it by adding a `Blow` to `world.blows`."""

from collections.abc import Sequence

from matinee.ecs.phases import Phase, System, system
from matinee.ecs.schedule import Step, When, While
from matinee.ecs.world import World

from .components import Destroyed
from .phases import SharedPhase


@system("blows_spent", SharedPhase.BLOWS_SETTLED)
class BlowsSpent(System):
    """Every rule has now seen these blows."""

    def process(self) -> None:
        self.world.blows.clear()


def blows_are_pending(world: World) -> bool:
    return bool(world.blows)


def anyone_is_destroyed(world: World) -> bool:
    return bool(world.query(Destroyed))


def damage_path(
    *, before: Sequence[Phase] = (), on_wounds: Sequence[Phase], reprisals: Sequence[Phase] = (), on_death: Phase
) -> list[Step]:
    """A game adds its own phases before the defenses, after the wounds, and among the destroyed.

    `reprisals` may add more blows, which land before anyone is removed or has won.
    """
    hurt = [SharedPhase.IMMUNITY, *before, SharedPhase.DEFENSES, SharedPhase.WOUNDS, *on_wounds]
    return [
        While(blows_are_pending, [*hurt, SharedPhase.BLOWS_SETTLED, *reprisals]),
        When(anyone_is_destroyed, [on_death, SharedPhase.REMOVAL, SharedPhase.VICTORY], needs=Destroyed),
    ]
