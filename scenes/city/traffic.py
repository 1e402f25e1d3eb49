"""The rules let friends pass through each other and let a tank lie across a corner, but bodies must be drawn apart."""

from bisect import bisect_right, insort
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from matinee.models.city import layout
from matinee.models.city.grid import rectangles
from matinee.models.city.waterways import has_water, is_water
from matinee.models.geometry.vectors import Array, lerp, smoothstep, vector
from matinee.scenes.timeline.tracks import Curve, yaw_of

from .figure import Figure
from .leaning import Lean
from .outlines import Outlines, flat, raised, turned
from .walker import middle_of

WALL_TRIM = 0.4  # Sills and cornices stand this far out from a wall.
TOWED_LENGTH = 4.0
PARKING_OFFSETS = (np.linspace(-1.5, 1.5, 7) + 1j * np.linspace(-1.5, 1.5, 7)[:, None]).ravel()
PARKING_TURNS = vector((0, 15, -15, 30, -30, 45, -45))
LANES = np.linspace(-7, 7, 21)  # A detour passes this many metres to one side of the road.
SWERVE_COST = 0.35 * (LANES - LANES[:, None]) ** 2
SIDESTEPS = np.outer((1, 2, 3, 4), turned(np.arange(12) * 30)).ravel()
SIDESTEP_SPEED = 6.0
SWING = 0.35  # A vehicle's ends swing out this far as it swerves.
CRAMPED = 0.7  # A figure whose place costs more than this tries again when a neighbour has moved.
SHUFFLE_SECONDS = 0.8
MARGIN = 0.15
AT_LAST = vector([1e9])  # By this time everyone stands where the events so far leave them.
HIGHEST_CLIMB = 5.0  # A monster clambers over nothing taller than this.
# A mover minds reaching into each of these this much. Soldiers get out of its way, and wrecks are crushed.
WALL_WEIGHT = 3.0
TEAM_WEIGHT = 0.4
WRECK_WEIGHT = 0.15


class Surroundings(NamedTuple):
    """There is a row for each time, and a column for each figure and then each building."""

    figures: list[Figure]
    outlines: Outlines
    tops: Array  # It is 0 where a thing is not there.
    weights: Array

    def depth(self, outlines: Outlines, above: float = 0) -> Array:
        """Say how far outlines, as choices x times x 1, reach into each thing that stands higher than `above`."""
        return np.asarray(np.maximum(outlines.depth(self.outlines) + MARGIN, 0) * (self.tops > above))

    def cost(self, outlines: Outlines, above: float = 0) -> Array:
        depth = self.depth(outlines, above)
        return np.asarray((depth * (1 + np.minimum(depth, 2)) * self.weights).sum(axis=-1))


