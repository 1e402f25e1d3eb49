"""These effects show the weapons and instruments of a space battle. `LOOKS` has a function for each look of shot."""

from collections.abc import Callable

import numpy as np

from matinee.models.geometry.vectors import UP, Array, carried, lerp, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire, scanning, shots
from matinee.scenes.effects.fire import COLD_FIRE, STATIC
from matinee.scenes.effects.shots import Mount
from matinee.scenes.effects.store import Effects
from matinee.scenes.timeline.tracks import yaw_of
from matinee.systems.space.events import SpaceAttackEvent

from .claws import STRIKE_EARLY, STRIKE_SECONDS, claw_mark
from .fliers import Craft, Flier, Knock
from .ordnance import CINDER, PLASMA_SCALES, SHIP_PLASMA, Torpedo
from .pacing import CHARGING

LARGEST_IMPACT = 5.0  # A larger fireball would hide the ship that it strikes.
PHASER = vector((3.6, 0.75, 0.16))
PHOTON = vector((4.0, 1.5, 0.5))
DISRUPTOR = vector((2.4, 0.3, 3.4))
HEAVY_BEAM = vector((0.35, 1.0, 3.8))


def mount(actor: Flier, socket: str, number: int = 0) -> Mount:
    def place(t: float) -> Array:
        points = actor.sockets(socket, t)
        return vector(points[number % len(points)])

    return place


def mark_on(fx: Effects, target: Flier, attacker: Flier, t: float, *, hit: bool = True) -> Mount:
    """Find where a shot ends: on the shield if one faces it, or else on the body, or wide of it for a miss."""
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


def phaser(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    width = {"ph-1": 0.62, "ph-2": 0.5}.get(event["weapon"], 0.36)
    muzzle, mark = mount(attacker, "phaser", event.get("slot", 0)), mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.62, muzzle, mark, width, PHASER)
    fx.sound(t, "phaser", attacker.place(t), 1.3 * width)


