"""Civilians who reach the end of an escort are safe, and leave the board."""

from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.traits import trait
from matinee.ecs.world import World
from matinee.systems.city.components import Deployment, Figure
from matinee.systems.components import Expendable
from matinee.systems.goals.objectives import Progress, spare_from_destruction
from matinee.systems.goals.triggers import stop_watching
from matinee.systems.phases import SharedPhase
from matinee.systems.transport import passengers


@trait("civilian", game="city", requires=(Expendable,))
class Civilian:
    """It leaves the board once it has been escorted to safety."""

    card_text = "Civilian: holds no ground, and leaves once it is safe"


@event("evacuated", game="city", told="{unit} reaches safety.", style="gain")
class EvacuatedEvent(UnitEvent):
    """A civilian has been escorted to its area, and leaves play unharmed. It may be a passenger."""


def _evacuate(world: World, unit: int) -> None:
    stop_watching(world, unit)
    spare_from_destruction(world, unit)
    # The tie-breaker takes what was fielded and is gone to have been eliminated.
    world.resource(Deployment).fielded[world.side_of(unit)] -= world.get(unit, Figure).cost
    world.emit("evacuated", unit=unit)
    world.delete(unit)


@system("evacuation", SharedPhase.GOALS, after="count_losses", needs=Civilian)
class Evacuation(System):
    def process(self) -> None:
        world = self.world
        for _, (progress,) in world.query(Progress):
            for unit in progress.arrived:
                if world.exists(unit) and world.has(unit, Civilian) and not passengers(world, unit):
                    _evacuate(world, unit)
