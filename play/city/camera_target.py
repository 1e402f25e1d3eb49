"""The camera points at the unit that awaits orders, or else at whichever the picture shows acting."""

import math
from collections import deque

import numpy as np

from matinee.ecs.events import Event, is_a
from matinee.models.geometry.vectors import UP, Array, rotation
from matinee.models.sprites import Shape
from matinee.play.option_list import unit_of
from matinee.scenes.hud.canvas import BLACK, WHITE
from matinee.scenes.render.view import View
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.tracks import yaw_of
from matinee.systems.city.board import enemies_in, place_of, span_of, terrain
from matinee.systems.city.components import Deployment, Place
from matinee.systems.city.movement.charge import nearest_enemies
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.movement.opportunity import Opportunity
from matinee.systems.city.rounds.rounds import FirstOrSecond
from matinee.systems.events import AttackEvent
from matinee.systems.goals.reinforcements import ReinforcementsEvent
from matinee.systems.rout_rally import RallyEvent
from matinee.systems.transport import BoardEvent, DismountEvent
from matinee.ui.actions import CAMERA

from .bearings import toward_the_enemy
from .camera import MAP_DISTANCE
from .camera_poses import height_of
from .context import Context
from .marks import EDGE, HIGHLIGHT, SHADE, SIDE_COLORS, middles
from .see_through import SeeThrough, mount_of
from .turn import Turn

CLOSE = 44.0  # The camera is this far from the action.
OVERVIEW = 110.0  # It is at least this far from an enemy whose reach it shows.
LOOK_AHEAD = 16.0  # The camera looks this far ahead of a unit that awaits orders.
FAR_APART = 60.0  # Forces this far apart are shown by a view of the whole board.
RADII = 6  # The camera stays this many of a figure's own radii from it.
NEARBY = 5  # No building may hide an enemy within this many squares.
EARLY = 0.6  # The camera sets off this many seconds before an event.
POINTER = ((0.0, 0.0), (1.0, 0.0), (0.5, 1.0))


def _units_to_show(event: Event) -> list[int]:
    if is_a(event, AttackEvent):
        return [event["unit"], event["target"]]
    if is_a(event, CityMoveEvent) or is_a(event, BoardEvent) or is_a(event, DismountEvent) or is_a(event, RallyEvent):
        return [event["unit"]]
    return list(event["units"][:1]) if is_a(event, ReinforcementsEvent) else []


def _is_up(actor: Actor, t: float) -> bool:
    return actor.born <= t < min(actor.died, actor.saved)


