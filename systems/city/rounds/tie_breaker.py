"""The tie-breaker ends a battle in which nobody fights."""

from itertools import takewhile

from matinee.boards.squares import gap
from matinee.ecs.events import Event, is_a
from matinee.ecs.phases import System, system
from matinee.ecs.world import Side, World
from matinee.systems.city.board import other_side, place_of, terrain
from matinee.systems.city.components import SIDES, Deployment, Figure
from matinee.systems.city.phases import CityPhase
from matinee.systems.city.settings import Rules
from matinee.systems.city.terrain.smash import SmashEvent
from matinee.systems.goals.objectives import is_counting_turns
from matinee.systems.goals.triggers import sides_expecting_units
from matinee.systems.victory import end

from .rounds import Round


def standing(world: World, side: str) -> tuple[int, int, int]:
    """Rank a side by enemy points eliminated, then by its figure nearest the center, then by that figure's cost."""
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
    return world.resource(Deployment).fielded[enemy] - surviving, *nearest


def _is_fighting(event: Event, rules: Rules) -> bool:
    if is_a(event, SmashEvent):
        return event["hit"] or not rules.misses_are_quiet
    return event["type"] in (("damage", "save") if rules.misses_are_quiet else ("damage", "save", "attack", "swat"))


@system("tie_breaker", CityPhase.END_OF_ROUND)
class TieBreaker(System):
    """After ten rounds with no attack roll, damage or forced save, the side that stands better wins.

    It waits while reinforcements are due, or while a goal is counting turns.
    """

    def process(self) -> None:
        world, state, rules = self.world, self.world.resource(Round), self.world.resource(Rules)
        this_round = takewhile(lambda event: event["type"] != "turn", reversed(world.events))
        state.quiet = 0 if any(_is_fighting(event, rules) for event in this_round) else state.quiet + 1
        if state.quiet >= rules.quiet_rounds and not (sides_expecting_units(world) or is_counting_turns(world)):
            standings = {side: standing(world, side) for side in SIDES}
            if len(set(standings.values())) == 1:
                end(world, None, "draw")
            else:
                end(world, max(standings, key=standings.__getitem__), "tie-breaker")
