"""The Dracolich breathes plasma (MXSM1.441)."""

from matinee.ecs.phases import System, system
from matinee.ecs.traits import CardName, Few, trait
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.seekers import launch

from .pursuit import Pursuit, ready_monsters


@trait("breath", game="space", requires=(Pursuit,))
class Breath:
    """A monster launches seeking weapons, once a turn."""

    count: Few = 1
    torpedo: CardName = "plasma-g"  # It launches this card.
    range: Few = 20  # It reaches this many hexes.


@system("breath_attack", SpacePhase.LAUNCH)
class BreathAttack(System):
    """Once a turn, as soon as its quarry is in range, the monster launches a plasma torpedo."""

    def process(self) -> None:
        for unit, breath, hunt in ready_monsters(self.world, Breath, "breath"):
            if self.world.distance(unit, hunt.quarry) <= breath.range:
                hunt.used.append("breath")
                for _ in range(breath.count):
                    launch(self.world, breath.torpedo, unit, hunt.quarry)
