"""The weapons and instruments of a space battle."""

from collections.abc import Callable

import numpy as np

from ...ecs.events import Event
from ...models.sprites import Shape
from ...models.vectors import UP, Array, lerp, normalized, smoothstep, vector
from ..effects import fire, scanning, shots
from ..effects.fire import COLD_FIRE, STATIC
from ..effects.scanning import SCANNER
from ..effects.shots import Mount
from ..effects.store import Effects
from ..timeline.tracks import Curve, yaw_of
from .fliers import Craft, Flier, extra
from .ordnance import CINDER, GIRTHS, STARFIRE, Torpedo

PHASER, PHOTON = vector((3.6, 0.75, 0.16)), vector((4.0, 1.5, 0.5))
DISRUPTOR = vector((2.4, 0.3, 3.4))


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
    end, size = mark_on(fx, target, attacker, t, hit=hit)(lands), 4.6 if event.get("load") == "overload" else 3.4
    end = end if hit else lerp(start, end, 2.5)
    times, places = shots.missile(fx, t, (lands - t) * (1 if hit else 2.5), start, end, size, PHOTON, arc=1.5)
    fx.emit(Shape.GLOW, times, 0.35, places, 0.45 * size, PHASER * 0.6, growth=0.3)
    fire.flash(fx, t, start, 3, PHOTON, attacker.velocity(t))
    fx.sound(t, "photon", start)
    if hit:
        fire.fireball(fx, lands, end, 2.2 + event["damage"] / 5, drift=target.velocity(lands) * 0.6)


def disruptor(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    """Three darts, hard on each other's heels."""
    muzzle, hit = mount(attacker, "torpedo", event.get("slot", 0)), event["hit"]
    mark, width = mark_on(fx, target, attacker, t, hit=hit), 1.1 if event.get("load") == "overload" else 0.8
    reach = 1 if hit else 2.5
    for late in (0, 0.07, 0.14):
        start = muzzle(t + late)
        shots.tracer(fx, t + late, (lands - t) * reach, start, lerp(start, mark(lands + late), reach), width, DISRUPTOR)
        fx.emit(Shape.HALO, t + late, 0.3, start, width, DISRUPTOR * 0.6, growth=4, drift=attacker.velocity(t))
    fire.flash(fx, t, muzzle(t), 3, DISRUPTOR, attacker.velocity(t))
    fx.sound(t, "disruptor", muzzle(t))
    if hit:
        fire.fireball(
            fx, lands, mark(lands), 1.8 + event["damage"] / 5, DISRUPTOR, CINDER, target.velocity(lands) * 0.6
        )


def bolt(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    """A whole torpedo let go at once, as a rope of fire."""
    muzzle, girth = mount(attacker, "torpedo", event.get("slot", 0)), GIRTHS[event["weapon"]]
    mark = mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.7, muzzle, mark, 1.3 * girth, STARFIRE)
    shots.lightning(fx, t, muzzle(t), mark(lands), 0.3 * girth, STARFIRE)
    along = np.linspace(0, 1, 36)
    places, how = lerp(muzzle(t), mark(lands), along[:, None]), {"growth": 2.4, "fades_to": CINDER, "opacity": 0.3}
    births, drift = t + along * (lands - t), fx.scatter(36, 1, 4)
    fx.emit(Shape.PUFF, births, fx.vary(36, 0.8), places, 1.1 * girth, STARFIRE * 0.7, drift=drift, **how)
    fx.sound(t, "plasma-bolt", muzzle(t))
    if event["hit"]:
        fire.fireball(fx, lands, mark(lands), 2.2 + event["damage"] / 5, STARFIRE, CINDER, target.velocity(lands) * 0.6)


def eye(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    if not event.get("slot"):
        attacker.act("shoot", t, 1.1)
        fx.sound(t, "eye-beam", attacker.place(t))
    mark = mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.6, mount(attacker, "eye", event.get("slot", 0)), mark, 0.55, attacker.fire * 1.2)


def claw(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: Event) -> None:
    attacker.act("strike", t - 0.12, 1.3)  # the talons are lowest just after its blow
    deck, along = target.place(t) + UP * 0.55 * target.half[2], attacker.frame(t)[:3, 1] / attacker.scale
    across, drift = np.cross(along, UP), target.velocity(t)
    gashes = deck + UP * 1.2 - along * 6 + np.outer((-1.3, 0, 1.3), across)
    fx.emit(Shape.STREAK, t, 0.6, gashes, 0.7, attacker.fire * 1.4, span=along * 4, span_rate=along * 20, drift=drift)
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
    "disruptor": disruptor,
    **dict.fromkeys(GIRTHS, bolt),
    "eye": eye,
    "claw": claw,
    "tail": tail,
}


def breath(fx: Effects, t: float, monster: Flier, torpedo: Flier) -> None:
    mouth, carried_along = mount(monster, "mouth"), monster.velocity(t, 0.7)
    reach = normalized(torpedo.place(t + 0.6) - mouth(t + 0.6) + monster.frame(t)[:3, 1] * 9) * 26 * monster.scale
    marks = (mouth(t + 0.3) + reach)[None]
    shots.jet(fx, t - 0.08, 0.75, mouth, marks, 4.2, monster.fire, COLD_FIRE, drift=carried_along)
    fx.sound(t - 0.25, "breath", mouth(t))


def launch_plasma(fx: Effects, t: float, ship: Flier, torpedo: Torpedo) -> None:
    at, drift, size = torpedo.place(t), ship.velocity(t), 3 * torpedo.scale
    fire.flash(fx, t, at, size, torpedo.fire * 0.6, drift)
    fx.emit(Shape.HALO, t + np.arange(2) * 0.12, 0.6, at, 0.3 * size, torpedo.fire * 0.2, growth=5, drift=drift)
    fire.sparks(fx, t, at, 20, 20, torpedo.fire, along=0.8 * normalized(torpedo.velocity(t)), drift=drift)
    fx.sound(t - 0.1, "plasma-launch", at, 0.7 + 0.25 * torpedo.scale)


def impact(fx: Effects, t: float, seeker: Flier, warhead: int) -> None:
    at, size = seeker.place(t), 2.2 + warhead / 5
    if isinstance(seeker, Torpedo):
        fire.fireball(fx, t, at, size, seeker.fire, seeker.cools_to)
    else:
        fire.fireball(fx, t, at, size)


def scan(fx: Effects, t: float, scanner: Flier, subject: Flier) -> None:
    scanning.scan(fx, t, mount(scanner, "dish"), subject.place, subject.half, 0.5 if scanner.role == "craft" else 1)


def probe(fx: Effects, t: float, ship: Flier, subject: Flier, unit: int) -> Flier:
    """It flies out, keeps station by the subject for a look, and burns out."""
    craft, times = Craft(extra(unit, ship, "Probe", "probe"), t), np.linspace(t, t + 2.0, 40)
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
