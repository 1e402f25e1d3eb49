"""Bombs and rockets fly slowly enough for a tail to swat them."""

from math import prod

from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.board import place_of
from matinee.systems.city.pending import PendingActions, PendingAttack
from matinee.systems.city.phases import CityPhase
from matinee.systems.tail_defense import Projectile, Tail, swat_chance

from .areas import caught, template
from .arsenal import weapon_in


def tails_against(world: World, attack: PendingAttack) -> list[int]:
    """List the enemies with tails that the shot endangers: its target, or those that its blast would catch."""
    unit = attack.unit
    if not (world.query(Tail) and (weapon := weapon_in(world, unit, attack.slot)).projectile):
        return []
    in_danger = [attack.target]
    if weapon.shape:
        in_danger = caught(world, template(world, place_of(world, unit).squares, weapon, attack.target)[0])
    return [each for each in in_danger if world.has(each, Tail) and world.side_of(each) != world.side_of(unit)]


def gets_through(world: World, attack: PendingAttack) -> float:
    """Give the chance that no tail stops it."""
    tails = tails_against(world, attack)
    return prod(1 - swat_chance(world, each) for each in tails) if tails else 1


@system("launch_projectile", CityPhase.BEFORE_ATTACK, needs=Tail)
class LaunchProjectile(System):
    """A projectile is in the air before anything is rolled for it."""

    def process(self) -> None:
        world, attack = self.world, self.world.resource(PendingActions).attack
        if attack and (tails := tails_against(world, attack)):
            weapon = weapon_in(world, attack.unit, attack.slot)
            world.add(attack.unit, Projectile(weapon.name, weapon.look, attack.slot, attack.target, tails))


@system("land_projectile", CityPhase.AFTER_TAIL, needs=Projectile)
class LandProjectile(System):
    """A projectile that has been swatted is spent, and does nothing."""

    def process(self) -> None:
        for unit, (projectile,) in self.world.query(Projectile):
            self.world.discard(unit, Projectile)
            if projectile.swatted:
                self.world.resource(PendingActions).attack = None
