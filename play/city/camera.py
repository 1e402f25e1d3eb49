"""The camera follows a figure from close behind it or, in the map view, looks down on the action."""

import math

import numpy as np

from matinee.ecs.events import is_a
from matinee.models.city.layout import SQUARE
from matinee.models.geometry.vectors import UP, Array, ease, rotation, vector
from matinee.scenes.live import Live
from matinee.scenes.manhattan.blocks import Blocks
from matinee.scenes.render.view import View, spread
from matinee.scenes.timeline.actor import Actor
from matinee.scenes.timeline.tracks import shortest
from matinee.systems.city.rounds.set_up import CitySpawnEvent
from matinee.ui.widgets import Ui

from .camera_poses import (
    DISTANCE,
    ELEVATION,
    STEEPEST,
    YAW,
    behind,
    clear_of,
    outline_of,
    over_the_shoulder,
    stand_off,
    view_of,
)

MAP_FOV = 38.0
MAP_DISTANCE = 78.0
MAP_ELEVATION = 50.0
NEAREST = 14.0
FARTHEST = 220.0
LOWEST = 15.0
CLOSEST_ZOOM = 0.6
FARTHEST_BEHIND = 110.0
SETTLE_SECONDS = 0.13  # The pose is eased twice over by this many seconds, so that it starts and stops softly.
COME_ROUND_SECONDS = 0.4
SWOOP_SECONDS = 0.8
SWOOP_FROM = vector((0, 0, 0, 25, 32, 26, 0, 0))  # A swoop starts this far from the pose that it ends in.
CARRIED = 0.8  # The camera goes along with its figure by this share at once, and catches up the rest.
WATCHING_ZOOM = 1.45  # The camera stands this much farther from a figure that the player is not commanding.
DEGREES_A_POINT = 0.25
ZOOM_STEP = 0.86
PAN_STEP = 3 * SQUARE
PANELS = 560  # The panels take this many points of the frame's width.
BANNERS = 210  # The banners take this many points of its height.
LOWERED = 60  # The board sits this many points low, since the banners are all at the top.
OVER_A_GIANT = 20.0  # The map view rises by this many degrees near a huge figure.
PANS = {"arrow_up": (0, 1), "arrow_down": (0, -1), "arrow_left": (-1, 0), "arrow_right": (1, 0)}


