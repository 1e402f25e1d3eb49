"""The Dracolich's breath (MXSM1.441)."""

from ...ecs.space.components import Breath
from ...ecs.world import System
from .pursuit import hunters
from .seekers import launch


class BreathAttack(System):
    """Once a turn, as soon as its quarry is in range, it launches a plasma torpedo."""

    def process(self) -> None:
        for unit, breath, hunt in hunters(self.world, Breath, "breath"):
            if self.world.distance(unit, hunt.quarry) <= breath.range:
                hunt.used.append("breath")
                for _ in range(breath.count):
                    launch(self.world, breath.torpedo, unit, hunt.quarry)
