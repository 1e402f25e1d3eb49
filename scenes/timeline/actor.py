"""An `Actor` is a unit as the picture knows it: a model, a path, and what it does along the way."""

import math
from bisect import bisect_right, insort
from functools import cache, lru_cache
from typing import NamedTuple, TypeGuard

import numpy as np

from matinee.models.geometry.mesh import BONE
from matinee.models.geometry.vectors import Array, carried, ease, rotation, vector
from matinee.models.model import BLOW, Model
from matinee.scenes.render.bodies import body_for, is_made_for_space, load_body
from matinee.systems.spawning import SpawnEvent

from .tracks import Curve, Gauge

IDLE_SECONDS = 3.2
OUTLINE_POINTS = 120
FLASH_SECONDS = 0.25
MOST_SCARS = 8
APPEARING = 0.45  # A latecomer takes this many seconds to become solid.
VANISHING = 0.9
UNBLENDED_ACTIONS = ("dive", "surface")  # These do not end in the pose that they began in.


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
    scars: tuple[float, ...] = ()  # Each scar has eight numbers, as scars.glsl reads them.


class Actor:
    bulk = 0.7  # This share of its box hides what is behind it.
    falls_for = math.inf  # It lies flat this many seconds after its death.
    is_unit = True  # A weapon in flight or a prop is not one.
    burrows = False
    lowest = -math.inf  # Whatever of it is below this height cannot be seen.
    flinch_seconds = 0.6
    faded = 0.0  # In play, it is see-through by this share while it is in the camera's way.
    role = ""  # Only actors in space have one.

    def __init__(
        self, spawn: SpawnEvent, born: float, stand_in: str, sized_as: str | None = None, weapons: int = 0
    ) -> None:
        model = body_for(spawn, stand_in, sized_as)
        self.unit: int = spawn["unit"]
        self.name: str = spawn["name"]
        self.side: str = spawn["side"]
        self.scale: float = spawn["scale"]
        self.spawn, self.model_name, self.model = spawn, model, load_body(model)
        self.born, self.died, self.gone = born, math.inf, math.inf
        self.saved = math.inf  # It reaches safety at this time, and then leaves unharmed.
        self.path = Curve([born], [np.zeros(7)])  # A row is x, y, z, yaw, pitch, roll and distance travelled.
        self.full_health: float = spawn.get("hp") or spawn.get("boxes", 0) + weapons or 1
        self.health = Gauge(self.full_health)
        self.leaps: list[float] = []  # At these times it is suddenly somewhere else.
        self.acts: list[Act] = []
        self.struck: list[tuple[float, float]] = []  # Each says when it was hit, and how brightly it flashes.
        self.middle, self.half = (part * self.scale for part in _bounds(model))
        self.radius = float(np.linalg.norm(self.half))

    # Clips call these methods.

    def act(self, action: str, blow: float, seconds: float = 1.0) -> None:
        """Time an action so that its blow falls at a moment."""
        insort(self.acts, Act(blow - BLOW * seconds, seconds, action))

    def flinch(self, t: float, harm: float) -> None:
        insort(self.struck, (t, min(0.12 + harm / self.full_health, 0.42)))
        if not any(act.start < t + 0.3 and t < act.start + act.seconds for act in self.acts):
            insort(self.acts, Act(t, self.flinch_seconds, "flinch"))

    # These methods say where it is.

    def present(self, t: float) -> bool:
        return self.born <= t < self.gone

    @property
    def is_latecomer(self) -> bool:
        """Tell whether it was brought in after set-up, and not launched."""
        return self.is_unit and bool(self.spawn["turn"]) and "carrier" not in self.spawn

    def seen_as(self, t: float) -> "Actor":
        """Return the transport that it is aboard, or else itself."""
        return self

    def is_in_the_open(self, t: float) -> bool:
        """Tell whether a camera could see it by itself, as it could not a passenger or a burrower under way."""
        return True

    def place(self, t: float) -> Array:
        return self.path.at(t)[:3]

    def velocity(self, t: float, seconds: float = 0.2) -> Array:
        return vector((self.place(t + seconds) - self.place(t)) / seconds)

    def frame(self, t: float) -> Array:
        """Return the matrix from the model's space to the world's."""
        return _placed(self.scale, *self.path.at(t).tolist()[:6]).copy()

    def boxes(self, times: Array) -> tuple[Array, Array]:
        """Return the middles and the yaws of a box round it, whose half-size is `half`."""
        rows = self.path.over(times)
        angle, ahead = np.radians(rows[:, 3]), self.middle[1]
        offset = np.column_stack([-np.sin(angle) * ahead, np.cos(angle) * ahead, np.full(len(rows), self.middle[2])])
        return rows[:, :3] + offset, rows[:, 3]

    def outline(self, bones: Array) -> Array:
        """Return a few points spread over its body, as these bones pose it."""
        points, carriers = _outline(self.model_name)
        return carried(bones[carriers], points)

    @property
    def livery(self) -> str | None:
        """Give the colour that replaces its model's own, if any."""
        return self.spawn["color"]

    def sockets(self, name: str, t: float) -> Array:
        return socket_points(self.model, name, self.bones(t))

    def heart(self, t: float) -> Array:
        """Return the point that shots at it are aimed at."""
        return vector(self.sockets("heart", t)[0])

    def facts(self, t: float) -> dict[str, str]:
        """Describe its card and its state, for a user who points at it."""
        health = f"{self.health.at(t):.0f} of {self.full_health:.0f}"
        return {"Side": self.side, "Hull" if "boxes" in self.spawn else "Hit points": health}

    # These methods say how it looks.

    def bones(self, t: float) -> Array:
        """Return one matrix for each bone, from the model as built to the world."""
        return vector(self.frame(t) @ self.pose(t))

    def pose(self, t: float) -> Array:
        pose = self.resting_pose(t)
        for action, phase, share in self.acts_at(t):
            pose = blend(pose, self.model.pose(action, phase), share)
        return pose

    def acts_at(self, t: float) -> list[tuple[str, float, float]]:
        """List the actions under way, each with its phase and its share of the pose."""
        begun = bisect_right(self.acts, (t, math.inf))
        return [
            (action, phase, 1 if action in UNBLENDED_ACTIONS else ease(phase, 0, 0.2) - ease(phase, 0.85, 1))
            for start, seconds, action in self.acts[max(begun - 2, 0) : begun]
            if (phase := (t - start) / seconds) < 1
        ]

    def resting_pose(self, t: float) -> Array:
        return self.model.pose("idle", (t / IDLE_SECONDS + 0.37 * self.unit) % 1)

    def unseen(self, t: float) -> float:
        """Give the share by which it has faded, as it comes in late or leaves for safety."""
        if self.saved < t:
            return ease(t, self.gone - VANISHING, self.gone)
        return ease(t - self.born, APPEARING, 0) if self.is_latecomer else 0

    def flash(self, t: float) -> float:
        last = bisect_right(self.struck, (t, math.inf))
        when, brightness = self.struck[last - 1] if last else (t, 0)
        return brightness * max(1 - (t - when) / FLASH_SECONDS, 0) ** 2

    def condition(self, t: float) -> Condition:
        return Condition(flash=self.flash(t))

    def glows(self, t: float, bones: Array) -> list[Array]:
        """Return the sprites that move with it."""
        return []

    def lights(self, t: float, bones: Array) -> list[Array]:
        """Return rows of position, radius and colour for the light that it gives."""
        return []


