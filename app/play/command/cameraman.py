"""Whom the camera is on: the unit that awaits orders, or whoever the picture shows acting."""

from collections import deque

import numpy as np

from ....ecs.city.state import Muster, Place
from ....models.vectors import UP, Array
from ....scenes.hud.canvas import BLACK, WHITE
from ....scenes.manhattan.hud import BADGES
from ....systems.city.board import enemies_in, place_of, span_of, terrain
from ....systems.city.charge import nearest_enemies
from ....systems.city.cleave import FollowThrough
from ....systems.city.opportunity import Opportunity
from ....systems.city.rounds import FirstOrSecond
from .camera import DISTANCE
from .marks import CHALK, EDGE, SHADE, SIDE_COLORS, middles
from .table import LEFT_WIDTH, MARGIN, Table
from .turn import Turn

CLOSE, LOOK_AHEAD = 44.0, 16.0  # the distance from the action, and the lead on a unit that awaits orders
FAR_APART = 60.0  # forces that only the whole board shows
RADII, NEARBY = 6, 5  # the least distance from a figure, in its own radii; squares within which no enemy may be hidden
EARLY = 0.6  # seconds before an event that the camera sets off for it
POINTER = ((0.0, 0.0), (1.0, 0.0), (0.5, 1.0))
FOLLOWED = ("attack", "move", "board", "dismount", "rally")


class Cameraman:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.cast: list[int] = []  # who is acting in the picture, and on whom
        self._to_come: deque[tuple[float, list[int]]] = deque()
        self._yaws: dict[str, float] = {}  # each player keeps their own side of the table
        self._side = ""

    def forget(self) -> None:
        self.cast = []
        self._to_come.clear()

    def expect(self, first: int) -> None:
        """Take note of the events from this place in the log."""
        timeline = self.table.live.timeline
        for event, t in zip(timeline.events[first:], timeline.times[first:], strict=True):
            if event["type"] in FOLLOWED:
                self._to_come.append((t - EARLY, [event["unit"], *filter(None, [event.get("target")])]))

    def update(self, side: str, turn: Turn | None, seconds: float, *, asking: bool) -> None:
        table, world, camera, t = self.table, self.table.world, self.table.camera, self.table.live.now
        while self._to_come and self._to_come[0][0] <= t:
            self.cast = self._to_come.popleft()[1]
        decision, home = table.game.decision if asking else None, self._home(side)
        units, near, lead = self.cast, CLOSE, np.zeros(3)
        if turn:
            units, near = [turn.unit, *filter(None, [turn.aimed])], DISTANCE + 8 * (span_of(world, turn.unit) - 1)
            around = table.marks.grid.within(place_of(world, turn.unit).area, NEARBY)
            table.watched += [table.place(enemy) + UP for enemy in {*turn.shots, *enemies_in(world, turn.unit, around)}]
            if enemies := nearest_enemies(world, turn.unit):
                self._point_to(enemies[0], turn.unit)
                way = table.place(enemies[0]) - table.place(turn.unit)
                lead = way * min(LOOK_AHEAD / (float(np.linalg.norm(way)) + 1), 0.5) * (not turn.aimed)
        elif isinstance(decision, Opportunity | FollowThrough):
            units = [decision.unit]
        elif isinstance(decision, FirstOrSecond):
            units, near = [unit for unit, _ in world.query(Place)], DISTANCE
        points = [table.place(unit) for unit in units]
        near = max([near, *(RADII * table.live.timeline.actors[unit].radius for unit in units)])
        if isinstance(decision, FirstOrSecond) and np.ptp(points, axis=0).max() > FAR_APART:
            points = []
        elif not points and home is not None:
            points, near = [home], DISTANCE
        table.watched += [point + UP for point in points]
        camera.follow(tuple(units), points, seconds, near, lead)
        camera.fade(table.watched, t, seconds)
        self._chalk(turn, asking)

    def _chalk(self, turn: Turn | None, asking: bool) -> None:
        world, marks = self.table.world, self.table.marks
        marks.outline(marks.grid.everywhere, EDGE)
        for squares in self.table.camera.blocks.faded:  # so that its ground still reads as impassable
            marks.light(marks.grid.area(squares), SHADE, 4)
        for unit, (place,) in world.query(Place) if asking else ():
            if not (turn and (unit == turn.unit or turn.shot_at(unit))):
                marks.outline(place.area, SIDE_COLORS[world.side_of(unit)])
        if turn:
            marks.outline(place_of(world, turn.unit).area, CHALK)
            table, actor = self.table, self.table.live.timeline.actors[turn.unit]
            x, y = table.on_screen(table.place(turn.unit) + UP * (actor.middle[2] + actor.half[2]))
            table.ui.canvas.shape(POINTER, x - 11, y - 32, 22, BLACK, 0.7)
            table.ui.canvas.shape(POINTER, x - 8, y - 30, 16, WHITE)

    def _home(self, side: str) -> Array | None:
        """The middle of a side's exit. The camera first looks from there across the board."""
        table, camera = self.table, self.table.camera
        ground, corner = terrain(table.world), table.world.resource(Muster).corners.get(side)
        if corner is None:
            self._yaws, self._side = {}, ""
            return None
        home: Array = middles(list(ground.grid.squares(ground.exits[corner]))).mean(axis=0)
        if side not in self._yaws:
            camera.face(home, table.live.timeline.board[0])
        elif side != self._side:
            camera.yaw = self._yaws[side]
        self._yaws[side], self._side = camera.yaw, side
        return home

    def _point_to(self, enemy: int, unit: int) -> None:
        """While an enemy is out of the frame, a sign towards that edge says where."""
        table, world, canvas = self.table, self.table.world, self.table.ui.canvas
        x, y = table.on_screen(table.place(enemy))
        if not (0 < x < canvas.width and 60 < y < canvas.height):
            view = table.camera.view()
            right, _, up = ((table.place(enemy) - view.target) @ view.axes).tolist()
            wide, high = canvas.width / 2 - LEFT_WIDTH - 2 * MARGIN - 110, canvas.height / 2 - 122
            scale = 1 / max(abs(right) / max(wide, 50), abs(up) / high, 1e-6)
            at = canvas.width / 2 + right * scale, canvas.height / 2 - up * scale - 10
            words = f"{table.names[enemy]}: {world.distance(unit, enemy)} squares this way"
            table.label(words, at, BADGES[world.side_of(enemy)][2])
