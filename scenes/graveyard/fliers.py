"""The actors of a space battle: what they all have, and the ships and craft."""

import math
from collections import Counter

import numpy as np

from ...ecs.events import COMBATANTS, Event
from ...models.sprites import Shape
from ...models.vectors import Array, carried, ease, pulse, rotation, spin, transform, vector
from ..effects.store import glow
from ..timeline.actor import Actor, Condition, blend, socket_points
from ..timeline.scattering import Pieces, Scattering
from ..timeline.tracks import Gauge, Steps
from .spells import Spells

ENGINE, SOULFIRE = vector((0.16, 0.55, 2.0)), vector((0.1, 1.9, 0.95))
BREAKS_UP_AFTER = 0.7  # seconds of explosions
LANDING, THAWING = 0.9, 0.5  # seconds
FOLDING, UNFOLDING = (-0.4, -0.04), (0.14, 0.55)  # seconds from a displacement
STAND_INS = {"ship": "cruiser", "monster": "cruiser", "craft": "shuttle", "weasel": "shuttle", "mine": "mine"}


def extra(unit: int, owner: Actor, name: str, model: str, scale: float = 1) -> Event:
    """A spawn for an actor that is no unit in the rules."""
    return {
        "unit": unit,
        "role": "prop",
        "name": name,
        "side": owner.side,
        "scale": scale,
        "model": model,
        "color": None,
    }


class Flier(Actor):
    """Any card may carry any defense, so every actor in space keeps all the gauges."""

    def __init__(self, spawn: Event, born: float) -> None:
        super().__init__(spawn, born, STAND_INS.get(spawn["role"], "drone"))
        self.role: str = spawn["role"]
        self.is_unit = self.role in COMBATANTS
        self.story: list[Event] = []  # its own events,
        self.shown: list[float] = []  # and when each is seen
        self.fire = SOULFIRE
        self.aboard, self.towed, self.trapped, self.frozen, self.routing = (Spells() for _ in range(5))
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
        return facts | {"State": self.plight(t) or "fighting"}

    def plight(self, t: float) -> str | None:
        """What keeps it from the fight."""
        plights = {
            "destroyed": t >= self.died,
            "in stasis": self.frozen.at(t),
            "re-forming": self.scattering(t),
            "in the web": self.trapped.at(t),
            "routing": self.routing.at(t),
            "in tow": self.towed.at(t),
        }
        return next((words for words, holds in plights.items() if holds), None)

    @property
    def fell(self) -> bool:
        """Whether the log so far leaves it destroyed."""
        return next((e["type"] for e in self.story[::-1] if e["type"] in ("destroyed", "reforming")), "") == "destroyed"

    def present(self, t: float) -> bool:
        stowed = self.aboard.at(t)
        return super().present(t) and not (stowed and t > stowed.start + LANDING)

    def scattering(self, t: float) -> Scattering | None:
        return next((each for each in self.scatterings if each.burst <= t < each.whole), None)

    def bones(self, t: float) -> Array:
        for spell in self.frozen.around(t, THAWING):
            stopped = self.free_bones(spell.start)
            return stopped if t <= spell.end else blend(stopped, self.free_bones(t), ease(t - spell.end, 0, THAWING))
        return self.free_bones(t)

    def free_bones(self, t: float) -> Array:
        """As they would be if time did not stand still for it."""
        bones, scattering = super().bones(t), self.scattering(t)
        bones = scattering.apply(self.pieces, bones, t) if scattering else bones
        if (warp := self._warp(t)) is not None:
            return vector(transform(warp, about=self.place(t)) @ bones)
        return bones

    def _warp(self, t: float) -> Array | None:
        """Displacement wrings it to a thread, a web makes it thrash, and it dwindles into a bay."""
        for leap in self.leaps:
            if FOLDING[0] < t - leap < UNFOLDING[1]:
                whole = 1 - ease(t - leap, *FOLDING) + ease(t - leap, *UNFOLDING)
                tall = whole + 1.8 * pulse(whole, 0, 0.3, 1)
                return vector(rotation(170 * (1 - whole) ** 2 * np.sign(t - leap)) * (whole**2, whole**2, tall))
        if grip := self.trapped.share(t, 0.3, 0.4) * (t < self.died and not self.scattering(t)):
            return rotation(*grip * vector((9 * math.sin(4.3 * t), 7 * math.sin(5.9 * t), 15 * math.sin(3.1 * t))))
        if inside := self.aboard.share(t, LANDING, 0.4):
            return np.eye(3) * (1 - 0.75 * inside**3)
        return None


class Craft(Flier):
    """A ship, shuttle, probe or drone."""

    def free_bones(self, t: float) -> Array:
        bones = super().free_bones(t) if t < self.died + BREAKS_UP_AFTER else self._wreckage(t)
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
        if t > self.died or "engine" not in self.model.sockets or self.scattering(t) or self.frozen.at(t):
            return []
        nozzles = socket_points(self.model, "engine", bones)
        thrust = (0.25 + self.speed.eased(t, 1.5) / 20) * (1 + 0.06 * math.sin(31 * t))
        widths = np.where(np.arange(len(nozzles)), 0.55, 1) * min(0.12 * self.radius + 0.35, 1.5 * self.scale)
        aft = -bones[0, :3, 1] * widths[:, None] * 9 * thrust / self.scale
        return [
            glow(t, nozzles + 0.75 * aft, widths, ENGINE, Shape.STREAK, span=-1.15 * aft),
            glow(t, nozzles, 2.3 * widths, ENGINE * 0.3),
        ]
