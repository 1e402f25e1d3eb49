"""Clips for what leaves a ship's bay or its transporters: craft, weasels and mines."""

import numpy as np

from ...ecs.events import Event
from ...models.sprites import Shape
from ...models.vectors import UP, Array, vector
from ..effects import fire
from ..timeline.timeline import Travel
from .apparitions import PHANTOM
from .clips import Clips
from .fliers import ENGINE, LANDING, Flier
from .flight import HEX
from .ordnance import WARNING, Mine

BAY_LIGHT, TRANSPORTER = vector((2.2, 1.7, 0.9)), vector((0.6, 1.3, 2.6))


class CraftClips(Clips):
    def open_bay(self, t: float, ship: Flier) -> None:
        bay, drift = ship.sockets("bay", t)[0], ship.velocity(t, 0.5)
        self.fx.emit(Shape.GLOW, t, 0.7, bay, 3.5, BAY_LIGHT * 0.3, drift=drift, attack=0.25)
        self.fx.light(t, 0.7, bay - UP * 2, 9, BAY_LIGHT * 0.5)

    def leave_bay(self, t: float, ship: Flier) -> None:
        self.open_bay(t, ship)
        self.fx.sound(t, "shuttle-launch", ship.place(t))

    def on_dismount(self, event: Event, t: float) -> None:
        craft, ship = self.actors[event["unit"]], self.actors[event["transport"]]
        craft.speed.set(t, event["speed"] + 8)  # a small engine works hard for a small speed
        self.leave_bay(t, ship)
        home = min(self.next_time("board", "destroyed"), self.timeline.duration)
        self.timeline.travels.append(Travel(t + 1, home, craft.unit, self.enemy_of(craft).unit))
        self.moment(t + 0.35, "launch", craft.unit, self.novelty(craft.spawn["kind"], 20), ship.unit, lead=0.6)

    def on_board(self, event: Event, t: float) -> None:
        ship = self.actors[event["transport"]]
        self.open_bay(t + LANDING - 0.4, ship)
        self.fx.sound(t + LANDING - 0.8, "shuttle-land", ship.place(t))
        self.moment(t + 0.4, "landing", event["unit"], self.novelty("landing", 14), ship.unit, hold=0.6)

    def on_craft_lost(self, event: Event, t: float) -> None:
        ship = self.actors[event["unit"]]
        fire.fireball(self.fx, t + 0.15, ship.sockets("bay", t + 0.15)[0], 2.4, drift=ship.velocity(t))

    def launch_weasel(self, t: float, weasel: Flier) -> None:
        ship = self.actors[weasel.spawn["carrier"]]
        self.leave_bay(t, ship)
        self.fx.sound(t + 0.3, "weasel", weasel.place(t + 0.3))
        self._rings(t + 0.4, weasel, PHANTOM * 0.25, 0.9 * ship.radius)
        self.moment(t + 0.8, "weasel", ship.unit, self.novelty("weasel", 34), weasel.unit, lead=1.0, hold=1.0)

    def on_retarget(self, event: Event, t: float) -> None:
        seeker, target = self.actors[event["unit"]], self.actors[event["target"]]
        self._rings(t, seeker, PHANTOM if target.role == "weasel" else WARNING, 7)
        self.fx.sound(t, "weasel", seeker.place(t), 0.6)
        self.timeline.travels.append(Travel(t, seeker.gone, seeker.unit, target.unit))

    def on_voided(self, event: Event, t: float) -> None:
        if (weasel := self.actors[event["unit"]]).died > t:
            fire.sparks(self.fx, t, weasel.place(t), 30, 40, PHANTOM * 2)
            self.fx.sound(t, "shield-drop", weasel.place(t))

    def splash(self, t: float, weasel: Flier, victim: Flier) -> None:
        toward = victim.place(t) - weasel.place(t)
        fire.shockwave(self.fx, t, weasel.place(t), 1.3 * HEX, fire.FLAME * 0.4, 0.6)
        fire.sparks(self.fx, t, weasel.place(t), 22, 24, along=toward / 9)

    def on_shield_dropped(self, event: Event, t: float) -> None:
        ship = self.actors[event["unit"]]
        ship.shield_hits.append((t, event["facing"], 0.0))
        self.fx.sound(t, "shield-drop", ship.place(t))

    def on_shield_raised(self, event: Event, t: float) -> None:
        ship = self.actors[event["unit"]]
        ship.shield_hits.append((t, event["facing"], 1.0))
        self.fx.sound(t, "shield", ship.place(t), 0.4)

    def lay(self, t: float, mine: Flier) -> None:
        ship = self.actors[mine.spawn["layer"]]
        if mine.spawn["transported"]:
            self._sparkle(t, ship.sockets("bay", t)[0], ship.velocity(t, 0.6), 0.5)
            self._sparkle(t + 0.1, mine.place(t), np.zeros(3), 1)
            self.fx.sound(t, "transporter", mine.place(t))
        else:
            self.leave_bay(t, ship)
        self.moment(t + 0.5, "mine laid", mine.unit, self.novelty("mine laid", 22), ship.unit)

    def on_armed(self, event: Event, t: float) -> None:
        mine = self.actors[event["unit"]]
        assert isinstance(mine, Mine)
        mine.armed = max(t, mine.born + 0.9)
        fire.shockwave(self.fx, mine.armed, mine.place(mine.armed), 1.5 * HEX, WARNING * 0.25)
        self.fx.sound(mine.armed, "mine-armed", mine.place(t))

    def on_trigger(self, event: Event, t: float) -> None:
        if not event["passed"]:
            self._rings(t, self.actors[event["unit"]], WARNING * 0.4, 8)
            self.fx.sound(t, "mine-armed", self.actors[event["unit"]].place(t), 0.6)

    def detonate(self, t: float, mine: Flier) -> None:
        at, size = mine.place(t), 7.5 * mine.scale
        fire.flash(self.fx, t, at, 1.8 * size, TRANSPORTER)
        fire.fireball(self.fx, t, at, size)
        fire.shockwave(self.fx, t, at, 3.2 * HEX, fire.FLAME * 0.6)
        self.fx.emit(Shape.HALO, t, 0.55, at, 3, ENGINE * 0.2, growth=11)

    def _rings(self, t: float, actor: Flier, color: Array, reach: float) -> None:
        births = t + np.arange(3) * 0.16
        places = actor.path.over(births)[:, :3]
        self.fx.emit(Shape.HALO, births, 0.6, places, reach / 6, color * 0.6, growth=6, drift=actor.velocity(t, 0.8))

    def _sparkle(self, t: float, at: Array, drift: Array, size: float) -> None:
        """A column of glitter."""
        fx, count = self.fx, 60
        ages = fx.rng.uniform(0, 0.7, count)
        places = at + fx.scatter(count) * (2.2, 2.2, 5.5) * size + np.outer(ages, drift)
        fx.emit(Shape.STAR, t + ages, 0.35, places, fx.vary(count, 0.6 * size), TRANSPORTER, drift=drift + UP * 3)
        fx.emit(
            Shape.STREAK,
            t,
            1.0,
            at - UP * 9 * size,
            2.2 * size,
            TRANSPORTER * 0.14,
            span=UP * 18 * size,
            drift=drift,
            attack=0.4,
        )
        fx.light(t, 1.0, at, 12 * size, TRANSPORTER * 0.5)
