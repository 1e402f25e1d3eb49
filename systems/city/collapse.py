"""Buildings that fall."""

from ...ecs.city.components import Figure, Monster
from ...ecs.city.state import Activation, Place, Rules, Variants
from ...ecs.city.terrain import RUBBLE
from ...ecs.world import System
from .board import terrain, towers
from .rounds import is_ready


class Collapse(System):
    """A Large or Huge monster that ends its activation next to buildings rolls for each. On 18-20 it is rubble."""

    def process(self) -> None:
        world, unit = self.world, self.world.resource(Activation).unit
        if not (world.resource(Variants).collapse and is_ready(world, unit)):
            return
        if not (world.has(unit, Monster) and towers(world.get(unit, Figure))):
            return
        grid = terrain(world).grid
        near = grid.around(world.get(unit, Place).area)
        for building in terrain(world).buildings:
            if not building & near:
                continue
            roll = world.dice.d20()
            if roll >= world.resource(Rules).collapse_on:
                squares = tuple(grid.squares(building))
                world.provide(terrain(world).repainted(dict.fromkeys(squares, RUBBLE)))
                world.emit("collapse", unit=unit, roll=roll, squares=squares)
            else:
                world.emit("tremor", unit=unit, roll=roll, at=grid.first(building & near))