def torpedo(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    start, hit = mount(attacker, "torpedo", event.get("slot", 0))(t), event["hit"]
    end, size = mark_on(fx, target, attacker, t, hit=hit)(lands), 4.6 if event.get("load") == "overload" else 3.4
    end = end if hit else lerp(start, end, 2.5)
    times, places = shots.missile(fx, t, (lands - t) * (1 if hit else 2.5), start, end, size, PHOTON, arc=1.5)
    fx.emit(Shape.GLOW, times, 0.35, places, 0.45 * size, PHASER * 0.6, growth=0.3)
    fire.flash(fx, t, start, 3, PHOTON, attacker.velocity(t))
    fx.sound(t, "photon", start)
    if hit:
        fire.fireball(fx, lands, end, 2.2 + event["damage"] / 5, drift=target.velocity(lands) * 0.6)


def pulses(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    """Draw three darts in quick succession."""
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


def plasma(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    """Draw a plasma bolt, which is a whole torpedo fired at once, as a thick beam of fire."""
    muzzle, girth = mount(attacker, "torpedo", event.get("slot", 0)), PLASMA_SCALES.get(event["weapon"], 1)
    mark = mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.7, muzzle, mark, 1.3 * girth, SHIP_PLASMA)
    shots.lightning(fx, t, muzzle(t), mark(lands), 0.3 * girth, SHIP_PLASMA)
    along = np.linspace(0, 1, 36)
    places, how = lerp(muzzle(t), mark(lands), along[:, None]), {"growth": 2.4, "fades_to": CINDER, "opacity": 0.3}
    births, drift = t + along * (lands - t), fx.scatter(36, 1, 4)
    fx.emit(Shape.PUFF, births, fx.vary(36, 0.8), places, 1.1 * girth, SHIP_PLASMA * 0.7, drift=drift, **how)
    fx.sound(t, "plasma-bolt", muzzle(t))
    if event["hit"]:
        fire.fireball(
            fx, lands, mark(lands), 2.2 + event["damage"] / 5, SHIP_PLASMA, CINDER, target.velocity(lands) * 0.6
        )


def beam(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    """Draw a plain blue beam, twice as wide as a phaser's."""
    muzzle, mark = mount(attacker, "torpedo", event.get("slot", 0)), mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.7, muzzle, mark, 1.3, HEAVY_BEAM)
    fire.flash(fx, t, muzzle(t), 3, HEAVY_BEAM, attacker.velocity(t))
    fx.sound(t, "plasma-bolt", muzzle(t))
    if event["hit"]:
        fire.fireball(fx, lands, mark(lands), 2.2 + event["damage"] / 5, drift=target.velocity(lands) * 0.6)


def eye(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    if not event.get("slot"):
        attacker.act("shoot", t, 1.1)
        fx.sound(t, "eye-beam", attacker.place(t))
    mark = mark_on(fx, target, attacker, t, hit=event["hit"])
    shots.beam(fx, t, 0.6, mount(attacker, "eye", event.get("slot", 0)), mark, 0.55, attacker.fire * 1.2)


def claw(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    attacker.act("strike", t - STRIKE_EARLY, STRIKE_SECONDS)
    deck, along = carried(target.frame(t), claw_mark(target, event)), attacker.frame(t)[:3, 1] / attacker.scale
    across, drift = np.cross(along, UP), target.velocity(t)
    gashes = deck + UP * 0.4 - along * 3 + np.outer((-1.0, 0, 1.0), across)
    fx.emit(Shape.STREAK, t, 0.4, gashes, 0.35, attacker.fire * 1.2, span=along * 3, span_rate=along * 14, drift=drift)
    for step in range(4):
        spot = deck + along * (1.2 * step - 1.5) + drift * 0.05 * step
        fire.sparks(fx, t + 0.05 * step, spot, 22, 12, along=0.5 * along + 0.4 * UP, drift=drift)
    if isinstance(target, Craft):
        target.knocks.append(Knock(t, normalized((0.7 * along - UP) @ target.frame(t)[:3, :3]), 1))
    fx.sound(t, "claw", deck)


def tail(fx: Effects, t: float, lands: float, attacker: Flier, target: Flier, event: SpaceAttackEvent) -> None:
    if not any(act.action == "lash" and act.start < t < act.start + act.seconds for act in attacker.acts):
        attacker.act("lash", t, 1.2)
    tip = mount(attacker, "tail")(t)
    shots.lightning(fx, t, tip, target.place(lands) + (0 if event["hit"] else UP * 6), 0.42, STATIC)
    fire.flash(fx, t, tip, 4.5, STATIC)
    fx.sound(t, "tail", tip)


LOOKS: dict[str, Callable[[Effects, float, float, Flier, Flier, SpaceAttackEvent], None]] = {
    look.__name__: look for look in (phaser, torpedo, pulses, plasma, beam, eye, claw, tail)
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
    at, size = seeker.place(t), min(2.2 + warhead / 5, LARGEST_IMPACT)
    if isinstance(seeker, Torpedo):
        fire.fireball(fx, t, at, size, seeker.fire, seeker.cools_to)
    else:
        fire.fireball(fx, t, at, size)


def scan(fx: Effects, t: float, scanner: Flier, subject: Flier) -> None:
    scanning.scan(fx, t, mount(scanner, "dish"), subject.place, subject.half, 0.5 if scanner.role == "craft" else 1)


def charge_up(fx: Effects, t: float, ship: Flier, color: Array) -> None:
    at, drift = ship.sockets("device", t)[0], ship.velocity(t, CHARGING)
    fx.emit(Shape.HALO, t + np.arange(3) * 0.08, 0.4, at, 9, color * 0.5, growth=0.1, drift=drift, attack=0.4)
    fx.emit(Shape.STAR, t, 0.9, at, 7, color, drift=drift, attack=0.5)


def rings(fx: Effects, t: float, actor: Flier, color: Array, reach: float) -> None:
    births = t + np.arange(3) * 0.16
    places = actor.path.over(births)[:, :3]
    fx.emit(Shape.HALO, births, 0.6, places, reach / 6, color * 0.6, growth=6, drift=actor.velocity(t, 0.8))
