"""Every actor in space is a `Flier`. Ships and craft are a `Craft`."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from matinee.ecs.events import Event
from matinee.ecs.hooks import Hook
from matinee.models.geometry.vectors import Array, carried, ease, normalized, spin, transform, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects.store import glow
from matinee.scenes.timeline.actor import Actor, Condition, blend, socket_points
from matinee.scenes.timeline.scattering import Pieces, Scattering
from matinee.scenes.timeline.tracks import Gauge, Steps
from matinee.systems.space.events import SpaceAttackEvent, SpaceSpawnEvent
from matinee.systems.spawning import COMBATANTS

from .harm import Harm, Reinforcement
from .hull_damage import HullDamage
from .intervals import Intervals

ENGINE = vector((0.16, 0.55, 2.0))
SOULFIRE = vector((0.1, 1.9, 0.95))
BREAKS_UP_AFTER = 0.7  # A ship explodes for this many seconds before it breaks up.
COOLS_FOR = 7.0  # A husk's fires take this many seconds to go out.
ADRIFT_FOR = 6.0  # A lost part tumbles away for this many seconds.
KNOCK_SECONDS = 2.6
KNOCK_ROLL = 0.75  # The hardest blow rolls a ship by about half as many radians.
KNOCK_SHOVE = 0.42  # It shoves it by about half this share of its radius.
LANDING = 0.9  # A craft takes this many seconds to enter a bay.
THAWING = 0.5  # A frozen actor takes this many seconds to catch up.
STAND_INS = {
    "ship": "cruiser",
    "monster": "cruiser",
    "craft": "shuttle",
    "weasel": "shuttle",
    "mine": "mine",
    "plasma": "plasma",
}


class Waypoint(NamedTuple):
    """The log gives a unit this hex and heading from this impulse on."""

    how: Literal["start", "move", "turn", "leap"]  # A leap takes no time, and crosses no hexes.
    tick: int
    time: float  # It is 0 during set-up.
    at: Sequence[int]
    heading: int


class Knock(NamedTuple):
    time: float
    push: Array  # This is the blow's direction, in the ship's own axes.
    force: float  # It is 1 for a claw.


def prop_spawn(unit: int, owner: "Flier", name: str, model: str, scale: float = 1) -> SpaceSpawnEvent:
    """Make up a spawn for an actor that is not in the rules. Its `unit` must be negative."""
    return SpaceSpawnEvent(
        type="spawn",
        turn=0,
        unit=unit,
        kind=model,
        role="craft",
        name=name,
        side=owner.side,
        scale=scale,
        model=model,
        color=None,
        at=owner.spawn["at"],
        heading=0,
    )


class Flier(Actor):
    """Any card may carry any defense, so every actor in space keeps all the gauges."""

    spawn: SpaceSpawnEvent
    fixed_height: float | None = None  # An actor that never moves floats this high, clear of every ship's deck.

    def __init__(self, spawn: SpaceSpawnEvent, born: float) -> None:
        super().__init__(spawn, born, STAND_INS.get(spawn["role"], "drone"), weapons=len(spawn.get("weapons", ())))
        self.role = spawn["role"] if spawn["unit"] >= 0 else "prop"
        self.is_unit = self.role in COMBATANTS
        self.waypoints: list[Waypoint] = []
        self.attacks: list[tuple[SpaceAttackEvent, float]] = []  # Each comes with the time at which it is seen.
        self.fate: Event | None = None  # This is the event that ends a seeker.
        self.fell = False  # This is true while the log so far leaves it destroyed.
        self.logged_speed = spawn.get("speed", 0)
        self.fire = SOULFIRE
        self.aboard, self.towed, self.trapped, self.frozen, self.routing = (Intervals() for _ in range(5))
        self.shields = Steps(tuple(spawn.get("shields", ())))
        self.shield_hits: list[tuple[float, int, float]] = []  # Each says when, which facing, and the share of it left.
        self.reinforcement, self.shields_have_power = Steps(Reinforcement()), True
        self.harms: list[Harm] = []
        self.armor, self.data = Gauge(spawn.get("armor", 0)), Gauge(0)
        self.speed = Gauge(spawn.get("speed", 32))
        self.pieces = Pieces(self.model.pivots, self.unit % 1000)
        self.scatterings: list[Scattering] = []

    def facts(self, t: float) -> dict[str, str]:
        facts = super().facts(t) | {"Speed": f"{self.speed.at(t):.0f}"}
        if self.shields.last:
            facts["Shields"] = "  ".join(map(str, self.shields.at(t)))
        gauges = {"Armor": (self.armor, self.spawn.get("armor")), "Data": (self.data, self.spawn.get("data_required"))}
        facts |= {name: f"{gauge.at(t):.0f} of {full}" for name, (gauge, full) in gauges.items() if full is not None}
        for kind, count in Counter[str](self.spawn.get("weapons", ())).items():
            facts[kind.replace("ph-", "phaser ").replace("-", " ").capitalize()] = f"{count} fitted"
        return facts | {"State": self.status(t) or "fighting"}

    def status(self, t: float) -> str | None:
        """Name what keeps it from the fight."""
        if t >= self.died:
            return "destroyed"
        if self.scattering(t) and not self.frozen.at(t):
            return "re-forming"
        intervals = (state.at(t) for state in (self.frozen, self.trapped, self.routing, self.towed))
        return next((interval.status for interval in intervals if interval), None)

    def present(self, t: float) -> bool:
        stowed = self.aboard.at(t)
        return super().present(t) and not (stowed and t > stowed.start + LANDING)

    def scattering(self, t: float) -> Scattering | None:
        return next((each for each in self.scatterings if each.burst <= t < each.whole), None)

    def bones(self, t: float) -> Array:
        for interval in self.frozen.around(t, THAWING):
            stopped = self.free_bones(interval.start)
            return (
                stopped if t <= interval.end else blend(stopped, self.free_bones(t), ease(t - interval.end, 0, THAWING))
            )
        return self.free_bones(t)

    def free_bones(self, t: float) -> Array:
        """Return the bones as they would be if it were not frozen."""
        bones, scattering = super().bones(t), self.scattering(t)
        bones = scattering.apply(self.pieces, bones, t) if scattering else bones
        if (warp := self._warp(t)) is not None:
            return vector(transform(warp, about=self.place(t)) @ bones)
        return bones

    def _warp(self, t: float) -> Array | None:
        """Return the matrix by which a rule distorts it, or by which it shrinks into a bay."""
        for warp in WARPS.values():
            if (matrix := warp(self, t)) is not None:
                return matrix
        if inside := self.aboard.share(t, LANDING, 0.4):
            return np.eye(3) * (1 - 0.75 * inside**3)
        return None


WARPS = Hook[Callable[[Flier, float], Array | None]]()  # A rule returns a 3x3 matrix to distort an actor at a time.


class Craft(Flier):
    """This is a ship, shuttle, probe or drone."""

    def __init__(self, spawn: SpaceSpawnEvent, born: float) -> None:
        super().__init__(spawn, born)
        self.hull = HullDamage(self.model)
        self.knocks: list[Knock] = []

    def frame(self, t: float) -> Array:
        """A blow shoves a ship off its path and rolls it, and it rights itself slowly."""
        frame = super().frame(t)
        for when, push, force in self.knocks:
            if 0 < (age := t - when) < KNOCK_SECONDS:
                swing = force * math.exp(-2.2 * age) * math.sin(4.2 * age) * ease(KNOCK_SECONDS - age)
                roll = spin((-0.4 * push[1], math.copysign(1, push[0]), 0), KNOCK_ROLL * swing)
                frame = frame @ transform(roll, push * swing * KNOCK_SHOVE * self.radius / self.scale)
        return frame

    def free_bones(self, t: float) -> Array:
        bones = super().free_bones(t) if t < self.died + BREAKS_UP_AFTER else self._husk(t)
        losses, plates = self.hull.lost(t), self.model.groups.get("armor", ())
        if len(plates) and self.spawn.get("armor"):
            losses |= dict(zip(plates, self._plates_lost(len(plates)), strict=True))
        for bone, lost in losses.items():
            if t > lost:
                bones[bone] = self._adrift(bone, lost, t - lost)
        return bones

    def _plates_lost(self, count: int) -> list[float]:
        left = [math.ceil(count * boxes / self.spawn["armor"]) for boxes in self.armor.values]
        # Plates are lost here and there, not row by row.
        order = [5 * plate % count if count % 5 else plate for plate in range(count)]
        return [next((t for t, n in zip(self.armor.times, left, strict=True) if n <= at), math.inf) for at in order]

    def _adrift(self, bone: int, lost: float, age: float) -> Array:
        if age > ADRIFT_FOR:
            return self._vanished(lost + age)
        frame, pivot = self.frame(lost), self.model.pivots[bone]
        away = frame[:3, :3] @ (normalized(pivot * (1, 0, 1)) * 4 + (0, -1, 1)) + 0.8 * self.velocity(lost)
        turn = spin(self.pieces.axes[bone], 2.2 * age) * ease(ADRIFT_FOR - age)
        return vector(transform(turn, away * age, about=carried(frame, pivot)) @ frame)

    def _vanished(self, t: float) -> Array:
        matrix = np.zeros((4, 4))
        matrix[:, 3] = *self.place(t), 1
        return matrix

    def _husk(self, t: float) -> Array:
        """Its back breaks amidships. The halves sag apart, and tumble slowly together."""
        age, pivots = t - self.died - BREAKS_UP_AFTER, self.model.pivots
        sections = self.model.groups.get("sections", np.zeros(1, int))
        own = sections[np.linalg.norm(pivots[:, None] - pivots[sections], axis=-1).argmin(axis=1)]
        end, parted = np.where(pivots[own, 1] > 0, 1, -1), 1 - math.exp(-1.3 * age) + 0.5 * (1 - math.exp(-0.1 * age))
        axes = np.where(end[:, None] > 0, (-1, 0.9, 0.5), (1, -0.3, 0.1))
        gaps = np.outer(end, (0, 0.11 * self.half[1] / self.scale, 0))
        halves = transform(spin(axes, np.where(end > 0, 0.42, 0.2) * parted), gaps * parted)
        return vector(self.frame(t) @ transform(spin((0.3, 1, 0.15), 0.1 * age)) @ halves)

    def harm(self, t: float) -> float:
        return 1 - self.health.eased(t) / self.full_health

    def warmth(self, t: float) -> float:
        """Return the share of their heat that its fires keep, which falls once it is dead."""
        return 1 - ease(t - self.died, 1, COOLS_FOR)

    def power(self, t: float, circuit: int = 0) -> float:
        """Return the share of its power that one circuit has. The worse the harm, the more often that fails."""
        harm = self.harm(t) - 0.15 * (circuit % 3)
        noise = math.sin(9.1 * t + 2 * circuit) * math.sin(23.7 * t + circuit) + math.sin(2.3 * t + 5 * circuit)
        return 0.1 if noise > 2.3 - 2.6 * harm else 1.0

    def condition(self, t: float) -> Condition:
        harm, dead, warmth = self.harm(t), ease(t - self.died, 0.3, 1.2), self.warmth(t)
        lights = (1 - 0.5 * harm) * self.power(t) * (1 - dead)
        return Condition(
            lights, 0.3 * harm + 0.07 * (dead + 1 - warmth), self.flash(t), scars=self.hull.shader_rows(t, warmth)
        )

    def glows(self, t: float, bones: Array) -> list[Array]:
        if t > self.died or "engine" not in self.model.sockets or self.scattering(t) or self.frozen.at(t):
            return []
        nozzles = socket_points(self.model, "engine", bones)
        thrust = (0.25 + self.speed.eased(t, 1.5) / 20) * (1 + 0.06 * math.sin(31 * t))
        widths = np.where(np.arange(len(nozzles)), 0.55, 1) * min(0.12 * self.radius + 0.35, 1.5 * self.scale)
        if self.health.at(t) < self.full_health:
            widths = widths * [self.power(t, 1 + number) for number in range(len(nozzles))]
        aft = -bones[0, :3, 1] * widths[:, None] * 9 * thrust / self.scale
        return [
            glow(t, nozzles + 0.75 * aft, widths, ENGINE, Shape.STREAK, span=-1.15 * aft),
            glow(t, nozzles, 2.3 * widths, ENGINE * 0.3),
        ]
