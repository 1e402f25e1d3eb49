"""Monsters that go off when they are killed."""

from ...ecs.city.components import DeathBurst
from ...ecs.city.state import Place, Spent
from ...ecs.components import Destroyed
from ...ecs.world import System
from .areas import Spread, caught, engulf
from .attacks import zone


class Burst(System):
    """It takes being destroyed: a monster that flees the map does not burst. Nor does a passenger."""

    needs = DeathBurst

    def process(self) -> None:
        world = self.world
        for unit, (_, burst, place) in world.query(Destroyed, DeathBurst, Place):
            if not (spent := world.get(unit, Spent)).burst:
                spent.burst = True
                area = zone(world, place.squares, burst.radius)
                spread = Spread(burst.name, "burst", burst.damage, burst.type, burst.dc)
                engulf(world, unit, spread, area, place.squares[0], caught(world, unit, area))
                if world.blows:  # these land first, so that the next burst spares those whom they kill
                    return
