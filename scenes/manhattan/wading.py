"""In a film's opening, the monsters rise from the harbor, wade to the quay and walk to their set-up squares.

Their ways are planned backward, from those squares to the water, one square a step. All take their steps together, so
two who are apart in the plan are apart in the film.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise, product

import numpy as np

from matinee.models.city.layout import QUAY, SQUARE, WATER_LEVEL, extent
from matinee.models.geometry.vectors import Array, lerp, smoothstep, vector
from matinee.scenes.city.pacing import BURROWING
from matinee.scenes.city.walker import Walker
from matinee.scenes.timeline.tracks import Curve, shortest, smoothed, yaw_of

SETS_OUT = 1.0
RISES = (5.3, 7.3)  # The biggest monster comes up between these times.
AT_THE_QUAY = 9.6  # It begins to climb out at this time.
ARRIVES = 12.2
WADING_SPEED = 3.8
RATE = 20
MOST_STEPS = 40
WADING_DEPTH = 0.3  # This share of a monster's height is under water as it wades.
DEEPEST_WADE = 4.5
FAN = 0.5
SKIMMING = 2.5  # A flier keeps this much higher over the water than over a street.

Cell = tuple[int, int]
Plan = list[Cell]  # It holds a monster's offset from its set-up squares at each step.


def wade_ashore(monsters: Sequence[Walker], rows: Sequence[str], outward: int) -> list[Walker]:
    """Lay down each monster's way in from the west (-1) or the east (1). Return those that have one, biggest first."""
    plans = _plans(monsters, rows, outward)
    waders = sorted(plans, key=lambda monster: (monster.spawn["travels"] == "flight", -monster.radius))
    if not waders:
        return []
    shore = extent(rows)[0] * (outward > 0) + outward * QUAY
    times = np.arange(SETS_OUT * RATE, ARRIVES * RATE + 1) / RATE
    star, plan = waders[0], plans[waders[0]]
    beyond = outward * (star.place(0)[0] + vector(plan)[:, 0] * SQUARE - shore) - 0.6 * star.half[1]
    steps = _steps_left(times, float(np.interp(0, np.maximum.accumulate(beyond), np.arange(len(plan)))))
    rises_at = float(np.interp(RISES[0], times, steps))
    rises_from = outward * (star.place(0)[0] + _offsets(plan, vector([rises_at]))[0, 0] - shore)
    ways = vector([monster.place(0)[:2] + smoothed(_offsets(plans[monster], steps), 0.1 * RATE) for monster in waders])
    ways[..., 1] = _fanned_out(ways[..., 1], outward * (ways[..., 0] - shore), extent(rows)[1])
    for monster, places in zip(waders, ways, strict=True):
        _lay_down(monster, times, places, outward * (places[:, 0] - shore), rises_from)
    return waders


def _fanned_out(ys: Array, out: Array, depth: float) -> Array:
    """In the water they keep farther apart than their squares are, but stay between the piers."""
    edge = 0 if ys.mean() > -depth / 2 else -depth
    spread = min(FAN, depth / abs(ys - edge).max() - 1)
    return vector(ys + (ys - edge) * spread * smoothstep(out, -3, 16))


def _steps_left(times: Array, on_land: float) -> Array:
    """They wade slowly, and hurry over the land to arrive on time."""
    on_shore = smoothstep(times, AT_THE_QUAY - 0.4, AT_THE_QUAY + 0.4)
    stopping = on_shore * smoothstep(times, ARRIVES + 0.05, ARRIVES - 0.6)
    pace = (1 - on_shore) * WADING_SPEED / SQUARE / RATE + stopping * on_land / stopping.sum()
    return vector(np.cumsum(pace[::-1])[::-1] - pace[-1])


def _offsets(plan: Plan, steps: Array) -> Array:
    return Curve(np.arange(len(plan)), vector(plan) * (SQUARE, -SQUARE)).over(steps)


