"""Each function here draws one look of attack in the streets, from the wind-up to where it lands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from matinee.models.geometry.vectors import UP, Array, lerp, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire, shots
from matinee.scenes.effects.fire import COLD_FIRE, FLAME, GRAVITY, SPARK
from matinee.scenes.effects.store import Effects

from . import blows
from .dragon import Dragon
from .figure import Figure
from .terrain.water import spout

ATOMIC = vector((0.16, 1.2, 2.4))
ATOMIC_SMOKE = vector((0.008, 0.05, 0.35))
ACID = vector((1.2, 2.4, 0.15))
ACID_FUMES = vector((0.06, 0.2, 0.01))
SILK = vector((0.75, 0.8, 0.85))
SPORES = vector((1.5, 0.5, 2.4))
ARC = vector((0.9, 1.9, 4.0))
STREAMS = {"flame": (FLAME, fire.EMBER), "breath": (ATOMIC, ATOMIC_SMOKE), "spray": (ACID, ACID_FUMES)}
RAYS = {"robot": vector((4.0, 0.45, 0.25)), "alien-brain": vector((2.6, 0.5, 3.6))}


@dataclass(frozen=True)
class Shot:
    fx: Effects
    attacker: Figure
    launch: float
    lands: float
    marks: Array  # It ends at one point, or at one for each square of an area.
    hit: bool
    ends_in_water: bool

    @property
    def mark(self) -> Array:
        return vector(self.marks.mean(axis=0))

    def muzzles(self, socket: str = "muzzle", t: float | None = None) -> Array:
        """A model that lacks the socket uses its muzzle, or else its mouth."""
        name = next((name for name in (socket, "muzzle", "mouth") if name in self.attacker.model.sockets), socket)
        return self.attacker.sockets(name, self.launch if t is None else t)

    def muzzle(self, t: float) -> Array:
        return vector(self.muzzles(t=t)[0])

    def mouth(self, t: float) -> Array:
        return vector(self.muzzles("mouth", t)[0])

    def act(self, *wanted: str, seconds: float = 1.0) -> None:
        """Play the first of these actions that the model has."""
        riding = ("ride-shoot",) * bool(self.attacker.carrier.at(self.launch))
        action = next((name for name in (*riding, *wanted) if name in self.attacker.model.actions), "strike")
        self.attacker.act(action, self.launch, seconds)


def bullets(shot: Shot) -> None:
    shot.act("shoot")
    muzzles, flight = shot.muzzles(), shot.lands - shot.launch
    rifles = len(muzzles) > 1 and shot.attacker.is_team
    count = 6 if rifles else 8
    times, starts = (
        shot.launch + np.arange(count) * (0.075 if rifles else 0.06),
        muzzles[np.arange(count) % len(muzzles)],
    )
    ends = shot.mark + shot.fx.scatter(count) * (0.9 if shot.hit else (2.2, 2.2, 0))
    shots.tracer(shot.fx, times, flight, starts, ends, 0.13)
    shot.fx.emit(Shape.STAR, times, 0.07, starts, 0.85, SPARK, attack=0)
    landings, marks = np.tile(times + flight, 2), np.tile(ends, (2, 1))
    fire.sparks(shot.fx, landings, marks, 7, 2 * count, gravity=GRAVITY)
    if not shot.hit:
        fire.dust(shot.fx, landings, marks, 0.5, 2 * count, 0.8)
    for t, muzzle in zip(times, starts, strict=True) if rifles else ():
        shot.fx.sound(t, "rifle", muzzle)
    shot.fx.light(shot.launch, 0.2, muzzles[0], 4, SPARK * 0.7, hold=0.4)
    if not rifles:
        shot.fx.sound(shot.launch, "machine-gun", muzzles[0])
    if not shot.hit:
        shot.fx.sound(shot.lands, "miss", shot.mark)


def _shell_bursts(shot: Shot, size: float) -> None:
    if shot.ends_in_water:
        spout(shot.fx, shot.lands, shot.mark, size)
        return
    fire.explosion(shot.fx, shot.lands, shot.mark + UP * 0.5 * (shot.mark[2] < 1), size)
    if shot.mark[2] < 2.5:
        fire.scorch(shot.fx, shot.lands, shot.mark, size)


def shell(shot: Shot) -> None:
    shot.act("cannon", "shoot", seconds=1.2)
    muzzle = shot.muzzles("cannon")[0]
    line = normalized(shot.mark - muzzle)
    if shot.attacker.is_vehicle:
        blows.rock(shot.attacker, shot.launch, -line * (1, 1, 0), 0.6)
    fire.flash(shot.fx, shot.launch, muzzle + line, 2.6, SPARK)
    blast = np.outer(np.linspace(3, 22, 7), line) + shot.fx.scatter(7, 0, 2.5)
    how = {"velocity": blast, "drag": 5, "growth": 2.6, "opacity": 0.55, "attack": 0.03}
    shot.fx.emit(Shape.PUFF, shot.launch, 1.1, muzzle, 0.7, fire.GRIT * 1.3, fades_to=fire.ASH, **how)
    shot.fx.emit(Shape.PUFF, shot.launch, 0.25, muzzle, 0.5, FLAME, fades_to=fire.EMBER, **how)
    fire.dust(shot.fx, shot.launch, muzzle * (1, 1, 0), 1.3)
    shots.tracer(shot.fx, shot.launch, shot.lands - shot.launch, muzzle, shot.mark, 0.3)
    shot.fx.sound(shot.launch, "cannon", muzzle)
    _shell_bursts(shot, 2.8)


def rocket(shot: Shot) -> None:
    shot.act("shoot")
    muzzle = shot.muzzles()[0]
    shots.smoke_trail(
        shot.fx,
        *shots.missile(shot.fx, shot.launch, shot.lands - shot.launch, muzzle, shot.mark, 1.0, SPARK, arc=0.4),
        0.3,
    )
    backblast = np.outer(np.linspace(4, 16, 6), normalized(muzzle - shot.mark))
    how = {"velocity": backblast, "drag": 4, "growth": 4, "opacity": 0.5, "fades_to": fire.ASH}
    shot.fx.emit(Shape.PUFF, shot.launch, 0.6, muzzle, 0.25, FLAME * 0.6, **how)
    fire.flash(shot.fx, shot.launch, muzzle, 1.4, SPARK)
    shot.fx.sound(shot.launch, "rocket", muzzle)
    _shell_bursts(shot, 2.3)


def lob(shot: Shot) -> None:
    shot.act("shoot")
    muzzle = shot.muzzles()[0]
    arc = 5 + 0.16 * float(np.linalg.norm(shot.mark - muzzle))
    shots.smoke_trail(
        shot.fx,
        *shots.missile(shot.fx, shot.launch, shot.lands - shot.launch, muzzle, shot.mark, 0.7, SPARK, arc=arc),
        0.2,
    )
    fire.flash(shot.fx, shot.launch, muzzle, 1.5, SPARK)
    fire.dust(shot.fx, shot.launch, muzzle, 0.8)
    shot.fx.sound(shot.launch, "mortar", muzzle)
    _shell_bursts(shot, 3.4)
    if not shot.ends_in_water:
        fire.shockwave(shot.fx, shot.lands, shot.mark - UP * 0.4, 8, FLAME * 0.3, 0.5)


def _stream(look: str, source: Figure) -> tuple[Array, Array]:
    """Return a stream's colour, and the colour that it cools to."""
    return (source.soulfire, COLD_FIRE) if look == "breath" and isinstance(source, Dragon) else STREAMS[look]


