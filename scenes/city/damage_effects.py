"""These effects show the city's figures moving, being wounded and dying."""

import numpy as np

from matinee.models.geometry.mesh import COLOR
from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.models.sounds.catalogue import EFFECTS
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.fire import GRAVITY
from matinee.scenes.effects.store import Effects, Hum

from .blows import crack
from .dragon import WINGBEAT_SECONDS, Dragon
from .figure import Figure
from .flinging import FLIGHT
from .footfalls import Spell
from .heap import FALLING
from .weapon_effects import ACID

ICHOR = vector((0.1, 0.22, 0.03))
GLANCE = vector((2.2, 2.6, 3.4))
BONE_DUST = vector((0.62, 0.54, 0.4))
HEAVY_RADIUS = 5.5  # A monster of at least this radius shakes the street with its steps.
STOMP_GAP = 0.22  # Footfalls closer than this many seconds make one sound.


def cry(fx: Effects, figure: Figure, t: float, gain: float = 1) -> None:
    if (voice := figure.voice or figure.model_name) in EFFECTS and not figure.is_team:
        fx.sound(t, voice, figure.place(t), gain)


def tread(
    fx: Effects, figure: Figure, times: Array, rows: Array, *, driven: bool = False, sets_off: bool = True
) -> None:
    """Add the dust and the noise of a move, or of one step of a drive, which has no footfalls to make them."""
    start, end, travels = float(times[0]), float(times[-1]), figure.spawn["travels"]
    if travels == "burrow":
        for t, row in zip(times[::3], rows[::3], strict=True):
            fire.chips(fx, t, row[:3], 7, 4, fire.ASH, 0.25, GRAVITY)
            fire.dust(fx, t, row[:3], 1.3, 2)
        if sets_off:
            fx.sound(start, "burrow", rows[0, :3])
    elif isinstance(figure, Dragon):
        fire.dust(fx, times[::3], rows[::3, :3] * (1, 1, 0), 1.5, len(times[::3]), 1.1)
        for t in np.arange(start, end, WINGBEAT_SECONDS):
            fx.sound(t, "wingbeat", figure.place(t))
    elif travels == "flight":
        if sets_off:
            fx.sound(start, "whoosh", rows[0, :3])
    elif figure.is_team or figure.is_vehicle or figure.radius < HEAVY_RADIUS:
        fx.hums.append(Hum(start, end, _moving_sound(figure), figure.unit))
        if figure.is_vehicle:
            fire.dust(fx, times[::3], rows[::3, :3], 0.7, len(times[::3]), 1.1)
    elif driven or not figure.legs:
        steps = np.diff(np.floor(2 * rows[:, 6] / (figure.model.stride * figure.scale))) > 0
        for t, row in zip(times[1:][steps], rows[1:][steps], strict=True):
            fire.dust(fx, t, row[:3] + fx.scatter(1)[0] * (2, 2, 0), 0.13 * figure.radius, 3)
            fx.sound(t, "stomp", row[:3], min(figure.radius / 16, 1))


def _moving_sound(figure: Figure) -> str:
    if figure.is_team:
        return "boots"
    if figure.is_vehicle:
        return "motor" if figure.radius < 3 else "tracks"
    return "skitter"


def stamp(fx: Effects, figure: Figure, spell: Spell, after: float) -> None:
    """A heavy foot raises dust where it lands. Under a huge monster, or one with two feet, the road cracks."""
    if not figure.legs or figure.radius < HEAVY_RADIUS or figure.is_team:
        return
    places = spell.places[1:, :, :3] - UP * figure.legs.standing[:, 2:]
    heavy = (spell.heights > 0.8 * figure.legs.lift) & (spell.landings > after) & (np.abs(places[..., 2]) < 0.5)
    heavy &= spell.landings < figure.died
    order = spell.landings[heavy].argsort()
    times, places = spell.landings[heavy][order], places[heavy][order]
    if not len(times):
        return
    is_biped = len(figure.legs.bones) == 2
    puffs = 4 if is_biped else 2
    size = (0.15 if is_biped else 0.085) * figure.radius
    fire.dust(fx, times.repeat(puffs), places.repeat(puffs, axis=0), size, puffs * len(times), 1.0)
    if is_biped or figure.spawn["size"] == "huge":
        crack(fx, times, places, 1.7)
    heard = -np.inf
    for t, place in zip(times, places, strict=True):
        if t > heard + STOMP_GAP:
            fx.sound(heard := t, "stomp", place, min(figure.radius / 16, 1))


