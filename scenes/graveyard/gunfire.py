"""The weapons and instruments of a space battle."""

from collections.abc import Callable

import numpy as np

from ...ecs.events import Event
from ...models.sprites import Shape
from ...models.vectors import UP, Array, lerp, normalized, smoothstep, vector
from ..effects import fire, scanning, shots
from ..effects.scanning import SCANNER
from ..effects.shots import Mount
from ..effects.store import Effects
from ..timeline.tracks import Curve, yaw_of
from .fliers import SOULFIRE, Craft, Flier, Torpedo

PHASER, PHOTON = vector((3.6, 0.75, 0.16)), vector((4.0, 1.5, 0.5))
STATIC = vector((1.3, 1.5, 4.0))
COLD_FIRE = vector((0.004, 0.05, 0.22))


def fire_of(actor: Flier) -> Array:
    return vector(getattr(actor, "fire", SOULFIRE))


def mount(actor: Flier, socket: str, number: int = 0) -> Mount:
    def place(t: float) -> Array:
        points = actor.sockets(socket, t)
        return vector(points[number % len(points)])

    return place


def mark_on(fx: Effects, target: Flier, attacker: Flier, t: float, *, hit: bool = True) -> Mount:
    """Where a shot ends: on the shield if one faces it, else on the body, or wide of it."""
    toward = normalized(attacker.place(t) - target.place(t))
    facing = round((target.path.at(t)[3] - float(yaw_of(toward))) / 60) % 6
    shields = target.shields.at(t - 0.3)
    if not hit:
        offset = (normalized(np.cross(toward, fx.scatter(1)[0])) * 0.8 - toward * 2) * target.radius
    elif shields and shields[facing % len(shields)]:
        offset = target.frame(t)[:3, :3] @ (
            normalized(toward @ target.frame(t)[:3, :3]) * shield_radii(target) / target.scale
        )
    else:
        offset = fx.scatter(1)[0] * 0.13 * target.radius
    return lambda when: target.place(when) + offset


def shield_radii(actor: Flier) -> Array:
    return vector(actor.half * 1.1 + 0.2 * actor.radius)


def phaser(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    width = {"ph-1": 0.62, "ph-2": 0.5}.get(event["weapon"], 0.36)
    muzzle, mark = mount(attacker, "phaser", event.get("slot", 0)), mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.62, muzzle, mark, width, PHASER)
    fx.sound(t, "phaser", attacker.place(t), 1.3 * width)


def photon(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    start, hit = mount(attacker, "torpedo", event.get("slot", 0))(t), event["hit"]
    end, size = mark_on(fx, target, attacker, t, hit=hit)(lands), 4.6 if event["load"] == "overload" else 3.4
    end = end if hit else lerp(start, end, 2.5)
    times, places = shots.missile(fx, t, (lands - t) * (1 if hit else 2.5), start, end, size, PHOTON, arc=1.5)
    fx.emit(Shape.GLOW, times, 0.35, places, 0.45 * size, PHASER * 0.6, growth=0.3)
    fire.flash(fx, t, start, 3, PHOTON, attacker.velocity(t))
    fx.sound(t, "photon", start)
    if hit:
        fire.fireball(fx, lands, end, 2.2 + event["damage"] / 5, drift=target.velocity(lands) * 0.6)


def eye(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    if not event.get("slot"):
        attacker.act("shoot", t, 1.1)
        fx.sound(t, "eye-beam", attacker.place(t))
    mark = mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.6, mount(attacker, "eye", event.get("slot", 0)), mark, 0.55, fire_of(attacker) * 1.2)


def claw(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    attacker.act("strike", t - 0.12, 1.3)  # the talons are lowest just after its blow
    deck, along = target.place(t) + UP * 0.55 * target.half[2], attacker.frame(t)[:3, 1] / attacker.scale
    across, drift = np.cross(along, UP), target.velocity(t)
    gashes = deck + UP * 1.2 - along * 6 + np.outer((-1.3, 0, 1.3), across)
    fx.emit(
        Shape.STREAK, t, 0.6, gashes, 0.7, fire_of(attacker) * 1.4, span=along * 4, span_rate=along * 20, drift=drift
    )
    for step in range(4):
        spot = deck + along * (2.2 * step - 4) + drift * 0.05 * step
        fire.sparks(fx, t + 0.05 * step, spot, 24, 16, along=0.5 * along + 0.4 * UP, drift=drift)
    fx.sound(t, "claw", deck)


def tail(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    if not any(act.action == "lash" and act.start < t < act.start + act.seconds for act in attacker.acts):
        attacker.act("lash", t, 1.2)
    tip = mount(attacker, "tail")(t)
    shots.lightning(fx, t, tip, target.place(lands) + (0 if event["hit"] else UP * 6), 0.42, STATIC)
    fire.flash(fx, t, tip, 4.5, STATIC)
    fx.sound(t, "tail", tip)


WEAPONS: dict[str, Callable[[Effects, float, float, Flier, Flier, Event], None]] = {
    "photon": photon,
    "eye": eye,
    "claw": claw,
    "tail": tail,
}


def breath(fx: Effects, t: float, monster: Flier, torpedo: Flier) -> None:
    mouth, carried_along = mount(monster, "mouth"), monster.velocity(t, 0.7)
    reach = normalized(torpedo.place(t + 0.6) - mouth(t + 0.6) + monster.frame(t)[:3, 1] * 9) * 26 * monster.scale
    marks = (mouth(t + 0.3) + reach)[None]
    shots.jet(fx, t - 0.08, 0.75, mouth, marks, 4.2, fire_of(monster), COLD_FIRE, drift=carried_along)
    fx.sound(t - 0.25, "breath", mouth(t))


def impact(fx: Effects, t: float, seeker: Flier, warhead: int) -> None:
    at, size = seeker.place(t), 2.2 + warhead / 5
    if isinstance(seeker, Torpedo):
        fire.fireball(fx, t, at, size, SOULFIRE, COLD_FIRE)
    else:
        fire.fireball(fx, t, at, size)


def scan(fx: Effects, t: float, scanner: Flier, subject: Flier) -> None:
    scanning.scan(fx, t, mount(scanner, "dish"), subject.place, subject.half)


def probe(fx: Effects, t: float, ship: Flier, subject: Flier, unit: int) -> Flier:
    """It flies out, keeps station by the subject for a look, and burns out."""
    spawn = {"unit": unit, "name": "Probe", "side": ship.side, "scale": 1, "model": "probe", "color": None}
    craft, times = Craft(spawn | {"launcher": ship.unit}, t), np.linspace(t, t + 2.0, 40)
    station = normalized(ship.place(t) - subject.place(t) + UP * 20) * 0.8 * subject.radius
    arrived = smoothstep(times - t, -0.2, 0.9)[:, None]
    places = lerp(
        ship.path.over(times)[:, :3],
        subject.path.over(times)[:, :3] + station,
        (arrived - arrived[0]) / (1 - arrived[0]),
    )
    craft.path = Curve(times, np.column_stack([places, np.full(40, yaw_of(-station)), np.zeros((40, 3))]))
    craft.gone = t + 2.0
    fx.sound(t, "probe", places[0])
    scan(fx, t + 0.6, craft, subject)
    fire.flash(fx, craft.gone, places[-1], 2.5, SCANNER * 2)
    return craft
