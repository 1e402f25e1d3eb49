"""Collapse: big monsters bring buildings down."""

from typing import NotRequired

from matinee.boards.squares import Area
from matinee.boards.terrain import RUBBLE
from matinee.ecs.events import D20Roll, UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.board import is_big_monster, is_ready, terrain
from matinee.systems.city.components import Activation, Place
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.settings import Rules, Variants
from matinee.systems.events import Coordinates, Squares


@event(
    "collapse",
    game="city",
    told="{unit} {smashed:smashes through a building/shakes a building: roll {roll}}, and down it comes.",
    rule="Collapse: a big monster fells a building with a high d20, or by smashing it",
    style="loss",
)
class CollapseEvent(UnitEvent):
    """A monster brings a building down."""

    roll: D20Roll
    squares: Squares  # the whole building, which is rubble from now on
    smashed: NotRequired[bool]  # true if a `smash` brought it down, and then `roll` repeats that attack's


@event(
    "tremor",
    game="city",
    told="{unit} shakes a building: roll {roll}, and it stands.",
    rule="Collapse: a high d20 fells a building beside a big monster",
)
class TremorEvent(UnitEvent):
    """A monster fails to bring a building down."""

    roll: D20Roll
    at: Coordinates  # a square of the building, next to the monster


def bring_down(world: World, unit: int, building: Area, roll: int, **cause: bool) -> None:
    squares = tuple(terrain(world).grid.squares(building))
    world.provide(terrain(world).repainted(dict.fromkeys(squares, RUBBLE)))
    world.emit("collapse", unit=unit, roll=roll, squares=squares, **cause)


@system("collapse", CityPhase.END_OF_ACTIVATION, after="escape_web")
class Collapse(System):
    """A Large or Huge monster that ends its activation next to buildings rolls for each. On 18-20 it is rubble."""

    def process(self) -> None:
        world, unit = self.world, self.world.resource(Activation).unit
        if not (world.resource(Variants).collapse and is_ready(world, unit) and is_big_monster(world, unit)):
            return
        grid = terrain(world).grid
        near = grid.around(world.get(unit, Place).area)
        for building in terrain(world).buildings:
            if not building & near:
                continue
            at, needs = grid.first(building & near), world.resource(Rules).collapse_on
            purpose = "{unit} shakes the building at {at}: it collapses on {needs} or more"
            roll = world.dice.d20(purpose, unit=unit, at=at, needs=needs)
            if roll >= needs:
                bring_down(world, unit, building, roll)
            else:
                world.emit("tremor", unit=unit, roll=roll, at=at)
