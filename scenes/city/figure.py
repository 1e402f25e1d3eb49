"""A `Figure` is the actor for a unit in the streets. It is hurt, falls, lies where it fell and may rise again."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Self

import numpy as np

from matinee.ecs.hooks import Hook
from matinee.models.army.civilians import LIVERIES
from matinee.models.geometry.vectors import UP, Array, ease, normalized, rotation, vector
from matinee.models.paint import linear
from matinee.scenes.effects.store import BIRTH, glow
from matinee.scenes.timeline.actor import Condition, blend
from matinee.scenes.timeline.tracks import Gauge, Steps
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.rounds.set_up import CitySpawnEvent

from .flinging import course, in_flight
from .grounded import RISE, Grounded
from .heap import GATHERING, Heap
from .walker import Steering

DYING = 1.4  # A figure takes this many seconds to fall.
LYING = 7.0  # Its body lies for this many seconds, and then sinks into the street.
SINKING = 2.0
GOING_UNDER = 6.0  # A body is out of sight under water after this many seconds.
SOULFIRE = vector((0.2, 2.2, 1.5))
WISPS = 14
CAVED_IN = 0.55  # A crushed vehicle keeps this share of its height.
FLATTENED = 0.25  # A wreck that has been driven over is this many metres high.


def _swivel(yaw: float, x: float, y: float) -> Array:
    """Make a turn about the upright through a point. `transform` takes ten times as long to do so."""
    cos, sin = math.cos(math.radians(yaw)), math.sin(math.radians(yaw))
    rows = cos, -sin, 0, x - cos * x + sin * y, sin, cos, 0, y - sin * x - cos * y, 0, 0, 1, 0, 0, 0, 0, 1
    return np.array(rows, np.float32).reshape(4, 4)


class Figure(Grounded):
    voice: str | None = None  # This names the sound of its cry, if that is not named for its model.

    def __init__(self, spawn: CitySpawnEvent, board_middle: Array) -> None:
        super().__init__(spawn, board_middle)
        self.bulk = 0.9 if self.is_vehicle else 0.5 if self.is_team else 0.7
        self.falls_for = math.inf if self.is_vehicle else DYING
        self.state = Steps("")  # It may be routed, webbed or poisoned.
        self.crushed = math.inf  # The blow that kills a vehicle at this time also caves it in.
        self.trodden = math.inf  # Something first moves over its remains at this time.
        self.wades = False  # It is in the water at some time.
        self.sinks = False  # It dies in the water, and goes under.
        self.web = Steps[Array | None](None)  # These are the sprites of a web that holds it.
        self.falls: list[tuple[float, float]] = []  # Each pair says when it fell to bones and when it was whole.
        # Flesh would stretch if it came apart, so it lies down instead.
        self.comes_apart = self.is_vehicle or "die" not in self.model.actions
        self.flung: Array | None = None  # Its men are thrown this far as they die.
        self.soulfire = linear(spawn["color"]) * 1.9 if spawn["color"] else SOULFIRE
        self.full_shield: int = spawn.get("shields", [0])[0]
        self.shield, self.armor, self.data = Gauge(self.full_shield), Gauge(spawn.get("armor", 0)), Gauge(0)
        self.shield_hits: list[tuple[float, Array]] = []  # Each pair says when it was hit, and from where.
        self.lashes: list[tuple[float, Array]] = []  # Each pair says when its tail cracks, and at what.
        self.swings = Gauge(spawn.get("tail", 0))  # Its tail has this many swings left in the round.
        self._heaps: dict[float, Heap] = {}
        self.tagged_at: list[float] = []  # Its name tag comes up at these times, which are sorted.

    # Clips call these methods.

    def walk(
        self, start: float, end: float, event: CityMoveEvent, gait: str, traffic: Steering[Self]
    ) -> tuple[Array, Array]:
        self.web.set(start, None)
        return super().walk(start, end, event, gait, traffic)

    def die(self, t: float) -> None:
        self.died = t
        self.health.set(t, 0)
        if self.carrier.at(t):
            self.gone = t + 0.15  # It vanishes in its transport's fireball.
        elif not self.is_vehicle:
            self.gone = t + LYING + SINKING

    def fall_to_bones(self, t: float) -> None:
        self.health.set(t, 0)
        self.state.set(t, "")
        self.web.set(t, None)
        self.falls.append((t, math.inf))

    def get_up(self, t: float) -> None:
        self.health.set(t, self.full_health)
        self.armor.set(t, self.spawn.get("armor", 0))
        self.falls = [(fell, min(whole, t)) for fell, whole in self.falls]

    def tread_on(self, t: float) -> None:
        """A wreck is flattened by whatever moves over it, and a body sinks out of the way."""
        self.trodden = min(self.trodden, max(t, self.died + DYING))
        if not self.is_vehicle:
            self.gone = min(self.gone, self.trodden + 0.5)

    # These methods give its state at a time.

    def stands(self, times: Array) -> Array:
        """Tell at which times it takes up room on the street, alive or dead."""
        stands = times < min(self.gone, self.trodden)
        if self.is_latecomer:
            stands &= times >= self.born
        if len(self.carrier.times) > 1:
            afoot = np.array([carrier is None for carrier in self.carrier.values])
            stands &= afoot[np.searchsorted(self.carrier.times, times, side="right") - 1]
        return stands

    def boxes(self, times: Array) -> tuple[Array, Array]:
        """The box follows men who are sent flying, and a swimmer down into the water, so that a camera does too."""
        middles, yaws = super().boxes(times)
        if self.wades:
            middles[:, 2] += self.stance.over(times)[:, RISE]
        if self.flung is not None:
            middles += course(self.flung, times - self.died)
        return middles, yaws

    def is_down(self, t: float) -> bool:
        """Tell whether it lies as bones."""
        return bool(self.falls) and any(fell <= t < whole for fell, whole in self.falls)

    def remains(self, t: float) -> tuple[Array, Array]:
        """Return the middle and half-size of its heap, or of its body on the street."""
        return self.place(t) + UP * 0.25 * self.floor, vector((1, 1, 0.4)) * self.floor

    def wholeness(self, t: float) -> float:
        if not self.falls:
            return 1
        return 1 - sum(ease(t - fell, 0, 0.25) * ease(whole - t, 0, 0.7) for fell, whole in self.falls)

    @cached_property
    def shield_radii(self) -> Array:
        """Its shield is a dome that stands on the street."""
        return vector((*(1.3 * self.half[:2] + 0.3 * self.radius), 1.35 * self.top + 0.5))

    def on_shield(self, t: float, toward: Array) -> Array:
        turned = rotation(self.path.at(t)[3])
        line = normalized(normalized((toward - self.place(t)) * (1, 1, 0)) + 0.5 * UP) @ turned
        return vector(self.place(t) + turned @ (normalized(line / self.shield_radii) * self.shield_radii))

    # These methods give its look at a time.

    @property
    def livery(self) -> str | None:
        return super().livery or (LIVERIES[self.unit % len(LIVERIES)] if self.model_name == "civilians" else None)

    def bones(self, t: float) -> Array:
        """A heap is animated from the pose in which the figure fell to the one in which it is whole again."""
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
        if self.flung is not None and t > self.died:
            return in_flight(self.model, super().bones(t), self.flung, t - self.died)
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
            if self.sinks:
                frame[2, 3] -= (self.top + self.hover + 2) * ease(t - self.died, 0.3, GOING_UNDER)
            elif self.is_vehicle:
                caved_in = 1 - (1 - CAVED_IN) * ease(t - self.crushed, 0, 0.2)
                frame[2] *= caved_in + (FLATTENED / self.top - caved_in) * ease(t - self.trodden, 0, 0.2)
            else:
                sunk = self._sunk(t)
                frame[2] = (frame[2] - (0, 0, 0, 0.3 * sunk)) * (1 - sunk * 0.98)
        elif self.gone - 0.35 < t < self.saved:  # It has fled, and shrinks into its own dust.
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
        """Return the turret's bones and the point that they turn about."""
        bones = self.model.groups.get("turret")
        return None if bones is None else (bones, np.append(self.model.pivots[bones[0]], 1).astype(np.float32))

    def glows(self, t: float, bones: Array) -> list[Array]:
        glows, whole = [], self.wholeness(t)
        if (web := self.web.at(t)) is not None and t <= self.died + DYING:
            web[:, BIRTH] = t
            glows.append(web)
        for draw in GLOWS.values():
            glows += draw(self, t)
        if whole < 1:
            glows.append(self._wisps(t, 1 - whole))
        return glows

    def _wisps(self, t: float, brightness: float) -> Array:
        """Sparks wind up from the bones, to show that the figure will re-form."""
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
        card: dict[str, object] = {
            "Armor class": spawn["ac"],
            "Speed": spawn["speed"],
            "Level": spawn["level"],
            "Points": spawn["cost"],
        }
        gauges = {
            "Shield": (self.shield, self.full_shield),
            "Armor": (self.armor, spawn.get("armor")),
            "Tail swings": (self.swings, spawn.get("tail")),
            "Data on it": (self.data, spawn.get("data_required")),
        }
        card |= {name: f"{gauge.at(t):.0f} of {full}" for name, (gauge, full) in gauges.items() if full}
        card |= {"Labs": spawn["labs"]} if "labs" in spawn else {}
        doing = self.state.at(t) or (f"aboard the {carrier.name}" if carrier else "fighting")
        doing = "safe" if t >= self.saved else doing
        state = "destroyed" if t >= self.died else "re-forming" if self.is_down(t) else doing
        return super().facts(t) | {name: str(value) for name, value in card.items()} | {"State": state}


GLOWS = Hook[Callable[[Figure, float], list[Array]]]()  # A rule returns the sprites that ride on a figure at a time.
