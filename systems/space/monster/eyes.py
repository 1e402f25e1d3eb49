"""The Dracolich's eyes fire as phasers (MXSM1.442)."""

from typing import Annotated

from matinee.ecs.phases import System, system
from matinee.ecs.traits import Few, trait
from matinee.systems.space.components import LOWER_CASE, PhaserType
from matinee.systems.space.devices.webs import web_between
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.weapons.phasers import fire_phaser

from .pursuit import Pursuit, ready_monsters


@trait("eyes", game="space", requires=(Pursuit,))
class Eyes:
    """A monster fires phasers, once a turn."""

    count: Few = 2
    phaser: Annotated[PhaserType, LOWER_CASE] = "ph-2"
    range: Few = 2  # They reach this many hexes.


@system("eye_attack", SpacePhase.DIRECT_FIRE, after="resolve_fire")
class EyeAttack(System):
    """Once a turn, as soon as its quarry is in range, each eye fires as a phaser."""

    def process(self) -> None:
        for unit, eyes, hunt in ready_monsters(self.world, Eyes, "eyes"):
            distance = self.world.distance(unit, hunt.quarry)
            if distance <= eyes.range and not web_between(self.world, unit, hunt.quarry):
                hunt.used.append("eyes")
                for slot in range(eyes.count):
                    fire_phaser(self.world, unit, slot, hunt.quarry, eyes.phaser, distance, name="eye")
