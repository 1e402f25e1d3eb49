"""Bombs and rockets, which fly slowly enough for a tail to swat them."""

from math import prod

from ...ecs.city.state import Agenda, Strike
from ...ecs.components import Projectile, Tail
from ...ecs.world import System, World
from ..tail_defense import swat_chance
from .areas import caught, template
from .arsenal import weapon_in
from .board import place_of


def tails_against(world: World, strike: Strike) -> list[int]:
    """The target, or every enemy that the blast would catch, if it has a tail."""
    unit = strike.unit
    if not (world.query(Tail) and (weapon := weapon_in(world, unit, strike.slot)).projectile):
        return []
    in_danger = [strike.target]
    if weapon.shape:
        in_danger = caught(world, unit, template(world, place_of(world, unit).squares, weapon, strike.target)[0])
    return [each for each in in_danger if world.has(each, Tail) and world.side_of(each) != world.side_of(unit)]


def gets_through(world: World, strike: Strike) -> float:
    """The chance that no tail stops it."""
    return prod([1 - swat_chance(world, each) for each in tails_against(world, strike)])


class Loft(System):
    """A projectile is in the air before anything is rolled for it."""

    needs = Tail

    def process(self) -> None:
        world, strike = self.world, self.world.resource(Agenda).strike
        if strike and (tails := tails_against(world, strike)):
            weapon = weapon_in(world, strike.unit, strike.slot)
            world.add(strike.unit, Projectile(weapon.name, weapon.look, strike.slot, strike.target, tails))


class ComeDown(System):
    """One that has been swatted is spent, and does nothing."""

    needs = Projectile

    def process(self) -> None:
        for unit, (projectile,) in self.world.query(Projectile):
            self.world.discard(unit, Projectile)
            if projectile.swatted:
                self.world.resource(Agenda).strike = None
