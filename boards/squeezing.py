"""A big figure can squeeze through a gap that is one square narrower than it is."""

from collections import defaultdict

from .paths import DEAREST_STEP, ROUGH_STRAIGHT, StepCosts, field
from .squares import Area


def with_squeezing(step_costs: StepCosts, clear: Area, span: int) -> StepCosts:
    """Add the places in which a figure overlaps a building or a bank, but where one a size smaller would fit.

    That smaller block is the core. An anchor has four places for it, and a step must keep one that is clear.
    """
    grid, row = step_costs.grid, step_costs.grid.stride
    cores = grid.inside(clear, span - 1)
    north_west, north_east, south_west, south_east = cores, cores >> 1, cores >> row, cores >> row + 1
    falling, rising = north_west | south_east, north_east | south_west
    # Two cores that meet only at a corner are on opposite sides of a wall.
    parted = north_west & south_east & ~rising | north_east & south_west & ~falling
    room = (falling | rising) & ~parted & grid.inside(grid.everywhere, span)
    wide = step_costs.room
    diagonals = {
        step: origins & wide & (wide >> step if step > 0 else wide << -step)
        for step, origins in step_costs.diagonals.items()
    }
    return StepCosts(
        grid, room, step_costs.rough, diagonals, room & ~wide, north_east | south_east, south_west | south_east
    )


def field_with_squeezing(step_costs: StepCosts, goal: Area, longest_move: int, until: Area = 0) -> list[Area]:
    """List the places to stand at each distance from a goal, through no gap that is too long to clear in one move."""
    if not step_costs.tight:
        return field(step_costs, goal, until)
    rough, tight = step_costs.rough, step_costs.tight
    wide = step_costs.avoiding(tight)
    evens, odds = [goal] + [0] * DEAREST_STEP, [0] * (1 + DEAREST_STEP)
    # These are kept by distance from the goal, and then by the cost from there to get clear of the gap.
    squeezes: dict[int, dict[int, Area]] = defaultdict(lambda: defaultdict(int))
    untried, unseen, layers = [tight] * (longest_move + 1), wide.room, list[Area]()
    smooth, prices = step_costs.room & ~rough, step_costs.squeeze_prices()
    mouths = step_costs.grid.beside(tight)
    ways_in = [(ground & mouths, price) for ground, price in ((smooth, 1), (rough, ROUGH_STRAIGHT)) if ground]

    def squeeze(arrivals: Area, cost: int, run: int) -> None:
        for places, price in prices:
            if run + price <= longest_move and (new := arrivals & places & untried[run + price]):
                squeezes[cost + price][run + price] |= new
                for longer in range(run + price, longest_move + 1):
                    if not (new := new & untried[longer]):  # What a short run has tried, a longer one need not.
                        break
                    untried[longer] ^= new

    while squeezes or any(evens[len(layers) :]) or any(odds[len(layers) :]):
        cost = len(layers)
        even, layer = evens[cost] & unseen, (evens[cost] | odds[cost]) & unseen
        unseen ^= layer
        layers.append(layer)
        if layer & until:
            break
        wide.step_from(even, layer ^ even, cost, evens, odds)
        for ground, price in ways_in:
            if front := layer & ground:
                squeeze(step_costs.straight_from(front), cost, price)
        for run, front in squeezes.pop(cost, {}).items():
            onward = step_costs.straight_from(front)
            evens[cost + 1] |= onward & smooth
            evens[cost + ROUGH_STRAIGHT] |= onward & rough
            squeeze(onward, cost, run)
        evens.append(0)
        odds.append(0)
    return layers or [0]
