"""Each look of attack in the streets, from the wind-up to where it lands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from ...models.sprites import Shape
from ...models.vectors import UP, Array, lerp, normalized, vector
from ..effects import fire, shots
from ..effects.fire import COLD_FIRE, FLAME, GRAVITY, SPARK
from ..effects.store import Effects
from .dragon import Dragon
from .figure import Figure

ATOMIC, ATOMIC_SMOKE = vector((0.16, 1.2, 2.4)), vector((0.008, 0.05, 0.35))
ACID, ACID_FUMES = vector((1.2, 2.4, 0.15)), vector((0.06, 0.2, 0.01))
SILK, SPORES = vector((0.75, 0.8, 0.85)), vector((1.5, 0.5, 2.4))
ARC = vector((0.9, 1.9, 4.0))
STREAMS = {"flame": (FLAME, fire.EMBER), "breath": (ATOMIC, ATOMIC_SMOKE), "spray": (ACID, ACID_FUMES)}
RAYS = {"robot": vector((4.0, 0.45, 0.25)), "alien-brain": vector((2.6, 0.5, 3.6))}


@dataclass(frozen=True)
class Strike:
    fx: Effects
    attacker: Figure
    launch: float
    lands: float
    marks: Array  # where it ends: one point, or one for each square of an area
    hit: bool

    @property
    def mark(self) -> Array:
        return vector(self.marks.mean(axis=0))

    def muzzles(self, socket: str = "muzzle", t: float | None = None) -> Array:
        """Failing a gun, a mouth."""
        name = next((name for name in (socket, "muzzle", "mouth") if name in self.attacker.model.sockets), socket)
        return self.attacker.sockets(name, self.launch if t is None else t)

    def muzzle(self, t: float) -> Array:
        return vector(self.muzzles(t=t)[0])

    def mouth(self, t: float) -> Array:
        return vector(self.muzzles("mouth", t)[0])

    def act(self, *wanted: str, seconds: float = 1.0) -> None:
        """The first of these actions that the model has."""
        riding = ("ride-shoot",) * bool(self.attacker.carrier.at(self.launch))
        action = next((name for name in (*riding, *wanted) if name in self.attacker.model.actions), "strike")
        self.attacker.act(action, self.launch, seconds)


def bullets(s: Strike) -> None:
    s.act("shoot")
    muzzles, flight = s.muzzles(), s.lands - s.launch
    rifles = len(muzzles) > 1 and s.attacker.is_team
    count = 6 if rifles else 8
    times, starts = s.launch + np.arange(count) * (0.075 if rifles else 0.06), muzzles[np.arange(count) % len(muzzles)]
    ends = s.mark + s.fx.scatter(count) * (0.9 if s.hit else (2.2, 2.2, 0))
    shots.tracer(s.fx, times, flight, starts, ends, 0.13)
    s.fx.emit(Shape.STAR, times, 0.07, starts, 0.85, SPARK, attack=0)
    landings, marks = np.tile(times + flight, 2), np.tile(ends, (2, 1))
    fire.sparks(s.fx, landings, marks, 7, 2 * count, gravity=GRAVITY)
    if not s.hit:
        fire.dust(s.fx, landings, marks, 0.5, 2 * count, 0.8)
    for t, muzzle in zip(times, starts, strict=True) if rifles else ():
        s.fx.sound(t, "rifle", muzzle)
    s.fx.light(s.launch, 0.2, muzzles[0], 4, SPARK * 0.7, hold=0.4)
    if not rifles:
        s.fx.sound(s.launch, "machine-gun", muzzles[0])
    if not s.hit:
        s.fx.sound(s.lands, "miss", s.mark)


def _shell_bursts(s: Strike, size: float) -> None:
    fire.explosion(s.fx, s.lands, s.mark + UP * 0.5 * (s.mark[2] < 1), size)
    if s.mark[2] < 2.5:
        fire.scorch(s.fx, s.lands, s.mark, size)


def shell(s: Strike) -> None:
    s.act("cannon", "shoot", seconds=1.2)
    muzzle = s.muzzles("cannon")[0]
    line = normalized(s.mark - muzzle)
    fire.flash(s.fx, s.launch, muzzle + line, 2.6, SPARK)
    blast = np.outer(np.linspace(3, 22, 7), line) + s.fx.scatter(7, 0, 2.5)
    how = {"velocity": blast, "drag": 5, "growth": 2.6, "opacity": 0.55, "attack": 0.03}
    s.fx.emit(Shape.PUFF, s.launch, 1.1, muzzle, 0.7, fire.GRIT * 1.3, fades_to=fire.ASH, **how)
    s.fx.emit(Shape.PUFF, s.launch, 0.25, muzzle, 0.5, FLAME, fades_to=fire.EMBER, **how)
    fire.dust(s.fx, s.launch, muzzle * (1, 1, 0), 1.3)
    shots.tracer(s.fx, s.launch, s.lands - s.launch, muzzle, s.mark, 0.3)
    s.fx.sound(s.launch, "cannon", muzzle)
    _shell_bursts(s, 2.8)


def rocket(s: Strike) -> None:
    s.act("shoot")
    muzzle = s.muzzles()[0]
    shots.smoke_trail(
        s.fx, *shots.missile(s.fx, s.launch, s.lands - s.launch, muzzle, s.mark, 1.0, SPARK, arc=0.4), 0.3
    )
    backblast = np.outer(np.linspace(4, 16, 6), normalized(muzzle - s.mark))
    how = {"velocity": backblast, "drag": 4, "growth": 4, "opacity": 0.5, "fades_to": fire.ASH}
    s.fx.emit(Shape.PUFF, s.launch, 0.6, muzzle, 0.25, FLAME * 0.6, **how)
    fire.flash(s.fx, s.launch, muzzle, 1.4, SPARK)
    s.fx.sound(s.launch, "rocket", muzzle)
    _shell_bursts(s, 2.3)


def lob(s: Strike) -> None:
    s.act("shoot")
    muzzle = s.muzzles()[0]
    arc = 5 + 0.16 * float(np.linalg.norm(s.mark - muzzle))
    shots.smoke_trail(
        s.fx, *shots.missile(s.fx, s.launch, s.lands - s.launch, muzzle, s.mark, 0.7, SPARK, arc=arc), 0.2
    )
    fire.flash(s.fx, s.launch, muzzle, 1.5, SPARK)
    fire.dust(s.fx, s.launch, muzzle, 0.8)
    s.fx.sound(s.launch, "mortar", muzzle)
    _shell_bursts(s, 3.4)
    fire.shockwave(s.fx, s.lands, s.mark - UP * 0.4, 8, FLAME * 0.3, 0.5)


def _stream(look: str, source: Figure) -> tuple[Array, Array]:
    """Its colour, and what that cools to."""
    return (source.soulfire, COLD_FIRE) if look == "breath" and isinstance(source, Dragon) else STREAMS[look]


def _jet(s: Strike, look: str, source: shots.Mount, seconds: float, width: float, sound: str) -> None:
    color, cools_to = _stream(look, s.attacker)
    shots.jet(
        s.fx, s.launch, seconds, source, s.marks, width, color, cools_to, flight=min(max(s.lands - s.launch, 0.25), 0.6)
    )
    for mark in s.marks[:: max(len(s.marks) // 7, 1)]:
        fire.scorch(s.fx, s.lands + 0.3, mark, 2.4, opacity=0.55)
        places = mark * (1, 1, 0) + s.fx.scatter(4) * (1.8, 1.8, 0) + UP * 0.5
        how = {"drift": UP * 1.8, "growth": 0.6, "opacity": 0.3, "fades_to": cools_to, "attack": 0.2}
        s.fx.emit(Shape.PUFF, s.lands + np.arange(4) * 0.2, 0.8, places, 0.9, color * 0.8, until=s.lands + 1.8, **how)
    s.fx.sound(s.launch - 0.1, sound, source(s.launch))


def engulf(fx: Effects, look: str, source: Figure, victim: Figure, t: float) -> None:
    """However wide a stream spreads, some of it washes over each figure that it catches."""
    if look in STREAMS:
        color, cools_to = _stream(look, source)
        along, count = normalized(victim.place(t) - source.place(t)), 12
        places = victim.place(t) + victim.middle + fx.scatter(count) * victim.half - along * 4
        how = {"velocity": along * 16, "drag": 3, "drift": UP, "growth": 1.8, "opacity": 0.45, "fades_to": cools_to}
        fx.emit(Shape.PUFF, t + np.linspace(-0.2, 0.45, count), 0.6, places, fx.vary(count, 1.1), color * 0.8, **how)


def flame(s: Strike) -> None:
    s.act("shoot", "breathe", seconds=1.5)
    _jet(s, "flame", s.muzzle, 0.7, 2.0, "flame")


def breath(s: Strike) -> None:
    s.act("breathe", "shoot", "roar", seconds=2.4)
    gathering, mouth, (color, _) = s.fx.scatter(24, 3, 7), s.mouth(s.launch - 0.3), _stream("breath", s.attacker)
    s.fx.emit(
        Shape.GLOW, s.launch - s.fx.rng.uniform(0.5, 0.9, 24), 0.5, mouth + gathering, 0.6, color, drift=-2 * gathering
    )
    _jet(s, "breath", s.mouth, 0.95, 3.8, "roar-breath")


def spray(s: Strike) -> None:
    s.act("breathe", "shoot", seconds=1.6)
    _jet(s, "spray", s.mouth, 0.65, 1.7, "spray")


def ray(s: Strike) -> None:
    s.act("shoot", seconds=1.3)
    if isinstance(s.attacker, Dragon):
        _glare(s)
        return
    color = RAYS.get(s.attacker.model_name, ATOMIC)
    shots.beam(s.fx, s.launch, 0.6, s.muzzle, lambda t: s.mark, 0.5, color)
    start = s.muzzle(s.launch)
    s.fx.emit(
        Shape.HALO, s.launch + np.arange(5) * 0.08, 0.25, start, 0.5, color, drift=(s.mark - start) / 0.25, growth=3
    )
    fire.sparks(s.fx, s.lands, s.mark, 14, 24, color, along=UP * 0.6, gravity=GRAVITY)
    fire.scorch(s.fx, s.lands, s.mark, 1.8)
    s.fx.sound(s.launch, "ray", start)


def _glare(s: Strike) -> None:
    color = s.attacker.soulfire * 1.2
    for eye in (0, 1):
        shots.beam(s.fx, s.launch, 0.6, partial(_eye, s, eye), lambda t: s.mark, 0.25, color)
    fire.sparks(s.fx, s.lands, s.mark, 14, 24, color, along=UP * 0.6, gravity=GRAVITY)
    fire.scorch(s.fx, s.lands, s.mark, 1.8)
    s.fx.sound(s.launch, "eye-beam", s.mouth(s.launch))


def _eye(s: Strike, number: int, t: float) -> Array:
    return vector(s.muzzles("eye", t)[number])


def lightning(s: Strike) -> None:
    s.act("cannon", "shoot", seconds=1.2)
    muzzle = s.muzzles("cannon")[0]
    s.fx.emit(Shape.HALO, s.launch - 0.5 + 0.12 * np.arange(3), 0.3, muzzle, 2.2, ARC * 0.4, growth=0.1, attack=0.6)
    for start in (s.launch, s.launch + 0.25):
        shots.lightning(s.fx, start, muzzle, s.mark, 0.2, ARC * 0.8)
    fire.flash(s.fx, s.launch, muzzle, 2.2, ARC)
    fire.flash(s.fx, s.lands, s.mark, 2.6, ARC)
    fire.sparks(s.fx, s.lands, s.mark, 14, 24, ARC, along=UP * 0.6, gravity=GRAVITY)
    s.fx.sound(s.launch, "ray", muzzle)


def web(s: Strike) -> None:
    s.act("shoot", seconds=1.2)
    start, flight = s.muzzle(s.launch), s.lands - s.launch
    spans = s.mark + s.fx.scatter(7, 0.8, 2) - start
    s.fx.emit(
        Shape.BEAM,
        s.launch,
        flight * 1.15,
        start,
        0.09,
        SILK,
        span=spans * 0.02,
        span_rate=spans / flight,
        opacity=0.6,
        attack=-1,
    )
    s.fx.sound(s.launch, "web", start)


def blow(s: Strike) -> None:
    s.act("strike", seconds=1.2)
    s.fx.sound(s.launch - 0.25, "whoosh", s.mark)
    weight = 0.5 + 0.14 * s.attacker.radius
    fire.dust(s.fx, s.lands, s.mark * (1, 1, 0), weight, 6)
    if s.hit:
        swipe = normalized(s.fx.scatter(1, 1, 1)[0] * (1, 1, 0) - UP) * 3.4 * weight
        gashes = s.mark - swipe / 2 + np.outer((-0.4, 0, 0.4), normalized(np.cross(swipe, UP))) * weight
        s.fx.emit(
            Shape.STREAK, s.lands - 0.05, 0.3, gashes, 0.16 * weight, SPARK, span=swipe * 0.5, span_rate=swipe * 2.5
        )
        fire.sparks(s.fx, s.lands, s.mark, 9, 10, gravity=GRAVITY)
        s.fx.sound(s.lands, "claw" if isinstance(s.attacker, Dragon) else "blow", s.mark, min(weight, 1))
    else:
        fire.chips(s.fx, s.lands, s.mark, 7, 10, fire.ASH, 0.16, GRAVITY)
        s.fx.sound(s.lands, "stomp", s.mark, 0.5)


def burst(s: Strike) -> None:
    at = s.attacker.place(s.launch) + UP * 1.5
    fire.fireball(s.fx, s.launch, at, 3.6, SPORES, vector((0.08, 0.02, 0.14)))
    s.fx.emit(
        Shape.GLOW,
        s.launch,
        s.fx.vary(40, 2.2),
        at,
        0.22,
        SPORES,
        velocity=s.fx.scatter(40, 4, 14),
        drag=2,
        drift=UP * 0.6,
    )
    fire.shockwave(s.fx, s.launch, at * (1, 1, 0.3), 8, SPORES * 0.4, 0.6)


def trample(s: Strike) -> None:
    for mark in s.marks[:6]:
        fire.dust(s.fx, s.lands, lerp(mark, s.mark, 0.3) * (1, 1, 0), 1.8)
    s.fx.sound(s.lands, "stomp", s.mark)


LOOKS: dict[str, Callable[[Strike], None]] = {
    look.__name__: look
    for look in (bullets, shell, rocket, lob, flame, breath, spray, ray, lightning, web, blow, burst, trample)
}