def _jet(shot: Shot, look: str, source: shots.Mount, seconds: float, width: float, sound: str) -> None:
    color, cools_to = _stream(look, shot.attacker)
    shots.jet(
        shot.fx,
        shot.launch,
        seconds,
        source,
        shot.marks,
        width,
        color,
        cools_to,
        flight=min(max(shot.lands - shot.launch, 0.25), 0.6),
    )
    for mark in shot.marks[:: max(len(shot.marks) // 7, 1)]:
        fire.scorch(shot.fx, shot.lands + 0.3, mark, 2.4, opacity=0.55)
        places = mark * (1, 1, 0) + shot.fx.scatter(4) * (1.8, 1.8, 0) + UP * 0.5
        how = {"drift": UP * 1.8, "growth": 0.6, "opacity": 0.3, "fades_to": cools_to, "attack": 0.2}
        shot.fx.emit(
            Shape.PUFF, shot.lands + np.arange(4) * 0.2, 0.8, places, 0.9, color * 0.8, until=shot.lands + 1.8, **how
        )
    shot.fx.sound(shot.launch - 0.1, sound, source(shot.launch))


def engulf(fx: Effects, look: str, source: Figure, victim: Figure, t: float) -> None:
    """However wide a stream spreads, some of it washes over each figure that it catches."""
    if look in STREAMS:
        color, cools_to = _stream(look, source)
        along, count = normalized(victim.place(t) - source.place(t)), 12
        places = victim.place(t) + victim.middle + fx.scatter(count) * victim.half - along * 4
        how = {"velocity": along * 16, "drag": 3, "drift": UP, "growth": 1.8, "opacity": 0.45, "fades_to": cools_to}
        with fx.behind(victim.radius):
            births = t + np.linspace(-0.2, 0.45, count)
            fx.emit(Shape.PUFF, births, 0.6, places, fx.vary(count, 1.1), color * 0.8, **how)


def flame(shot: Shot) -> None:
    shot.act("shoot", "breathe", seconds=1.5)
    _jet(shot, "flame", shot.muzzle, 0.7, 2.0, "flame")


def breath(shot: Shot) -> None:
    shot.act("breathe", "shoot", "roar", seconds=2.4)
    gathering, mouth, (color, _) = (
        shot.fx.scatter(24, 3, 7),
        shot.mouth(shot.launch - 0.3),
        _stream("breath", shot.attacker),
    )
    shot.fx.emit(
        Shape.GLOW,
        shot.launch - shot.fx.rng.uniform(0.5, 0.9, 24),
        0.5,
        mouth + gathering,
        0.6,
        color,
        drift=-2 * gathering,
    )
    _jet(shot, "breath", shot.mouth, 0.95, 3.8, "roar-breath")


def spray(shot: Shot) -> None:
    shot.act("breathe", "shoot", seconds=1.6)
    _jet(shot, "spray", shot.mouth, 0.65, 1.7, "spray")


def ray(shot: Shot) -> None:
    shot.act("shoot", seconds=1.3)
    if isinstance(shot.attacker, Dragon):
        _eye_beams(shot)
        return
    color = RAYS.get(shot.attacker.model_name, ATOMIC)
    shots.beam(shot.fx, shot.launch, 0.6, shot.muzzle, lambda t: shot.mark, 0.5, color)
    start = shot.muzzle(shot.launch)
    shot.fx.emit(
        Shape.HALO,
        shot.launch + np.arange(5) * 0.08,
        0.25,
        start,
        0.5,
        color,
        drift=(shot.mark - start) / 0.25,
        growth=3,
    )
    _ray_strikes(shot, color)
    shot.fx.sound(shot.launch, "ray", start)


def _ray_strikes(shot: Shot, color: Array) -> None:
    fire.sparks(shot.fx, shot.lands, shot.mark, 14, 24, color, along=UP * 0.6, gravity=GRAVITY)
    fire.scorch(shot.fx, shot.lands, shot.mark, 1.8)


def _eye_beams(shot: Shot) -> None:
    color = shot.attacker.soulfire * 1.2
    for eye in (0, 1):
        shots.beam(shot.fx, shot.launch, 0.6, partial(_eye, shot, eye), lambda t: shot.mark, 0.25, color)
    _ray_strikes(shot, color)
    shot.fx.sound(shot.launch, "eye-beam", shot.mouth(shot.launch))


def _eye(shot: Shot, number: int, t: float) -> Array:
    return vector(shot.muzzles("eye", t)[number])


def lightning(shot: Shot) -> None:
    shot.act("cannon", "shoot", seconds=1.2)
    muzzle = shot.muzzles("cannon")[0]
    shot.fx.emit(
        Shape.HALO, shot.launch - 0.5 + 0.12 * np.arange(3), 0.3, muzzle, 2.2, ARC * 0.4, growth=0.1, attack=0.6
    )
    for start in (shot.launch, shot.launch + 0.25):
        shots.lightning(shot.fx, start, muzzle, shot.mark, 0.2, ARC * 0.8)
    fire.flash(shot.fx, shot.launch, muzzle, 2.2, ARC)
    fire.flash(shot.fx, shot.lands, shot.mark, 2.6, ARC)
    fire.sparks(shot.fx, shot.lands, shot.mark, 14, 24, ARC, along=UP * 0.6, gravity=GRAVITY)
    shot.fx.sound(shot.launch, "ray", muzzle)


def web(shot: Shot) -> None:
    shot.act("shoot", seconds=1.2)
    start, flight = shot.muzzle(shot.launch), shot.lands - shot.launch
    spans = shot.mark + shot.fx.scatter(7, 0.8, 2) - start
    shot.fx.emit(
        Shape.BEAM,
        shot.launch,
        flight * 1.15,
        start,
        0.09,
        SILK,
        span=spans * 0.02,
        span_rate=spans / flight,
        opacity=0.6,
        attack=-1,
    )
    shot.fx.sound(shot.launch, "web", start)


def blow(shot: Shot) -> None:
    shot.act("strike", seconds=1.2)
    shot.attacker.blows.append((shot.launch, shot.mark))
    shot.fx.sound(shot.launch - 0.25, "whoosh", shot.mark)
    weight = 0.5 + 0.14 * shot.attacker.radius
    fire.dust(shot.fx, shot.lands, shot.mark * (1, 1, 0), weight, 6)
    if shot.hit:
        swipe = normalized(shot.fx.scatter(1, 1, 1)[0] * (1, 1, 0) - UP) * 3.4 * weight
        gashes = shot.mark - swipe / 2 + np.outer((-0.4, 0, 0.4), normalized(np.cross(swipe, UP))) * weight
        shot.fx.emit(
            Shape.STREAK, shot.lands - 0.05, 0.3, gashes, 0.16 * weight, SPARK, span=swipe * 0.5, span_rate=swipe * 2.5
        )
        fire.sparks(shot.fx, shot.lands, shot.mark, 9, 10, gravity=GRAVITY)
        shot.fx.sound(shot.lands, "claw" if isinstance(shot.attacker, Dragon) else "blow", shot.mark, min(weight, 1))
    else:
        fire.chips(shot.fx, shot.lands, shot.mark, 7, 10, fire.ASH, 0.16, GRAVITY)
        shot.fx.sound(shot.lands, "stomp", shot.mark, 0.5)
        if shot.attacker.is_monster:
            blows.crack(shot.fx, shot.lands, shot.mark, 0.9 * weight)


def burst(shot: Shot) -> None:
    at = shot.attacker.place(shot.launch) + UP * 1.5
    with shot.fx.behind(5.5):
        fire.fireball(shot.fx, shot.launch, at, 3.6, SPORES, vector((0.08, 0.02, 0.14)))
    shot.fx.emit(
        Shape.GLOW,
        shot.launch,
        shot.fx.vary(40, 2.2),
        at,
        0.22,
        SPORES,
        velocity=shot.fx.scatter(40, 4, 14),
        drag=2,
        drift=UP * 0.6,
    )
    fire.shockwave(shot.fx, shot.launch, at * (1, 1, 0.3), 8, SPORES * 0.4, 0.6)


def trample(shot: Shot) -> None:
    for mark in shot.marks[:6]:
        fire.dust(shot.fx, shot.lands, lerp(mark, shot.mark, 0.3) * (1, 1, 0), 1.8)
    shot.fx.sound(shot.lands, "stomp", shot.mark)


LOOKS: dict[str, Callable[[Shot], None]] = {
    look.__name__: look
    for look in (bullets, shell, rocket, lob, flame, breath, spray, ray, lightning, web, blow, burst, trample)
}