def wound(fx: Effects, figure: Figure, t: float, harm: int) -> None:
    figure.flinch(t, harm)
    at, count = figure.heart(t), 5 + harm // 2
    if figure.is_vehicle:
        fire.sparks(fx, t, at + UP, 12, 2 * count, along=UP * 0.5, gravity=GRAVITY)
    elif figure.is_team:
        fire.dust(fx, t, figure.place(t), 0.9)
    elif isinstance(figure, Dragon):
        fire.chips(fx, t, at, 9, count, BONE_DUST, 0.22, GRAVITY)
        fx.sound(t, "bone-hit", at)
    else:
        fire.chips(fx, t, at, 6 + 0.3 * figure.radius, count, ICHOR, 0.12 + 0.02 * figure.radius, GRAVITY)
        fire.scorch(fx, t + 0.6, at + fx.scatter(1)[0] * 2, 0.7 + harm / 20, ICHOR * 0.4, 0.6)
        fx.sound(t, "flesh-hit", at)


def glance(fx: Effects, figure: Figure, t: float, attacker: Figure) -> None:
    """Shots ricochet from a figure whose damage resistance has held."""
    toward = normalized(attacker.place(t) - figure.place(t))
    at = figure.heart(t) + toward * 0.5 * figure.half[0]
    fx.emit(Shape.HALO, t, 0.35, at, 0.7, GLANCE * 0.6, growth=3)
    for step in range(3):
        away = normalized(toward + fx.scatter(1, 1, 1)[0] + UP * 0.8)
        fx.emit(Shape.STREAK, t + 0.09 * step, 0.45, at, 0.14, GLANCE, drift=away * 42, span=away * 3.2)
    fx.sound(t, "ricochet", at)


def death(fx: Effects, figure: Figure, t: float, until: float) -> None:
    at = figure.place(t)
    if figure.is_vehicle:
        fire.explosion(fx, t + 0.05, at + UP * 1.6, 2.4 + 0.55 * figure.radius)
        lies_at = figure.place(t + FLIGHT) * (1, 1, 0)  # It may have been thrown.
        fire.blaze(fx, t + FLIGHT, until, lies_at + UP * 1.2, 0.5 + 0.17 * figure.radius)
        fire.scorch(fx, t, at, 1.3 * figure.radius)
        fx.hums.append(Hum(t + 0.5, until, "fire", figure.unit, 0.6))
    elif figure.is_team:
        fire.dust(fx, t + 0.5, at * (1, 1, 0), 1.1, 5)
    elif figure.comes_apart:
        cry(fx, figure, t - 0.2)
        clatter(fx, figure, t)
    else:
        hide = figure.model.mesh.vertices[:, COLOR].mean(axis=0)
        cry(fx, figure, t)
        fire.chips(fx, t, figure.heart(t), 9, 22, hide, 0.1 + 0.035 * figure.radius, GRAVITY)
        fire.dust(fx, t + 0.9, at + fx.scatter(10) * figure.half * (1, 1, 0), 0.25 * figure.radius, 10, 1.8)
        fire.scorch(fx, t + 1, at, 1.1 * float(figure.half[:2].mean()) + 1, ICHOR * 0.3, 0.7)
        fx.sound(t + 0.9, "stomp", at, min(figure.radius / 8, 1))


def clatter(fx: Effects, figure: Figure, t: float) -> None:
    """The pieces of a figure that has come apart land on the street."""
    places = figure.place(t) + fx.scatter(10) * (1, 1, 0) * figure.floor
    fire.dust(fx, t + FALLING * fx.rng.uniform(0.6, 1, 10), places, 0.25 * figure.floor, 10, 1.4)
    fx.sound(t + 0.7 * FALLING, "bone-hit", figure.place(t))


def fumes(fx: Effects, figure: Figure, t: float, color: Array = ACID) -> None:
    places = figure.place(t) + figure.middle + fx.scatter(12) * figure.half
    fx.emit(Shape.GLOW, t + np.linspace(0, 0.5, 12), 0.9, places, 0.45, color * 0.7, drift=UP * 2.2, attack=0.3)
