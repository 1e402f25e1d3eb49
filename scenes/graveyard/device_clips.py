"""Clips for tractor beams, webs, stasis fields and displacers. What lasts is drawn by `apparitions`."""

import math
from functools import cached_property

import numpy as np

from ...ecs.events import Event
from ...models.sprites import Shape
from ...models.vectors import UP, Array, vector
from ..effects import fire, shots
from ..timeline.timeline import Moment
from ..timeline.tracks import Gauge
from .apparitions import ICE
from .clips import Clips
from .fliers import Flier
from .flight import ahead, hex_centre
from .gunfire import mark_on, mount
from .pacing import CHARGING
from .webs import AMBER, DISSOLVING, HALF_HEIGHT, Buoy, Panel

VIOLET = vector((0.85, 0.16, 3.6))


class DeviceClips(Clips):
    @cached_property
    def webs(self) -> dict[int, tuple[Gauge, list[Buoy]]]:
        """By number: its strength, and two buoys for each hex."""
        return {}

    def on_tractor(self, event: Event, t: float) -> None:
        self.fx.sound(t, "tractor", self.actors[event["unit"]].place(t))
        self.moment(t + 0.3, "tractor", event["target"], self.novelty("tractor", 18), event["unit"], lead=0.6)

    def on_tractor_off(self, event: Event, t: float) -> None:
        self.fx.sound(t, "shield-drop", self.actors[event["unit"]].place(t), 0.4)

    def on_web(self, event: Event, t: float) -> None:
        strength, buoys = self.webs.setdefault(event["web"], (Gauge(0), []))
        strength.set(t, event["strength"])
        if not event["hexes"]:
            for buoy in buoys:
                buoy.gone = t + DISSOLVING
        elif "unit" in event:
            spinner, centres = self.actors[event["unit"]], [hex_centre(at) for at in event["hexes"]]
            if fresh := len(centres) > len(buoys) // 2:
                along = centres[-1] - centres[-2] if centres[1:] else ahead(spinner.path.at(t)[3])
                buoys += self._hang(t, spinner, centres[-1], along, strength)
                self.moment(t + 0.7, "web", buoys[-2].unit, self.novelty("web", 24), spinner.unit, lead=0.9)
            panel = min(buoys[::2], key=lambda panel: math.dist(panel.station, spinner.place(t)))
            shots.beam(self.fx, t, 0.6, mount(spinner, "device"), panel.place, 0.4, AMBER)
            self.fx.sound(t, "web-spin", spinner.place(t), 1 if fresh else 0.4)

    def _hang(self, t: float, spinner: Flier, centre: Array, along: Array, strength: Gauge) -> list[Buoy]:
        panel = Panel(self.spare_number(), spinner, t, centre, along, strength)
        foot = Buoy(panel.unit - 1, spinner, t, panel.station - UP * HALF_HEIGHT)
        self.actors |= {panel.unit: panel, foot.unit: foot}
        return [panel, foot]

    def on_trapped(self, event: Event, t: float) -> None:
        captive = self.actors[event["unit"]]
        at = captive.place(t + 0.2)
        fire.flash(self.fx, t, at, 0.3 * captive.radius + 2, AMBER)
        fire.sparks(self.fx, t, at, 10 + captive.radius, 40, AMBER)
        self.fx.light(t, 1.0, at + UP * 8, 26, AMBER * 0.4, hold=1)
        self.fx.sound(t, "web-caught", at)
        if captive.role == "monster":
            self.fx.sound(t + 0.5, "dragon-roar", at)
        panels = (panel for _, buoys in self.webs.values() for panel in buoys[::2] if panel.gone == math.inf)
        panel = min(panels, key=lambda panel: math.dist(panel.station, hex_centre(event["at"])))
        kind, subject, score = ("trapped", captive, 48) if captive.is_unit else ("snagged", panel, 20)
        self._tableau(t + 0.2, kind, subject, score, panel, lead=0.8, hold=1.6)

    def _tableau(
        self, t: float, kind: str, subject: Flier, score: float, seen: Flier, lead: float, hold: float
    ) -> None:
        """A moment that is best with one actor broadside to the camera."""
        face = float(seen.path.at(t)[3]) + 90
        self.timeline.moments.append(
            Moment(t, kind, subject.unit, self.novelty(kind, score), None, lead, hold, face=face)
        )

    def on_freed(self, event: Event, t: float) -> None:
        captive = self.actors[event["unit"]]
        if captive.present(t):
            fire.sparks(self.fx, t, captive.place(t), 14 + captive.radius, 50, AMBER)
            self.fx.sound(t, "web-caught", captive.place(t), 0.5)
            if captive.is_unit:
                self.moment(t, "freed", captive.unit, self.novelty("freed", 20))

    def on_stasis(self, event: Event, t: float) -> None:
        ship, captive = self.actors[event["unit"]], self.actors[event["target"]]
        self._charge(t - CHARGING, ship, ICE)
        shots.beam(self.fx, t - 0.2, 0.6, mount(ship, "device"), captive.place, 1.3, ICE * 1.5)
        fire.flash(self.fx, t, captive.place(t), 0.5 * captive.radius, ICE)
        fire.shockwave(self.fx, t, captive.place(t), 2.4 * captive.radius, ICE * 0.5)
        self.fx.sound(t - CHARGING, "stasis", captive.place(t))
        self.moment(t, "stasis", captive.unit, self.novelty("stasis", 55), ship.unit, lead=1.0, hold=0.6)
        self._tableau(t + 1.3, "frozen", captive, 51, captive, lead=0.7, hold=1.0)

    def on_stasis_off(self, event: Event, t: float) -> None:
        captive, fx = self.actors[event["target"]], self.fx
        outward = fx.scatter(110, 0.7, 1) * (captive.half + 3)
        how = {"velocity": outward * 1.3, "drag": 1.5}
        fx.emit(Shape.CHIP, t, fx.vary(110, 1.1), captive.place(t) + outward, fx.vary(110, 0.9, 0.7), ICE * 0.3, **how)
        fire.flash(fx, t, captive.place(t), 0.35 * captive.radius, ICE)
        fx.sound(t, "stasis-end", captive.place(t))
        self.moment(t, "thaw", captive.unit, self.novelty("thaw", 26))

    def on_displace(self, event: Event, t: float) -> None:
        ship, victim = self.actors[event["unit"]], self.actors[event["target"]]
        self._charge(t - 0.2, ship, VIOLET)
        mark = mark_on(self.fx, victim, ship, t, hit=event["hit"])(t)
        shots.lightning(self.fx, t, ship.sockets("device", t)[0], mark, 0.6, VIOLET)
        if not event["hit"]:
            self._fold(t, mark, 7, closing=True)
            self.fx.sound(t, "displace", mark, 0.5)
            self.moment(t + 0.2, "displacer missed", victim.unit, 14, ship.unit)

    def on_displaced(self, event: Event, t: float) -> None:
        victim = self.actors[event["unit"]]
        left, arrived = victim.place(t - 0.06), victim.place(t + 0.2)
        self._fold(t - CHARGING, left, victim.radius, closing=True)
        self._fold(t + 0.1, arrived, victim.radius, closing=False)
        self.fx.emit(Shape.BEAM, t, 0.9, left, 0.5, VIOLET * 0.6, span=arrived - left, growth=0.2)
        self.fx.sound(t - CHARGING, "displace", left)
        ship = self.timeline.events[self.index - 1].get("unit")
        self.moment(t - 0.3, "displace", victim.unit, 53, ship, lead=1.0, hold=0.36)
        self.moment(t + 0.55, "displaced", victim.unit, 52, lead=0.49, hold=0.9)

    def _charge(self, t: float, ship: Flier, color: Array) -> None:
        at, drift = ship.sockets("device", t)[0], ship.velocity(t, CHARGING)
        self.fx.emit(Shape.HALO, t + np.arange(3) * 0.08, 0.4, at, 9, color * 0.5, growth=0.1, drift=drift, attack=0.4)
        self.fx.emit(Shape.STAR, t, 0.9, at, 7, color, drift=drift, attack=0.5)

    def _fold(self, t: float, at: Array, radius: float, *, closing: bool) -> None:
        """Space puckers round an upright slit, or springs open from one."""
        fx, count = self.fx, 70
        rim = fx.scatter(count, 0.7, 1.3) * radius
        way = -rim + np.cross(rim, UP * 0.6) if closing else rim
        starts, births = at + rim * (1 if closing else 0.1), t + fx.rng.uniform(0, 0.2, count)
        fx.emit(Shape.STREAK, births, 0.45, starts, 0.4, VIOLET, drift=way * 2, span=way * 0.3, attack=0.3)
        size, growth = (1.2 * radius, 0.04) if closing else (0.15 * radius, 8)
        fx.emit(Shape.HALO, t + np.arange(3) * 0.09, 0.5, at, size, VIOLET * 0.22, growth=growth, attack=0.3)
        snap = t + (0.35 if closing else 0)
        fx.emit(Shape.STREAK, snap, 0.7, at - UP * radius, 0.12 * radius, VIOLET, span=2 * radius * UP, growth=0.1)
        fx.emit(Shape.GLOW, snap, 0.6, at, 0.9 * radius, VIOLET * 0.35)
        fx.light(t, 0.9, at + UP * 6, 1.3 * radius, VIOLET * 0.8)
