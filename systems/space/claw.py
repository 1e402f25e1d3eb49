"""The Dracolich's claws (MXSM1.442)."""

from ...ecs.space.components import Claws, Position, Retreating
from ...ecs.world import System
from .bearings import strike
from .pursuit import hunters


class ClawAttack(System):
    """Once a turn, in its quarry's hex, it tears past the shields but not past the armor."""

    def process(self) -> None:
        world = self.world
        for unit, claws, hunt in hunters(world, Claws, "claws"):
            if not claws.count or world.distance(unit, hunt.quarry) > 0:
                continue
            hunt.used.append("claws")
            for _ in range(claws.count):
                roll = world.dice.d6()
                damage = claws.damage[roll - 1]
                world.emit(
                    "attack", unit=unit, target=hunt.quarry, weapon="claw", range=0, roll=roll, hit=True, damage=damage
                )
                strike(world, unit, hunt.quarry, "claw", damage, skips=("shield",))
            world.add(unit, Retreating(world.get(unit, Position).at, claws.retreat))
