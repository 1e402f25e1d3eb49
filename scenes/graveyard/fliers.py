"""The actors of a space battle: ships, and the weapons that seek them."""

import math
from collections import Counter

import numpy as np

from ...ecs.events import Event
from ...models.sprites import Shape
from ...models.vectors import Array, carried, ease, smoothstep, spin, transform, vector
from ..effects.store import glow
from ..timeline.actor import Actor, Condition, socket_points
from ..timeline.scattering import Pieces, Scattering
from ..timeline.tracks import Gauge, Steps

ENGINE, SOULFIRE = vector((0.16, 0.55, 2.0)), vector((0.1, 1.9, 0.95))
BREAKS_UP_AFTER = 0.7  # seconds of explosions


class Flier(Actor):
    """Any card may carry any defense, so every actor in space keeps all the gauges."""

    def __init__(self, spawn: Event, born: float) -> None:
        super().__init__(spawn, born, "drone" if "launcher" in spawn else "cruiser")
        self.shields = Steps(tuple(spawn.get("shields", ())))
        self.shield_hits: list[tuple[float, int, float]] = []  # when, which facing, and the share of it left
        self.armor, self.data = Gauge(spawn.get("armor", 0)), Gauge(0)
        self.speed = Gauge(spawn.get("speed", 32))
        self.pieces = Pieces(self.model.pivots, self.unit % 1000)
        self.scatterings: list[Scattering] = []

    def facts(self, t: float) -> dict[str, str]:
        facts = super().facts(t) | {"Speed": f"{self.speed.at(t):.0f}"}
        if self.shields.last:
            facts["Shields"] = "  ".join(map(str, self.shields.at(t)))
        for name, gauge, key in (("Armor", self.armor, "armor"), ("Data", self.data, "data_required")):
            if key in self.spawn:
                facts[name] = f"{gauge.at(t):.0f} of {self.spawn[key]}"
        for kind, count in Counter[str](self.spawn.get("weapons", ())).items():
            facts[kind.replace("ph-", "phaser ").replace("-", " ").capitalize()] = f"{count} fitted"
        return facts | {"State": "destroyed" if t >= self.died else "re-forming" if self.scattering(t) else "fighting"}

    def scattering(self, t: float) -> Scattering | None:
        return next((each for each in self.scatterings if each.burst <= t < each.whole), None)

    def bones(self, t: float) -> Array:
        bones, scattering = super().bones(t), self.scattering(t)
        return scattering.apply(self.pieces, bones, t) if scattering else bones


class Craft(Flier):
    """A ship, shuttle, probe or drone."""

    def bones(self, t: float) -> Array:
        bones = super().bones(t) if t < self.died + BREAKS_UP_AFTER else self._wreckage(t)
        plates = self.model.groups.get("armor", ())
        if len(plates) and self.spawn.get("armor"):
            for plate, lost in zip(plates, self._plates_lost(len(plates)), strict=True):
                if t > lost:
                    bones[plate] = self._adrift(plate, lost, t - lost)
        return bones

    def _plates_lost(self, count: int) -> list[float]:
        left = [math.ceil(count * boxes / self.spawn["armor"]) for boxes in self.armor.values]
        order = [5 * plate % count if count % 5 else plate for plate in range(count)]  # not row by row
        return [next((t for t, n in zip(self.armor.times, left, strict=True) if n <= at), math.inf) for at in order]

    def _adrift(self, plate: int, lost: float, age: float) -> Array:
        if age > 4:
            return transform(np.zeros((3, 3)), self.place(lost + age))
        frame, pivot = self.frame(lost), self.model.pivots[plate]
        away = frame[:3, :3] @ (np.sign(pivot[0]) * 6, -2, 3) + 0.7 * self.velocity(lost)
        turn = spin(self.pieces.axes[plate], 4 * age) * ease(4 - age)
        return vector(transform(turn, away * age, about=carried(frame, pivot)) @ frame)

    def _wreckage(self, t: float) -> Array:
        """Each section tumbles away with all that is fixed to it."""
        broke, pivots = self.died + BREAKS_UP_AFTER, self.model.pivots
        sections = self.model.groups.get("sections", np.zeros(1, int))
        own = sections[np.linalg.norm(pivots[:, None] - pivots[sections], axis=-1).argmin(axis=1)]
        flown = 1 - math.exp(-1.1 * (t - broke)) + 0.1 * (t - broke)
        turns = spin(self.pieces.axes[own], self.pieces.spins[own] * flown * 0.7)
        apart = transform(turns, (0.3 * pivots[own] + 3.5 * self.pieces.outward[own]) * flown, about=pivots[own])
        return vector(self.frame(t) @ apart)

    def condition(self, t: float) -> Condition:
        harm, dead = 1 - self.health.eased(t) / self.full_health, ease(t - self.died, 0.3, 1.2)
        return Condition(1 - dead, max(0.55 * harm, 0.8 * dead), self.flash(t), max(harm - 0.35, 0.7 * dead))

    def glows(self, t: float, bones: Array) -> list[Array]:
        if t > self.died or "engine" not in self.model.sockets or self.scattering(t):
            return []
        nozzles = socket_points(self.model, "engine", bones)
        thrust = (0.25 + self.speed.eased(t, 1.5) / 20) * (1 + 0.06 * math.sin(31 * t))
        widths = np.where(np.arange(len(nozzles)), 0.55, 1) * min(0.12 * self.radius + 0.35, 1.5 * self.scale)
        aft = -bones[0, :3, 1] * widths[:, None] * 9 * thrust / self.scale
        return [
            glow(t, nozzles + 0.75 * aft, widths, ENGINE, Shape.STREAK, span=-1.15 * aft),
            glow(t, nozzles, 2.3 * widths, ENGINE * 0.3),
        ]


class Torpedo(Flier):
    """A ball of plasma."""

    def pose(self, t: float) -> Array:
        return transform(np.eye(3) * smoothstep(t - self.born, 0, 0.3))[None]

    def glows(self, t: float, bones: Array) -> list[Array]:
        size = 6.5 * self.scale * ease(t - self.born, 0, 0.3) * (1 + 0.1 * math.sin(23 * t))
        return [glow(t, bones[0, :3, 3], size, SOULFIRE * 0.6)]

    def lights(self, t: float, bones: Array) -> list[Array]:
        return [vector((*bones[0, :3, 3], 15, *SOULFIRE * 0.7 * ease(t - self.born, 0, 0.3)))]
