"""The Dracolich's eyes (MXSM1.442)."""

from ...ecs.space.components import Eyes
from ...ecs.world import System
from .phasers import fire_phaser
from .pursuit import hunters
from .web import web_between


class EyeAttack(System):
    """Once a turn, as soon as its quarry is in range, each eye fires as a phaser."""

    def process(self) -> None:
        for unit, eyes, hunt in hunters(self.world, Eyes, "eyes"):
            distance = self.world.distance(unit, hunt.quarry)
            if distance <= eyes.range and not web_between(self.world, unit, hunt.quarry):
                hunt.used.append("eyes")
                for slot in range(eyes.count):
                    fire_phaser(self.world, unit, slot, hunt.quarry, eyes.phaser, distance, name="eye")
