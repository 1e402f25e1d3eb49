"""A unit in the streets as an actor: how it is hurt, falls, lies where it fell and perhaps rises."""

import math
from functools import cached_property

import numpy as np

from ...ecs.events import Event
from ...models.city.layout import SQUARE
from ...models.paint import linear
from ...models.vectors import UP, Array, ease, normalized, rotation, vector
from ..effects.store import BIRTH, glow
from ..timeline.actor import Condition, blend
from ..timeline.tracks import Gauge, Steps
from . import tail
from .heap import GATHERING, Heap
from .walker import Walker

DYING, LYING, SINKING = 1.4, 7.0, 2.0  # seconds
SOULFIRE = vector((0.2, 2.2, 1.5))
WISPS = 14


def _swivel(yaw: float, x: float, y: float) -> Array:
    """A turn about the upright through a point. `transform` takes ten times as long over it."""
    cos, sin = math.cos(math.radians(yaw)), math.sin(math.radians(yaw))
    rows = cos, -sin, 0, x - cos * x + sin * y, sin, cos, 0, y - sin * x - cos * y, 0, 0, 1, 0, 0, 0, 0, 1
    return np.array(rows, np.float32).reshape(4, 4)


class Figure(Walker):
    voice: str | None = None  # the sound of its cry, if that is not named for its model

    def __init__(self, spawn: Event, board_middle: Array) -> None:
        super().__init__(spawn, board_middle)
        self.bulk = 0.9 if self.is_vehicle else 0.5 if self.is_team else 0.7
        self.in_the_way_for = math.inf if self.is_vehicle else DYING
        self.state = Steps("")  # routed, webbed or poisoned
        self.trodden = math.inf  # when something first goes over its remains
        self.web = Steps[Array | None](None)  # the sprites of one that holds it
        self.falls: list[tuple[float, float]] = []  # when it fell to bones, and when it was whole
        self.comes_apart = self.is_vehicle or "die" not in self.model.actions  # flesh would stretch, so it lies down
        self.floor = SQUARE / 2 * math.sqrt(len(self.squares))  # the radius of its squares, near enough
        self.soulfire = linear(spawn["color"]) * 1.9 if spawn["color"] else SOULFIRE
        self.full_shield: int = spawn.get("shields", [0])[0]
        self.shield, self.armor, self.data = Gauge(self.full_shield), Gauge(spawn.get("armor", 0)), Gauge(0)
        self.shield_hits: list[tuple[float, Array]] = []  # when, and from where
        self.lashes: list[tuple[float, Array]] = []  # when its tail cracks, and at what
        self.swings = Gauge(spawn.get("tail", 0))  # left this round
        self._heaps: dict[float, Heap] = {}
        self.spotlit: list[float] = []  # in rising order

    # What it is told to do

    def walk(self, start: float, end: float, event: Event, gait: str) -> tuple[Array, Array]:
        self.web.set(start, None)
        return super().walk(start, end, event, gait)

    def die(self, t: float) -> None:
        self.died = t
        self.health.set(t, 0)
        if self.carrier.at(t):
            self.gone = t + 0.15  # in its transport's fireball
        elif not self.is_vehicle:
            self.gone = t + LYING + SINKING

    def lie_low(self, t: float) -> None:
        self.health.set(t, 0)
        self.state.set(t, "")
        self.web.set(t, None)
        self.falls.append((t, math.inf))

    def get_up(self, t: float) -> None:
        self.health.set(t, self.full_health)
        self.armor.set(t, self.spawn.get("armor", 0))
        self.falls[-1] = self.falls[-1][0], t

    def tread_on(self, t: float) -> None:
        """A wreck is flattened by what comes after, and a body sinks out of its way."""
        self.trodden = min(self.trodden, max(t, self.died + DYING))
        if not self.is_vehicle:
            self.gone = min(self.gone, self.trodden + 0.5)

    # How it is

    def is_down(self, t: float) -> bool:
        """Whether it lies as bones."""
        return bool(self.falls) and any(fell <= t < whole for fell, whole in self.falls)

    def remains(self, t: float) -> tuple[Array, Array]:
        """The middle and half-size of its heap, or of its body on the street."""
        return self.place(t) + UP * 0.25 * self.floor, vector((1, 1, 0.4)) * self.floor

    def wholeness(self, t: float) -> float:
        if not self.falls:
            return 1
        return 1 - sum(ease(t - fell, 0, 0.25) * ease(whole - t, 0, 0.7) for fell, whole in self.falls)

    @cached_property
    def shield_radii(self) -> Array:
        """Of a dome that stands on the street."""
        return vector((*(1.3 * self.half[:2] + 0.3 * self.radius), 1.35 * (self.middle[2] + self.half[2]) + 0.5))

    def on_shield(self, t: float, toward: Array) -> Array:
        turned = rotation(self.path.at(t)[3])
        line = normalized(normalized((toward - self.place(t)) * (1, 1, 0)) + 0.5 * UP) @ turned
        return vector(self.place(t) + turned @ (normalized(line / self.shield_radii) * self.shield_radii))

    # How it looks

    def bones(self, t: float) -> Array:
        """A heap is made from the poses at its two ends, which stay as they were."""
        last = [(self.died, math.inf)] if "die" not in self.model.actions else []
        for fell, whole in (*self.falls, *last) if self.comes_apart else ():
            if fell <= t < whole:
                if fell not in self._heaps:
                    seed = self.unit + 100 * len([each for each, _ in self.falls if each < fell])
                    self._heaps[fell] = Heap(self.model_name, self.scale, self.place(fell), 1.1 * self.floor, seed)
                if t > whole - GATHERING:
                    return self._heaps[fell].gathered(super().bones(whole), whole - t)
                bones = self._heaps[fell].fallen(super().bones(fell - 1e-3), t - fell)
                bones[:, 2] *= 1 - 0.98 * self._sunk(t)
                return bones
        return super().bones(t)

    def _sunk(self, t: float) -> float:
        if t <= self.died or self.is_vehicle:
            return 0
        return ease(t, self.gone - min(SINKING, self.gone - self.died - DYING), self.gone)

    def frame(self, t: float) -> Array:
        frame = super().frame(t)
        if self.hover:
            frame[2, 3] += self.hover
        if t > self.died:
            if self.is_vehicle:
                frame[2, :3] *= 1 - 0.68 * ease(t - self.trodden, 0, 0.3)
            else:
                sunk = self._sunk(t)
                frame[2] = (frame[2] - (0, 0, 0, 0.3 * sunk)) * (1 - sunk * 0.98)
        elif t > self.gone - 0.35:  # it has fled into its own dust
            frame[:3, :3] *= ease(self.gone - t, 0, 0.35)
        return frame

    def pose(self, t: float) -> Array:
        if t >= self.died:
            pose = self.model.pose("die", (t - self.died) / DYING)
            if t < self.died + 0.25:
                pose = blend(super().pose(self.died), pose, (t - self.died) / 0.25)
        elif self.is_down(t):
            down = next(min(t - fell, whole - t) for fell, whole in self.falls if fell <= t < whole)
            pose = self.model.pose("die", down / DYING)
        else:
            pose = super().pose(t)
        if self._turret is not None and (yaw := float(self.turret.at(t)[0])):
            bones, pivot = self._turret
            x, y, _, _ = pose[bones[0]].dot(pivot).tolist()
            pose[bones] = _swivel(yaw, x, y) @ pose.take(bones, axis=0)
        return pose

    @cached_property
    def _turret(self) -> tuple[Array, Array] | None:
        """Its bones, and the point that it turns about."""
        bones = self.model.groups.get("turret")
        return None if bones is None else (bones, np.append(self.model.pivots[bones[0]], 1).astype(np.float32))

    def glows(self, t: float, bones: Array) -> list[Array]:
        glows, whole = [], self.wholeness(t)
        if (web := self.web.at(t)) is not None and t <= self.died + DYING:
            web[:, BIRTH] = t
            glows.append(web)
        if "tail" in self.spawn and not tail.has_its_own(self) and t < self.died + DYING:
            glows += tail.tail_of_light(self, t, whole * (1 - ease(t - self.died, 0, DYING)))
        if whole < 1:
            glows.append(self._wisps(t, 1 - whole))
        return glows

    def _wisps(self, t: float, brightness: float) -> Array:
        """Its fire winds up from the bones, so that nobody takes them for dead."""
        numbers = np.arange(WISPS)
        rise, angles = (0.35 * t + numbers / WISPS) % 1, 2.4 * numbers + 1.1 * t
        around = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]) * (1 - 0.6 * rise[:, None])
        places = self.place(t) + (around + np.outer(0.1 + rise, UP)) * self.floor
        return glow(t, places, 0.3 + 0.06 * self.floor, np.outer(np.sin(np.pi * rise) * brightness, self.soulfire))

    def condition(self, t: float) -> Condition:
        harm, dead = 1 - self.health.at(t) / self.full_health, ease(t - self.died, 0, 0.8)
        whole = self.wholeness(t)
        harm, life = harm * whole, (1 - dead) * (0.4 + 0.6 * whole)
        if self.is_vehicle:
            return Condition(life, max(0.35 * harm, 0.85 * dead), self.flash(t), 0.5 * dead)
        veil = whole * (1 - ease(t - self.died, 0, 0.2)) if self.comes_apart else 1
        return Condition(life, 0.3 * harm, self.flash(t), veil=veil)

    def facts(self, t: float) -> dict[str, str]:
        spawn, carrier = self.spawn, self.carrier.at(t)
        card = {"Armor class": spawn["ac"], "Speed": spawn["speed"], "Level": spawn["level"], "Points": spawn["cost"]}
        gauges = {
            "Shield": (self.shield, self.full_shield),
            "Armor": (self.armor, spawn.get("armor")),
            "Tail swings": (self.swings, spawn.get("tail")),
            "Data on it": (self.data, spawn.get("data_required")),
        }
        card |= {name: f"{gauge.at(t):.0f} of {full}" for name, (gauge, full) in gauges.items() if full}
        card |= {"Labs": spawn["labs"]} if "labs" in spawn else {}
        doing = self.state.at(t) or (f"aboard the {carrier.name}" if carrier else "fighting")
        state = "destroyed" if t >= self.died else "re-forming" if self.is_down(t) else doing
        return super().facts(t) | {name: str(value) for name, value in card.items()} | {"State": state}
