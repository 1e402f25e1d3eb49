"""Ending a battle in which nobody fights."""

from itertools import takewhile

from ...ecs.city.components import Figure
from ...ecs.city.squares import gap
from ...ecs.city.state import SIDES, Muster, Round, Rules
from ...ecs.components import Side
from ...ecs.world import System, World
from ..victory import end
from .board import other_side, place_of, terrain


def standing(world: World, side: str) -> tuple[int, int, int]:
    """The enemy points that it has eliminated, then how near the center it has a figure, then that one's cost."""
    grid, enemy, figures = terrain(world).grid, other_side(side), world.query(Figure, Side)
    center = [
        (x, y) for x in ((grid.width - 1) // 2, grid.width // 2) for y in ((grid.height - 1) // 2, grid.height // 2)
    ]
    surviving = sum(figure.cost for _, (figure, its) in figures if its.name == enemy)
    nearest = max(
        (-gap(place_of(world, unit).squares, center), figure.cost)
        for unit, (figure, its) in figures
        if its.name == side
    )
    return world.resource(Muster).fielded[enemy] - surviving, *nearest


class TieBreaker(System):
    """After ten rounds with no attack roll, damage or forced save, the side that stands better wins."""

    def process(self) -> None:
        world, state, rules = self.world, self.world.resource(Round), self.world.resource(Rules)
        fighting = ("damage", "save") if rules.misses_are_quiet else ("damage", "save", "attack", "swat")
        this_round = takewhile(lambda event: event["type"] != "turn", reversed(world.events))
        state.quiet = 0 if any(event["type"] in fighting for event in this_round) else state.quiet + 1
        if state.quiet >= rules.quiet_rounds:
            standings = {side: standing(world, side) for side in SIDES}
            if len(set(standings.values())) == 1:
                end(world, None, "draw")
            else:
                end(world, max(standings, key=standings.__getitem__), "tie-breaker")