def is_logged(unit: int | None) -> TypeGuard[int]:
    """Tell whether a unit is in the log. A prop that the picture makes up is not, and has a negative number."""
    return unit is not None and unit > 0


def blend(start: Array, end: Array, share: float) -> Array:
    return start if share <= 0 else end if share >= 1 else vector(start + (end - start) * share)


def socket_points(model: Model, name: str, bones: Array) -> Array:
    """Find a posed model's sockets of one name. If it has none, effects come from its middle."""
    rows = model.sockets.get(name)
    if rows is None:
        return carried(bones[0], model.mesh.points[::16].mean(axis=0))[None]
    return carried(bones[rows[:, 0].astype(int)], rows[:, 1:])


@lru_cache(maxsize=256)  # Most actors stand where they did a frame ago.
def _placed(scale: float, x: float, y: float, z: float, yaw: float, pitch: float, roll: float) -> Array:
    matrix = np.zeros((4, 4))
    matrix[:3, :3] = rotation(yaw, pitch, roll) * scale
    matrix[:, 3] = x, y, z, 1
    return matrix


@cache
def _bounds(name: str) -> tuple[Array, Array]:
    """Return the middle and half-size of a model, without its farthest points or what is under the street."""
    model = load_body(name)
    low, high = np.percentile(np.concatenate([model.mesh.points, model.veil.points]), (0.5, 99.5), axis=0)
    if not is_made_for_space(name):
        low[2] = max(low[2], 0)
    return (low + high) / 2, (high - low) / 2


@cache
def _outline(name: str) -> tuple[Array, Array]:
    """Return some of a model's points and their bones, with its farthest in each direction among them."""
    model = load_body(name)
    vertices = np.concatenate([model.mesh.vertices, model.veil.vertices])
    points, spread = vertices[:, :3], np.linspace(0, len(vertices) - 1, OUTLINE_POINTS).astype(int)
    # A vehicle's highest point is only its aerial.
    highest = points.argmax(axis=0)[: 2 if "exhaust" in model.sockets else 3]
    chosen = np.concatenate([spread, points.argmin(axis=0), highest])
    return points[chosen], vertices[chosen, BONE].astype(int)
