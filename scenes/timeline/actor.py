"""A unit as the picture knows it: a model, a path, and what it does along the way."""

import math
from bisect import bisect_right, insort
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ...ecs.events import Event
from ...models.model import BLOW, Model
from ...models.vectors import Array, carried, ease, rotation, vector
from ..bodies import body_for, is_made_for_space, load_body
from .tracks import Curve, Gauge

IDLE_SECONDS = 3.2
FLASH_SECONDS = 0.25
ONE_WAY = ("dive", "surface")  # actions that do not end as they began, and so are not blended


class Act(NamedTuple):
    start: float
    seconds: float
    action: str


class Condition(NamedTuple):
    glow: float = 1
    char: float = 0
    flash: float = 0
    embers: float = 0
    veil: float = 1


class Actor:
    bulk = 0.7  # the share of its box that hides what is behind it
    in_the_way_for = math.inf  # seconds after its death

    def __init__(self, spawn: Event, born: float, stand_in: str) -> None:
        model = body_for(spawn, stand_in)
        self.unit: int = spawn["unit"]
        self.name: str = spawn["name"]
        self.side: str = spawn["side"]
        self.scale: float = spawn["scale"]
        self.spawn, self.model_name, self.model = spawn, model, load_body(model)
        self.born, self.died, self.gone = born, math.inf, math.inf
        self.path = Curve([born], [np.zeros(7)])  # x, y, z, yaw, pitch, roll, distance travelled
        self.full_health: float = spawn.get("hp") or spawn.get("boxes", 0) + len(spawn.get("weapons", ())) or 1
        self.health = Gauge(self.full_health)
        self.is_unit = "launcher" not in spawn  # and not a weapon in flight, or a prop
        self.leaps: list[float] = []  # when it is somewhere else at once
        self.acts: list[Act] = []
        self.struck: list[tuple[float, float]] = []  # when, and how bright a flash
        self.middle, self.half = (part * self.scale for part in _bounds(model))
        self.radius = float(np.linalg.norm(self.half))

    # What it is told to do

    def act(self, action: str, blow: float, seconds: float = 1.0) -> None:
        """Time an action so that its blow falls at a moment."""
        insort(self.acts, Act(blow - BLOW * seconds, seconds, action))

    def flinch(self, t: float, harm: float) -> None:
        insort(self.struck, (t, min(0.12 + harm / self.full_health, 0.42)))
        if not any(act.start < t + 0.3 and t < act.start + act.seconds for act in self.acts):
            insort(self.acts, Act(t, 0.6, "flinch"))

    # Where it is

    def present(self, t: float) -> bool:
        return self.born <= t < self.gone

    def place(self, t: float) -> Array:
        return self.path.at(t)[:3]

    def velocity(self, t: float, seconds: float = 0.2) -> Array:
        return vector((self.place(t + seconds) - self.place(t)) / seconds)

    def frame(self, t: float) -> Array:
        """From the model's space to the world's."""
        return _placed(self.scale, *self.path.at(t).tolist()[:6]).copy()

    def boxes(self, times: Array) -> tuple[Array, Array]:
        """The middle and the yaw of a box round it, whose half-size is `half`."""
        rows = self.path.over(times)
        angle, ahead = np.radians(rows[:, 3]), self.middle[1]
        offset = np.column_stack([-np.sin(angle) * ahead, np.cos(angle) * ahead, np.full(len(rows), self.middle[2])])
        return rows[:, :3] + offset, rows[:, 3]

    def sockets(self, name: str, t: float) -> Array:
        return socket_points(self.model, name, self.bones(t))

    def heart(self, t: float) -> Array:
        """Where shots at it are aimed."""
        return vector(self.sockets("heart", t)[0])

    def facts(self, t: float) -> dict[str, str]:
        """Its card and its state, for whoever points at it."""
        health = f"{self.health.at(t):.0f} of {self.full_health:.0f}"
        return {"Side": self.side, "Boxes" if "boxes" in self.spawn else "Hit points": health}

    # How it looks

    def bones(self, t: float) -> Array:
        """One matrix a bone, from the model as built to the world."""
        return vector(self.frame(t) @ self.pose(t))

    def pose(self, t: float) -> Array:
        pose = self.resting_pose(t)
        begun = bisect_right(self.acts, (t, math.inf))
        for start, seconds, action in self.acts[max(begun - 2, 0) : begun]:
            if (phase := (t - start) / seconds) < 1:
                share = 1 if action in ONE_WAY else ease(phase, 0, 0.2) - ease(phase, 0.85, 1)
                pose = blend(pose, self.model.pose(action, phase), share)
        return pose

    def resting_pose(self, t: float) -> Array:
        return self.model.pose("idle", (t / IDLE_SECONDS + 0.37 * self.unit) % 1)

    def flash(self, t: float) -> float:
        last = bisect_right(self.struck, (t, math.inf))
        when, brightness = self.struck[last - 1] if last else (t, 0)
        return brightness * max(1 - (t - when) / FLASH_SECONDS, 0) ** 2

    def condition(self, t: float) -> Condition:
        return Condition(flash=self.flash(t))

    def glows(self, t: float, bones: Array) -> list[Array]:
        """Sprites that ride on it."""
        return []

    def lights(self, t: float, bones: Array) -> list[Array]:
        """Rows of position, radius and colour for the light that it gives."""
        return []


def blend(start: Array, end: Array, share: float) -> Array:
    return start if share <= 0 else end if share >= 1 else vector(start + (end - start) * share)


def socket_points(model: Model, name: str, bones: Array) -> Array:
    """Where a posed model's sockets of one name are. Without any, effects come from its middle."""
    rows = model.sockets.get(name)
    if rows is None:
        return carried(bones[0], model.mesh.points[::16].mean(axis=0))[None]
    return carried(bones[rows[:, 0].astype(int)], rows[:, 1:])


@lru_cache(maxsize=256)  # most actors stand where they did a frame ago
def _placed(scale: float, x: float, y: float, z: float, yaw: float, pitch: float, roll: float) -> Array:
    matrix = np.zeros((4, 4))
    matrix[:3, :3] = rotation(yaw, pitch, roll) * scale
    matrix[:, 3] = x, y, z, 1
    return matrix


@cache
def _bounds(name: str) -> tuple[Array, Array]:
    """The middle and half-size of a model's body, without its farthest whiskers or what is under the street."""
    model = load_body(name)
    low, high = np.percentile(np.concatenate([model.mesh.points, model.veil.points]), (0.5, 99.5), axis=0)
    if not is_made_for_space(name):
        low[2] = max(low[2], 0)
    return (low + high) / 2, (high - low) / 2
