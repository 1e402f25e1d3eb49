"""A monster that can trample weighs a move through the enemy's ranks, which still leaves it one attack."""

from collections.abc import Iterator
from itertools import islice

from matinee.systems.city.abilities.trample import Trample
from matinee.systems.city.board import bones, enemies_in
from matinee.systems.city.combat.arsenal import Weapon
from matinee.systems.city.movement.moves import Move
from matinee.systems.city.movement.routes import routes
from matinee.systems.saving_throws import chance

from .attack_worth import hit_worth, price
from .monsters import PLANS, Plan
from .surroundings import Surroundings, prefer

TRIES = 8  # A monster weighs this many ways through a crowd.
TYPICAL_LEVEL = 3


@PLANS.add("trample")
def trampling_moves(view: Surroundings) -> Iterator[Plan]:
    world, unit, grid = view.world, view.unit, view.grid
    if not (trample := world.find(unit, Trample)) or not view.figure.speed:
        return
    ways, weapon = routes(world, unit, view.figure.speed, view.avoided), Weapon("trample", trample.damage)
    ends = ways.stops() & view.anchors(grid.around(view.enemies))
    for end in islice(grid.squares(prefer(ends, ~ways.stops(view.figure.speed // 2))), TRIES):
        path = ways.path_to(end)
        if victims := enemies_in(world, unit, grid.covered(grid.area(path), view.span) & ~bones(world)):
            worth = sum(hit_worth(world, unit, weapon, victim) for victim in victims)
            bite = max(price(world, victim) for victim in victims) / 2
            yield worth * (1 - chance(TYPICAL_LEVEL, trample.dc)) + bite, Move(path)