class Traffic:
    def __init__(
        self, rows: Sequence[str], figures: Mapping[int, Figure], fallen: Mapping[tuple[int, int], float]
    ) -> None:
        self.figures, self._fallen = figures, fallen
        self._cramped: dict[Figure, bool] = {}
        lots = [(lot, building.squares) for building in layout.buildings(rows) for lot in building.lots]
        self._squares = [squares for _, squares in lots]
        self._walls = vector([(*lot.middle, *lot.size, lot.height) for lot, _ in lots]).reshape(-1, 5)
        self._rows, self._buildings = rows, len(lots)
        if has_water(rows):  # Those who keep to the land treat the water as a low wall.
            left, top, right, bottom = vector(list(rectangles(layout.marked(rows, "~")))).T * layout.SQUARE
            pools = [(left + right) / 2, -(top + bottom) / 2, right - left, bottom - top, 0 * left + 0.1]
            self._walls = np.vstack([self._walls, np.column_stack(pools)])
            self._squares += [frozenset()] * len(left)

    def _towing(self) -> list[Figure | None]:
        return [figure.carrier.last for figure in self.figures.values() if figure.is_towed]

    def outline(self, figure: Figure, places: Array, yaws: Array) -> Outlines:
        """A vehicle's outline takes in a gun that it tows."""
        (across, along, rim), turns = figure.plan, turned(yaws)
        trailing = TOWED_LENGTH / 2 * (figure in self._towing())
        return Outlines(places - 1j * trailing * turns, turns, vector(across), vector(along + trailing), vector(rim))

    def around(
        self, times: Array, near: Array, reach: float, but: Figure | None = None, *, tows: bool = True
    ) -> Surroundings:
        """Gather what comes within reach of some places during some times."""
        middle, start, towing = complex(near.mean()), float(times[0]), self._towing() if tows else []
        reach += float(np.abs(near - middle).max())
        tracks = {
            figure: track
            for figure in self.figures.values()
            if figure is not but and start < min(figure.gone, figure.trodden)
            if not (figure.carrier.last and figure.carrier.times[-1] <= start)
            if (track := _track(figure.path, times, middle, reach + figure.floor)) is not None
        }
        close = np.flatnonzero(np.abs(flat(self._walls) - middle) < reach + self._walls[:, 2:4].max(axis=1))
        if len(self._walls) > self._buildings and (not but or is_water(self._rows, near.real, near.imag).any()):
            close = close[close < self._buildings]
        walls, count = self._walls[close], len(tracks)
        rows = np.zeros((len(times), count + len(close), 4))
        rows[:, count:, :2] = walls[:, :2]
        there = np.ones(rows.shape[:2], bool)
        for column, (figure, track) in enumerate(tracks.items()):
            rows[:, column], there[:, column] = track, figure.stands(times)
        for square, fell in self._fallen.items():
            there[:, count:] &= (times[:, None] < fell) | np.array(
                [square not in self._squares[n] for n in close], bool
            )
        traits = [
            (*each.plan, each.top, each.died, TEAM_WEIGHT if each.is_team else 1, TOWED_LENGTH / 2 * (each in towing))
            for each in tracks
        ]
        traits += [(w / 2, d / 2, WALL_TRIM, top, np.inf, WALL_WEIGHT, 0) for w, d, top in walls[:, 2:].tolist()]
        across, along, rim, tops, deaths, weights, trailing = vector(traits).reshape(-1, 7).T
        turns = turned(rows[..., 3])
        outlines = Outlines(flat(rows) - 1j * trailing * turns, turns, across, along + trailing, rim)
        weights = np.where(times[:, None] > deaths, WRECK_WEIGHT, weights)
        return Surroundings(list(tracks), outlines, (rows[..., 2] + tops) * there, weights)

    def park(self, figure: Figure, place: Array, yaw: float) -> tuple[Array, float]:
        """Find the place within its squares, and for a vehicle the turn from a yaw, that best clears its neighbours.

        Towed guns are left out, since there is seldom room for them and they are soon unhitched.
        """
        turns, (across, along, rim) = PARKING_TURNS if figure.is_vehicle else PARKING_TURNS[:1], figure.plan
        rim = max(rim, float(figure.half[:2].max())) if figure.is_monster else rim + MARGIN
        places = (flat(place) + PARKING_OFFSETS)[:, None, None]
        outline = Outlines(places, turned(yaw + turns[:, None]), *vector((across, along, rim)))
        around = self.around(AT_LAST, flat(place[None]), figure.floor + 5, figure, tows=False)
        crowding = around.cost(outline, figure.bottom) * (1 if figure.is_monster else 5)
        best = int((crowding + 0.12 * np.abs(PARKING_OFFSETS[:, None]) ** 2 + (turns / 70) ** 2).argmin())
        self._cramped[figure] = not figure.is_monster and crowding.flat[best] > CRAMPED
        offset, turn = divmod(best, len(turns))
        return place + raised(PARKING_OFFSETS[offset]), float(turns[turn])

    def steer(self, figure: Figure, times: Array, road: Array, yaws: Array) -> Array:
        """Move the points of a road aside, and for a monster up, to pass what stands or goes there at those times."""
        places, aside = flat(road), turned(yaws)
        around = self.around(times, places, figure.floor + LANES[-1] + 2, figure)
        if not around.depth(self.outline(figure, places[:, None], yaws[:, None]), figure.bottom)[1:-1].any():
            return road
        lanes = places + np.outer(LANES, aside)
        choices = self.outline(figure, lanes[..., None], yaws[:, None])
        choices = choices._replace(rim=choices.rim + SWING * figure.is_vehicle)
        costs = around.cost(choices, figure.bottom).T + 0.01 * LANES**2
        places = lanes[_cheapest_lanes(costs), np.arange(len(times))]
        if not figure.is_monster or figure.burrows or not (figure.flies or figure.legs):
            return raised(places, road[:, 2])
        depth = around.depth(self.outline(figure, places[:, None], yaws[:, None]), figure.bottom)
        if figure.flies:
            climbs = around.tops - figure.bottom
        else:  # A monster on long legs strides over what is lower than its hips.
            climbs = 0.7 * around.tops * (around.tops < HIGHEST_CLIMB) * (around.tops > figure.hip_height)
        climbs *= (around.weights > WRECK_WEIGHT) & (around.weights < WALL_WEIGHT)
        heights = (climbs * smoothstep(depth, 0.7, 1.5)).max(axis=1, initial=0)
        heights[1:-1] = np.maximum.reduce([heights[:-2], heights[1:-1], heights[2:]])
        heights[[0, -1]] = 0
        return raised(places, road[:, 2] + heights)

    def clear_the_way(self, figure: Figure, times: Array, rows: Array) -> None:
        """What a mover still meets on its way is crushed if it is dead, and makes way if it can."""
        around = self.around(times, flat(rows), figure.floor + 3, figure)
        passing = self.outline(figure, flat(rows)[:, None], rows[:, 3, None])
        depths = around.depth(passing) * (around.tops > figure.bottom + rows[:, 2, None])
        for other, depth in zip(around.figures, depths.T, strict=False):
            met = times[depth > 2 * MARGIN]
            if len(met) and other.died < met[-1]:
                other.tread_on(max(met[0] - 0.25, times[0]))
            elif depth[-1] > MARGIN and other.died == np.inf and not other.burrows:
                self._move_over(other, max(times[-1] - SHUFFLE_SECONDS, times[0]))
            elif len(met) and met[-1] < times[-1] and not (other.is_vehicle or other.burrows):
                self._step_aside(other, passing, met[0], met[-1], times[0])
            elif self._cramped.get(other) and other.died == np.inf:
                self._move_over(other, max(times[-1], other.path.times[-1]))

    def _move_over(self, figure: Figure, start: float) -> None:
        """A figure that a newcomer crowds finds another place within its own squares."""
        if figure.path.times[-1] > start or figure.is_acting(start, start + SHUFFLE_SECONDS):
            return
        now, middle = figure.path.at(start), middle_of(figure.squares)
        lie = now[3]
        if figure.spawn["size"] == "long":  # It lies along its squares, whichever end is in front.
            lie += (float(yaw_of(layout.centre(*figure.squares[0]) - middle)) - lie + 90) % 180 - 90
        place, skew = self.park(figure, middle, lie)
        if abs(flat(place - now[:3])) < 0.1 and abs(lie + skew - now[3]) < 1:
            return
        ahead = float((flat(place - now[:3]) * turned(-now[3])).imag)
        share = np.linspace(0, 1, 12)
        rows = lerp(now, (*place, lie + skew, 0, 0, now[6] + ahead), smoothstep(share)[:, None])
        figure.path.extend(times := start + SHUFFLE_SECONDS * share, rows)
        self.carry_passengers(figure, times, rows)

    def carry_passengers(self, transport: Figure, times: Array, rows: Array) -> None:
        for rider in self.figures.values():
            if rider.carrier.last is transport and rider.died > times[0]:
                rider.ride(times, rows, transport)

    def _step_aside(self, figure: Figure, passing: Outlines, start: float, end: float, earliest: float) -> None:
        if figure.path.times[-1] > start or figure.is_acting(start - 0.4, end + 0.5):
            return
        if any(lean.steps and lean.start < end and start < lean.end - lean.fall for lean in figure.leans):
            return  # It is out of the way already, and a second step might take it into a wall.
        row = figure.path.at(start)
        choices = self.outline(figure, (flat(row) + SIDESTEPS)[:, None, None], row[3:4])
        around = self.around(vector([start]), flat(row[None]), figure.floor + 7, figure)
        struck = np.maximum(choices.depth(passing) + MARGIN, 0).max(axis=(1, 2))
        step = SIDESTEPS[(3 * struck + 3 * around.cost(choices)[:, 0] + 0.1 * np.abs(SIDESTEPS)).argmin()]
        warning = float(np.clip(start - earliest, 0.25, 0.5))
        rise = max(warning, abs(step) / SIDESTEP_SPEED)
        lean = Lean(max(start - warning, earliest), rise + 0.15, end - start, 2 * rise, raised(step), steps=True)
        figure.lean(lean)
        if figure.is_team:  # Men who kneel must get up to run.
            insort(figure.walks, (lean.start - 0.1, lean.start + lean.rise + 0.1, "move"))
            insort(figure.walks, (lean.end - lean.fall - 0.1, lean.end + 0.1, "move"))

    def clear_spot(self, figure: Figure, t: float, way: Array, reach: float) -> tuple[Array, float] | None:
        """Find how far something thrown roughly one way can go to land in the clear, and how it turns as it does."""
        row, (veers, shares, turns) = figure.path.at(t), np.meshgrid((0, 35, -35, 70, -70), (1, 0.6), (25, -25))
        throws = (flat(way) * reach * turned(veers) * shares).ravel()
        around = self.around(AT_LAST, flat(row[None]), reach + figure.floor + 3, figure)
        around = around._replace(weights=np.ones(1))
        outlines = self.outline(figure, flat(row) + throws[:, None], row[3] + turns.reshape(-1, 1))
        costs = around.cost(outlines) + 0.001 * (np.abs(veers) + 100 * (1 - shares)).ravel()
        best = int(costs.argmin())
        return (raised(throws[best]), float(turns.flat[best])) if costs[best] < 0.4 else None


