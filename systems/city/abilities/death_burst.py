"""Death burst: a monster goes off when it is killed."""

from dataclasses import dataclass

from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, Few, trait
from matinee.systems.city.combat.areas import AreaEffect, caught, hit_area
from matinee.systems.city.combat.attacks import zone
from matinee.systems.city.components import DamageType, Name, Place, Reaching
from matinee.systems.city.phases import CityPhase
from matinee.systems.components import Destroyed


@saved_as("has_burst")
@dataclass(slots=True)
class HasBurst:
    """It has gone off, and does not do so again for the same death."""


@trait("death_burst", game="city")
class DeathBurst:
    """It makes an area attack when it is destroyed."""

    damage: Count
    type: DamageType = "fire"
    dc: Few = 15  # A save at this DC halves the damage.
    radius: Reaching = 1
    name: Name = "death burst"
    card_text = "Bursts when killed: {damage} {type} within {radius}, DC {dc}"


@system("burst", CityPhase.REPRISALS, needs=DeathBurst)
class Burst(System):
    """Only a monster that is destroyed on the board bursts. One that flees does not, and nor does a passenger."""

    def process(self) -> None:
        world = self.world
        for unit, (_, burst, place) in world.query(Destroyed, DeathBurst, Place):
            if not world.has(unit, HasBurst):
                world.add(unit, HasBurst())
                area = zone(world, place.squares, burst.radius)
                effect = AreaEffect(burst.name, "burst", burst.damage, burst.type, burst.dc)
                hit_area(world, unit, effect, area, place.squares[0], caught(world, area))
                if world.blows:  # These land first, so that the next burst spares those whom they kill.
                    return