class CameraTarget:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.units_shown: list[int] = []  # These are the unit that is acting in the picture, and its target.
        self._to_come: deque[tuple[float, list[int]]] = deque()
        self._yaws: dict[str, float] = {}  # Each player keeps their own camera angle.
        self._side = ""
        self._faced: int | None = None  # The camera has found its bearing from behind this unit, in this round.
        self._round = 0
        self.subjects: tuple[int, ...] = ()  # These units must be seen just now.
        self.overview: tuple[int, ...] | None = None  # The camera rises to show these units or, with none, the board.
        self._see_through, self._see_through_shots = SeeThrough(context.live), SeeThrough(context.live)

    def forget(self) -> None:
        self.units_shown, self.subjects, self._faced = [], (), None
        self._to_come.clear()

    def expect(self, first: int) -> None:
        """Plan to show the units of the timeline's events, from this index on."""
        timeline = self.context.live.timeline
        for event, t in zip(timeline.events[first:], timeline.times[first:], strict=True):
            if units := _units_to_show(event):
                self._to_come.append((t - EARLY, units))

    def update(self, side: str, turn: Turn | None, seconds: float, *, asking: bool) -> None:
        context, camera, t = self.context, self.context.camera, self.context.live.now
        while self._to_come and self._to_come[0][0] <= t:
            self.units_shown = self._to_come.popleft()[1]
        camera.close ^= context.ui.pressed(CAMERA)
        decision, home, actors = (
            context.game.decision if asking else None,
            self._home(side),
            context.live.timeline.actors,
        )
        units = self.units_shown
        if turn:
            units = self.units_shown = [turn.unit, *filter(None, [turn.aimed])]
        elif (unit := unit_of(decision)) and unit in actors:
            units = [unit, *([decision.mover] if isinstance(decision, Opportunity) else [])]
        elif isinstance(decision, FirstOrSecond) or not context.world.clock.turn:
            units = []
        self.subjects = tuple(unit for unit in units if actors[unit].present(t))
        if self.overview is not None:
            camera.show_map(self.overview, [*map(context.place, self.overview)], seconds, OVERVIEW, np.zeros(3))
        elif camera.close and units:
            self._follow(side, units, turn, seconds)
        else:
            self._look_down(units, turn, home, seconds, everyone=isinstance(decision, FirstOrSecond))
        self._see_through.clear(camera.view().eye, self.subjects, context.watched, self._fading(seconds))
        self._mark_units(turn, asking)

    def reveal(self, view: View, units: tuple[int, ...], seconds: float) -> None:
        self._see_through_shots.clear(view.eye, units, [], self._fading(seconds))

    def _fading(self, seconds: float) -> float:
        return math.inf if self.context.ui.preferences.reduced_motion else seconds

    def _follow(self, side: str, units: list[int], turn: Turn | None, seconds: float) -> None:
        """The camera stays on the player's side of the fight, so that the enemy is seen coming."""
        context, camera, t = self.context, self.context.camera, self.context.live.now
        actors = sorted(
            (mount_of(context.live.timeline.actors[unit], t) for unit in units), key=lambda a: a.side != side
        )
        first = actors[0]
        if self._faced != first.unit or (turn and self._round != context.world.clock.turn):
            self._faced, self._round = first.unit, context.world.clock.turn
            if (yaw := self._bearing(side, first)) is not None:
                camera.face(yaw)
        if len(set(actors)) > 1:
            camera.aim(first, actors[1], seconds)
        else:
            camera.chase(first, seconds, commanded=first.side == side)

    def _bearing(self, side: str, actor: Actor) -> float | None:
        world, t = self.context.world, self.context.live.now
        if actor.side == side:
            return toward_the_enemy(world, actor.unit) if world.has(actor.unit, Place) else None
        end = actor.path.rows[-1, :3]
        ours = [each.place(t) for each in self.context.live.timeline.units() if each.side == side and _is_up(each, t)]
        return float(yaw_of(end - min(ours, key=lambda place: math.dist(place, end)))) if ours else None

    def _look_down(
        self, units: list[int], turn: Turn | None, home: Array | None, seconds: float, *, everyone: bool
    ) -> None:
        context, world, near, lead = self.context, self.context.world, CLOSE, np.zeros(3)
        if turn:
            near = MAP_DISTANCE + 8 * (span_of(world, turn.unit) - 1)
            around = context.marks.grid.within(place_of(world, turn.unit).area, NEARBY)
            near_or_targets = {*turn.shots, *enemies_in(world, turn.unit, around)}
            context.watched += [context.place(enemy) + UP for enemy in near_or_targets]
            if not turn.aimed and (enemies := nearest_enemies(world, turn.unit)):
                way = context.place(enemies[0]) - context.place(turn.unit)
                lead = way * min(LOOK_AHEAD / (float(np.linalg.norm(way)) + 1), 0.5)
                ahead = rotation(context.camera.yaw)[:, 1]
                lead -= ahead * min(lead @ ahead, 0)  # Looking back would put the unit under the banners.
        elif everyone:
            units, near = [unit for unit, _ in world.query(Place)], MAP_DISTANCE
        points = [context.place(unit) for unit in units]
        near = max([near, *(RADII * context.live.timeline.actors[unit].radius for unit in units)])
        if everyone and points and np.ptp(points, axis=0).max() > FAR_APART:
            points = []
        elif not points and home is not None:
            points, near = [home], MAP_DISTANCE
        context.watched += [point + UP for point in points]
        context.camera.show_map(tuple(units), points, seconds, near, lead)

    def _mark_units(self, turn: Turn | None, asking: bool) -> None:
        context, world, marks, camera = self.context, self.context.world, self.context.marks, self.context.camera
        marks.weight = min(round(0.3 + camera.view().eye[2] / 60, 1), 1)
        marks.outline(marks.grid.everywhere, EDGE)
        for squares in camera.blocks.faded:  # A faded building's ground must still look impassable.
            marks.light(marks.grid.area(squares), SHADE, 0.8, Shape.WASH)
            marks.outline(marks.grid.area(squares), EDGE)
        if camera.is_low:
            return
        for unit, (place,) in world.query(Place) if asking else ():
            if not (turn and (unit == turn.unit or turn.shot_at(unit))):
                marks.outline(place.area, SIDE_COLORS[world.side_of(unit)])
        if turn:
            marks.outline(0 if turn.driven else place_of(world, turn.unit).area, HIGHLIGHT)
            x, y = context.on_screen(context.place(turn.unit) + UP * height_of(context.live.timeline.actors[turn.unit]))
            context.ui.canvas.shape(POINTER, x - 11, y - 32, 22, BLACK, 0.7)
            context.ui.canvas.shape(POINTER, x - 8, y - 30, 16, WHITE)

    def _home(self, side: str) -> Array | None:
        """Find the middle of a side's exit. The camera first looks across the board from there."""
        context, camera = self.context, self.context.camera
        ground, corner = terrain(context.world), context.world.resource(Deployment).corners.get(side)
        if corner is None:
            self._yaws, self._side = {}, ""
            return None
        home: Array = middles(list(ground.grid.squares(ground.exits[corner]))).mean(axis=0)
        if side not in self._yaws:
            camera.face(float(yaw_of(context.live.timeline.board[0] - home)))
        elif side != self._side:
            camera.face(self._yaws[side])
        self._yaws[side], self._side = camera.yaw, side
        return home