def _lay_down(monster: Walker, times: Array, places: Array, out: Array, rises_from: float) -> None:
    """Put the way in before whatever else is on its path. `out` is each place's distance from the quay."""
    home = monster.path.at(0)
    length, height = monster.half[1], monster.middle[2] + monster.half[2]
    gone = np.cumsum(np.linalg.norm(np.diff(places, axis=0, prepend=places[:1]), axis=1))
    if monster.spawn["travels"] == "flight":
        zs, pitches = SKIMMING * smoothstep(out, -6, 8), 0 * out
    else:
        wading = WATER_LEVEL - min(WADING_DEPTH * height, DEEPEST_WADE)
        # Small ones come up close in, and none later than it must to climb the wall.
        surfaced = max(rises_from - WADING_SPEED * (RISES[1] - RISES[0]), 1.2 * length + 2)
        deep = smoothstep(out, surfaced, surfaced + WADING_SPEED * (RISES[1] - RISES[0]))
        climb = smoothstep(out, 1.1 * length + 1, -0.35 * length)
        zs = lerp(wading, WATER_LEVEL - 1.15 * height - 1, deep) * (1 - climb)
        pitches = np.sin(np.pi * climb) * (26 if height < 2.2 * length else 9)
    heading = smoothed(np.gradient(places, axis=0), 0.2 * RATE) + 1e-5 * (places[-1] - places[0])
    yaws = np.unwrap(yaw_of(heading), period=360)
    yaws += home[3] + shortest(yaws[-1] - home[3]) - yaws[-1]
    yaws = lerp(yaws, home[3], smoothstep(times, ARRIVES - 0.8, ARRIVES))
    rows = np.column_stack([places, zs, yaws, pitches, 0 * zs, home[6] + gone - gone[-1]])
    later = np.searchsorted(monster.path.times, ARRIVES, "right")
    monster.path = Curve([*times, *monster.path.times[later:]], np.vstack([rows, monster.path.rows[later:]]))
    sets_out = SETS_OUT
    if monster.burrows:  # It swims to the wall, and goes under the street from there.
        sets_out = float(times[np.argmax(out < length + 1)])
        monster.burrow(sets_out - BURROWING, ARRIVES + BURROWING, BURROWING)
    monster.walks.insert(0, (sets_out, ARRIVES, "move"))


def _plans(monsters: Sequence[Walker], rows: Sequence[str], outward: int) -> dict[Walker, Plan]:
    """Those nearest the water choose first. One that is walled in, or in a river, stays where it was set up."""
    plans: dict[Walker, Plan] = {}
    taken: list[set[Cell]] = [set() for _ in range(2 * MOST_STEPS + 1)]  # There is a set for each half step.
    waiting = sorted(monsters, key=lambda monster: -max(outward * x for x, _ in monster.spawn["squares"]))
    standing = {cell for monster in monsters for cell in _quarters(monster, (0, 0))}
    for monster in waiting:
        own = _quarters(monster, (0, 0))
        if plan := _way_out(monster, rows, outward, taken, standing - own):
            plans[monster], standing = plan, standing - own
            for step, ((x, y), (next_x, next_y)) in enumerate(pairwise(plan)):
                taken[2 * step + 1] |= _quarters(monster, (x + next_x, y + next_y))
                taken[2 * step + 2] |= _quarters(monster, (2 * next_x, 2 * next_y))
    return plans


def _quarters(monster: Walker, halves: Cell) -> set[Cell]:
    """Give the quarters of squares that it covers, when it is some half squares from where it was set up."""
    corners = product(monster.spawn["squares"], (0, 1), (0, 1))
    return {(2 * x + right + halves[0], 2 * y + down + halves[1]) for (x, y), right, down in corners}


def _way_out(
    monster: Walker, rows: Sequence[str], outward: int, taken: list[set[Cell]], standing: set[Cell]
) -> Plan | None:
    """Search for the quickest way off the board. From there it goes straight out."""
    width, depth = 2 * len(rows[0]), 2 * len(rows)

    def fits(halves: Cell, when: int) -> bool:
        cells = _quarters(monster, halves)
        walled = any(not 0 <= y < depth or (0 <= x < width and rows[y // 2][x // 2] in "#~") for x, y in cells)
        return not (walled or cells & taken[when] or cells & standing)

    to_go = max(len(rows[0]) - x if outward > 0 else x + 1 for x, _ in monster.spawn["squares"])
    frontier: list[tuple[float, float, Plan]] = [(to_go, 0, [(0, 0)])]
    seen = set()
    while frontier:
        _, cost, plan = heappop(frontier)
        (x, y), step = plan[-1], len(plan) - 1
        if outward * x >= to_go:
            return plan + [(x + outward * more, y) for more in range(1, MOST_STEPS - step + 1)]
        for right, down in product((-1, 0, 1), repeat=2) if step < MOST_STEPS // 2 else ():
            to = x + right, y + down
            if (
                (to, step) not in seen
                and fits((x + to[0], y + to[1]), 2 * step + 1)
                and fits((2 * to[0], 2 * to[1]), 2 * step + 2)
            ):
                seen.add((to, step))
                spent = cost + 1 + 0.1 * abs(down)
                heappush(frontier, (spent + to_go - outward * to[0], spent, [*plan, to]))
    return None