class Camera:
    def __init__(self, live: Live, ui: Ui) -> None:
        self.live, self.timeline, self.ui = live, live.timeline, ui
        self.close = True  # This is false in the map view.
        self.is_low = False  # The camera is behind a figure just now, as it is not during set-up.
        self.yaw, self.elevation = 0.0, MAP_ELEVATION
        self._zooms = {"board": 1.0, "map": 1.0, "behind": 1.0, "aim": 1.0}
        self._rise = self._swing = 0.0  # The player has dragged a close view up, and an aim round, by these degrees.
        self._round_to: float | None = None
        self._pan, self._subject, self._age = np.zeros(3), object(), 0.0
        self._place: Array | None = None  # Its figure stood here a frame ago.
        self._shoulder = 1
        self._pose = self._from_above()
        self._leading, self._view = self._pose.copy(), view_of(self._pose)

    def view(self) -> View:
        return self._view

    @property
    def blocks(self) -> Blocks:
        assert isinstance(self.timeline.obstacles, Blocks)
        return self.timeline.obstacles

    @property
    def heading(self) -> float:
        """The driving keys go by this yaw. During a swoop, it is the one that the swoop ends at."""
        return self.yaw if self._age < SWOOP_SECONDS else float(self._pose[YAW])

    def face(self, yaw: float) -> None:
        self.yaw, self._round_to = yaw, None

    def come_round(self, yaw: float) -> None:
        self._round_to = yaw

    def show_map(self, subject: object, points: list[Array], seconds: float, near: float, lead: Array) -> None:
        """Keep some points in the frame or, with none, the whole board."""
        self._turn_to(("map", subject), seconds)
        self._steer("map" if points else "board")
        self.is_low = False
        self._ease_to(self._over(vector(points), near, lead) if points else self._from_above(), seconds)

    def chase(self, actor: Actor, seconds: float, *, commanded: bool) -> None:
        is_new, t = self._turn_to(("behind", actor.unit), seconds), self.live.now
        self._steer("behind")
        if self._round_to is not None:
            self.yaw += shortest(self._round_to - self.yaw) * self._share(seconds, COME_ROUND_SECONDS)
        zoom = self._zooms["behind"] = min(self._zooms["behind"], FARTHEST_BEHIND / stand_off(actor))
        wanted = behind(actor, t, self.yaw, zoom if commanded else max(zoom, WATCHING_ZOOM), self._rise)
        wanted[:3] += self._pan
        self._go_low(wanted, [actor], seconds, is_new=is_new)

    def aim(self, actor: Actor, target: Actor, seconds: float) -> None:
        is_new, t, canvas = self._turn_to(("aim", actor.unit, target.unit), seconds), self.live.now, self.ui.canvas
        aspect, yaw = canvas.width / canvas.height, self.yaw
        if is_new:
            eyes = {side: view_of(over_the_shoulder(actor, target, t, side, aspect)).eye for side in (1, -1)}
            self._shoulder = min(eyes, key=lambda side: self._crowding(eyes[side], [actor, target]))
            self._swing, self._zooms["aim"] = 0, 1
        self._steer("aim")
        self._swing += self.yaw - yaw
        wanted = over_the_shoulder(actor, target, t, self._shoulder, aspect)
        wanted[YAW] += self._swing
        wanted[ELEVATION] = np.clip(wanted[ELEVATION] + self._rise, 2, STEEPEST)
        wanted[DISTANCE] *= self._zooms["aim"]
        self.face(float(wanted[YAW]))
        self._go_low(wanted, [actor, target], seconds, is_new=is_new)

    def _crowding(self, eye: Array, actors: list[Actor]) -> int:
        points = vector([actor.place(self.live.now) + UP for actor in actors])
        return 3 * int(self.blocks.beyond.cross(eye, points).any()) + len(
            self.blocks.hiding(eye, points, self.live.now)
        )

    def _turn_to(self, subject: object, seconds: float) -> bool:
        """Return whether the subject is a new one, which ends any panning."""
        self._age += seconds
        if is_new := subject != self._subject:
            self._subject, self._pan, self._place, self._age = subject, np.zeros(3), None, 0
        return is_new

    def _go_low(self, wanted: Array, actors: list[Actor], seconds: float, *, is_new: bool) -> None:
        t, canvas, solid = self.live.now, self.ui.canvas, self.blocks.beyond
        middles, place = vector([outline_of(actor, t, 0)[0] for actor in actors]), actors[0].place(t)
        wanted = clear_of(solid, wanted, middles)
        if self._place is not None:
            for pose in (self._pose, self._leading):
                pose[:3] += CARRIED * (place - self._place)
        if is_new:
            seen = np.abs(self._view.project(middles, canvas.width / canvas.height)[:, :2]).max() < 1
            near = math.dist(self._pose[:3], wanted[:3]) < max(self._pose[DISTANCE], 1.5 * wanted[DISTANCE])
            # A flight across the city would show nothing but roofs, so the camera cuts to above a figure out of view.
            if not (seen and near):
                start = wanted + SWOOP_FROM * (0.3 if len(actors) > 1 else 1)
                start[ELEVATION] = min(start[ELEVATION], STEEPEST)
                self._pose, self._leading = start, start.copy()
        self.is_low, self._place = True, place
        self._ease_to(wanted, seconds)
        if solid.contain(self._view.eye[None]).any() or solid.cross(self._view.eye, middles).any():
            self._view = view_of(clear_of(solid, self._pose, middles))

    def _share(self, seconds: float, lag: float) -> float:
        return 1 if self.ui.preferences.reduced_motion else 1 - math.exp(-seconds / lag)

    def _ease_to(self, wanted: Array, seconds: float) -> None:
        wanted[YAW] = self._leading[YAW] + shortest(wanted[YAW] - self._leading[YAW])
        share = self._share(seconds, SETTLE_SECONDS)
        self._leading += (wanted - self._leading) * share
        self._pose += (self._leading - self._pose) * share
        self._view = view_of(self._pose)

    def _steer(self, view: str) -> None:
        ui, (across, down) = self.ui, self.ui.drag
        least, most = {"board": (0.2, 1.3), "map": (0.2, 3), "aim": (CLOSEST_ZOOM, 4)}.get(view, (CLOSEST_ZOOM, 20))
        self._zooms[view] = min(max(self._zooms[view] * ZOOM_STEP**ui.wheel, least), most)
        right, ahead, _ = rotation(self._pose[YAW]).T
        for key, (sideways, forward) in PANS.items():
            if ui.pressed(key):
                self._pan += PAN_STEP * (0.5 if self.is_low else 1) * (sideways * right + forward * ahead)
        if view == "board":
            self._pan += (down * ahead - across * right) * self._pose[DISTANCE] * 2 * spread(MAP_FOV, 1)[0] / 720
        elif across or down:
            turn, tilt = -across * DEGREES_A_POINT, down * DEGREES_A_POINT
            self.face(self.yaw + turn)
            self._pose[YAW] += turn
            self._leading[YAW] += turn
            if view == "map":
                self.elevation = min(max(self.elevation + tilt, LOWEST), STEEPEST)
            else:
                self._rise = min(max(self._rise + tilt, -10), 60)
        reach = self.timeline.board[1] * (1 if view == "board" else 2)
        self._pan = np.clip(self._pan, -reach, reach)

    def _from_above(self) -> Array:
        (middle, half), canvas, lens = self.timeline.board, self.ui.canvas, spread(MAP_FOV, 1)[0]
        room = max(canvas.width - PANELS, canvas.width / 2), canvas.height - BANNERS
        distance = max(half[0] / room[0], half[1] / room[1]) * 720 / lens * self._zooms["board"]
        x, y, _ = middle + self._pan
        return vector((x, y + LOWERED * distance * lens / 360, 0, 0, STEEPEST, distance, MAP_FOV, 1))

    def _over_giants(self, target: Array) -> float:
        """A huge figure hides the street behind it, so the map view is steeper near one."""
        t = self.live.now
        giants = [
            actor
            for actor in self.timeline.actors.values()
            if is_a(actor.spawn, CitySpawnEvent)
            and actor.spawn["size"] == "huge"
            and actor.present(t)
            and t < actor.died
        ]
        nearest = min((math.dist(actor.place(t), target) for actor in giants), default=math.inf)
        return OVER_A_GIANT * ease(nearest, 60, 35)

    def _over(self, points: Array, near: float, lead: Array) -> Array:
        low, high, zoom = points.min(axis=0), points.max(axis=0), self._zooms["map"]
        target = ((low + high) / 2 + lead * min(zoom, 1) + self._pan) * (1, 1, 0)
        distance = min(max(near * zoom, 2.3 * math.dist(low[:2], high[:2]), NEAREST), FARTHEST)
        # What stands beyond the board does not fade, so the camera rises over it.
        ends = np.vstack([points, target]) + UP
        for elevation in (*np.arange(self.elevation + self._over_giants(target), STEEPEST, 4), STEEPEST):
            pose = vector((*target, self.yaw, elevation, distance, MAP_FOV, 1))
            if not self.blocks.beyond.cross(view_of(pose).eye, ends).any():
                break
        return pose
