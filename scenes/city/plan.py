"""The city's plan has its blocks, parks, water and rubble, with each figure as its side's emblem."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np
from PIL import Image

from matinee.boards import terrain
from matinee.ecs.events import is_a
from matinee.models.city.layout import LANDMARK, SQUARE
from matinee.models.geometry.vectors import Array, vector
from matinee.scenes.hud.layout import BACKING
from matinee.scenes.hud.plan import Plan
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.city.terrain.collapse import CollapseEvent

from .badges import BADGES

STREET = (27, 30, 42)
GROUNDS = {
    terrain.BUILDING: (78, 84, 104),
    LANDMARK: (120, 112, 104),
    "p": (38, 84, 52),
    terrain.EXIT: (40, 46, 58),
    terrain.GARDEN: (82, 44, 96),
    terrain.SHRINE: (92, 80, 54),
    terrain.CIRCLE: (150, 124, 62),
    terrain.RUBBLE: (88, 62, 48),
    terrain.WATER: (24, 66, 112),
    terrain.BRIDGE: (70, 62, 56),
}
MARGIN = 1.0  # There are this many squares of border, so that an emblem at the edge is whole.
WIDEST = 2.4
TRACK_SECONDS = 2.5
CELL = vector([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * SQUARE / 2


class CityPlanner:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self._squares = timeline, np.array([list(row) for row in timeline.map])
        down, across = (count + 2 * MARGIN for count in self._squares.shape)
        self.aspect = min(max(across / down, 1 / WIDEST), WIDEST)
        self._metres = max(across, down * self.aspect) * SQUARE
        timed = zip(timeline.times, timeline.events, strict=True)
        self._falls = sorted((t, list(event["squares"])) for t, event in timed if is_a(event, CollapseEvent))
        self._ground = lru_cache(maxsize=2)(self._draw_ground)

    def draw(
        self, size: tuple[int, int], points: float, t: float, view: View, aspect: float, subjects: Collection[int]
    ) -> Plan:
        ground = self._ground(size, sum(when <= t for when, _ in self._falls))
        plan, scale = Plan(ground.copy(), self.timeline.board[0], self._metres, points), (points / 210) ** 0.5
        plan.goals(self.timeline, t, CELL)
        plan.camera(view, aspect)
        figures = [each for each in self.timeline.units() if each.born <= t and each.seen_as(t) is each]
        for figure in figures:
            if t >= figure.died:
                plan.cross(figure.place(figure.died), BADGES[figure.side][2])
            elif figure.present(t):
                track = figure.path.over(np.linspace(t - TRACK_SECONDS, t, 12))
                plan.line(track, BADGES[figure.side][2], 1.2, 0.45)

        def mark(figure: Actor) -> tuple[Array, float]:
            (_, emblem, color), place = BADGES[figure.side], plan.inside(figure.place(t), 4)
            across = (7.5 + min(figure.radius, 12) / 2) * scale
            plan.disc(place, 0.62 * across, BACKING, 0.8)
            plan.shape(emblem, place, across, color, alpha=1 if figure.health.at(t) else 0.45)
            return place, across

        marked = {self.timeline.actors[unit].seen_as(t).unit for unit in subjects}
        plan.units((each for each in figures if each.present(t) and t < each.died), marked, mark)
        return plan

    def _draw_ground(self, size: tuple[int, int], falls: int) -> Image.Image:
        squares = self._squares.copy()
        for x, y in (square for _, fallen in self._falls[:falls] for square in fallen):
            squares[y : y + 1, x : x + 1] = terrain.RUBBLE
        pitch = size[0] / self._metres * SQUARE
        columns, rows = (
            (np.arange(n) + 0.5 - n / 2) / pitch + count / 2 for n, count in zip(size, squares.shape[::-1], strict=True)
        )

        def under(values: Array, shift: float = 0) -> Array:
            """Give each pixel the value of the square that is so many squares to its north-west."""
            padded = np.pad(values, ((1, 1), (1, 1), *((0, 0),) * (values.ndim - 2)))
            down, across = (np.floor(each - shift + 1).astype(int) for each in (rows, columns))
            return np.asarray(padded[down.clip(0, len(padded) - 1)][:, across.clip(0, padded.shape[1] - 1)])

        colors = under(vector([[GROUNDS.get(square, STREET) for square in row] for row in squares.tolist()]))
        colors[~under(np.ones(squares.shape, bool))] = 255 * vector(BACKING)
        built = np.isin(squares, (terrain.BUILDING, LANDMARK))
        roofs = under(built)
        colors[under(built, 0.4) & ~roofs] *= 0.45  # Buildings cast shadows to the south-east.
        colors[roofs & ~under(built, 0.22)] *= 1.4
        stones = (np.floor(2.5 * rows)[:, None] * 7 + np.floor(2.5 * columns) ** 2 * 3) % 5 < 2
        colors[under(squares == terrain.RUBBLE) & stones] *= 0.6
        return Image.fromarray(colors.astype(np.uint8))
