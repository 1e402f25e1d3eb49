"""A figure that falls to bones loses the conditions that it had in life."""

from matinee.ecs.phases import System, system
from matinee.systems.city.phases import CityPhase
from matinee.systems.components import Destroyed
from matinee.systems.reconstitution import Reconstitution

from .death_burst import HasBurst
from .poison import Poisoned
from .webs import Entangled


@system("clear_conditions", CityPhase.DEATHS, after="lost_with_transport", needs=Reconstitution)
class ClearConditions(System):
    """Neither poison nor a web outlasts its victim, and what bursts when it dies will burst again."""

    def process(self) -> None:
        for unit, _ in self.world.query(Destroyed, Reconstitution):
            for condition in (Poisoned, Entangled, HasBurst):
                self.world.discard(unit, condition)