def _track(path: Curve, times: Array, middle: complex, reach: float) -> Array | None:
    """Return the x, y, z and yaw of a path at some times, or None if it stays out of reach of a point."""
    if path.times[-1] <= times[0]:
        return (
            path.rows[-1, :4] if abs(complex(path.rows.item(-1, 0), path.rows.item(-1, 1)) - middle) < reach else None
        )
    during = slice(max(bisect_right(path.times, times[0]) - 1, 0), bisect_right(path.times, times[-1]) + 1)
    known, rows = vector(path.times[during]), path.rows[during, :4]
    if np.abs(flat(rows) - middle).min() > reach:
        return None
    return vector([np.interp(times, known, column) for column in rows.T]).T


def _cheapest_lanes(costs: Array) -> list[int]:
    """Choose a lane for each row of costs, from the middle one to the middle one, with as few swerves as pay."""
    middle, choices = len(LANES) // 2, []
    totals = np.where(np.arange(len(LANES)) == middle, 0, np.inf)
    for cost in costs[1:]:
        ways = SWERVE_COST + totals
        choices.append(ways.argmin(axis=1))
        totals = ways.min(axis=1) + cost
    lanes = [middle]
    for choice in reversed(choices):
        lanes.append(int(choice[lanes[-1]]))
    return lanes[::-1]
