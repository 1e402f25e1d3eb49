"""A monster that no enemy threatens weighs a charge at each of the nearest enemies."""

from collections.abc import Iterator

from matinee.systems.city.board import sight_of
from matinee.systems.city.combat.arsenal import Arsenal, weapon_in
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.movement.charge import Charge, charge_refusal, nearest_enemies

from .monsters import PLANS, Plan, melee_worth
from .surroundings import Surroundings

CHARGE_WEIGHT = 1.2  # A charge is worth this much more than a plain attack.


@PLANS.add("charge", after="trample")
def charges(view: Surroundings) -> Iterator[Plan]:
    world, unit = view.world, view.unit
    near = view.grid.within(view.place.area, 2 * view.figure.speed + 1) & view.enemies
    if near and not threats(world, unit) and sight_of(world, unit) & view.enemies:
        for target in nearest_enemies(world, unit):
            if not charge_refusal(world, unit, target):
                weapon = weapon_in(world, unit, world.get(unit, Arsenal).melee[0])
                yield CHARGE_WEIGHT * melee_worth(view, weapon, target), Charge(target)
