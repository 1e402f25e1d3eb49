"""These effects show wounds, deaths and returns in space."""

import numpy as np

from matinee.models.geometry.vectors import carried, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.fire import COLD_FIRE
from matinee.scenes.effects.store import Effects
from matinee.scenes.timeline.scattering import Scattering

from .dragon import Dragon
from .fliers import Flier
from .ordnance import Torpedo

BONE_DUST = vector((0.42, 0.36, 0.26))
GLINT = vector((2.0, 2.0, 2.2))


def wound(fx: Effects, t: float, actor: Flier, source: Flier, harm: int) -> None:
    toward, drift = normalized(source.place(t) - actor.place(t)), actor.velocity(t) * 0.8
    at = actor.place(t) + (toward * 0.4 + fx.scatter(1)[0] * 0.3) * actor.half * 0.6
    if not actor.is_unit:
        fire.sparks(fx, t, at, 16, 10, actor.fire if isinstance(actor, Torpedo) else fire.SPARK, drift=drift)
    else:
        fire.sparks(fx, t, at, 22, 8 + harm, along=0.4 * toward, drift=drift)
        fire.chips(fx, t, at, 13, 3 + harm, BONE_DUST * 1.6, 0.4)
        fx.sound(t, "bone-hit", at, 0.7)


def fizzle(fx: Effects, seeker: Flier, t: float) -> None:
    color = seeker.fire if isinstance(seeker, Torpedo) else fire.SPARK
    fire.flash(fx, t, seeker.place(t), 3.5, color)
    fire.sparks(fx, t, seeker.place(t), 14, 16, color)


def regenerate(fx: Effects, t: float, actor: Flier) -> None:
    """Sparks are drawn inward to whatever regenerates."""
    births, outside = t + fx.rng.uniform(0, 0.5, 50), fx.scatter(50, 0.6, 1) * (actor.half + 4)
    how = {"drift": actor.velocity(t, 0.8) - outside, "span": -0.15 * outside, "attack": 0.5}
    fx.emit(Shape.STREAK, births, 0.7, actor.path.over(births)[:, :3] + outside, 0.25, actor.fire * 0.8, **how)
    fx.light(t + 0.3, 0.8, actor.place(t + 0.5), actor.radius, actor.fire * 0.5)
    fx.sound(t, "transporter", actor.place(t), 0.7)


def glance_off(fx: Effects, t: float, actor: Flier) -> None:
    """When damage resistance holds, the blow glances off in a white glint."""
    fx.emit(Shape.HALO, t, 0.35, actor.place(t), 0.3 * actor.radius, GLINT * 0.3, growth=2, drift=actor.velocity(t))
    fire.sparks(fx, t, actor.place(t), 34, 12, GLINT, drift=actor.velocity(t))
    fx.sound(t, "shield", actor.place(t), 0.6)


def shatter(fx: Effects, monster: Flier, t: float) -> None:
    at = monster.place(t)
    fire.fireball(fx, t, at, 5, monster.fire, COLD_FIRE)
    fire.shockwave(fx, t, at, 70, monster.fire * 0.5, 1.2)
    fire.chips(fx, t, at, 32, 70, BONE_DUST * 1.6, 0.5)
    fx.sound(t, "shatter", at)


def rise(fx: Effects, monster: Flier, scattering: Scattering) -> None:
    """Sparks of a monster's fire are drawn in with its bones, and it roars as the last one locks."""
    whole, color = scattering.whole, monster.fire
    at, start = monster.place(whole), max(scattering.burst + 0.8, whole - scattering.longest_gathering, -1.0)
    births, outside = np.linspace(start, max(whole - 0.7, start), 150), fx.scatter(150, 18, 44) * (1, 1, 0.6)
    inward = -outside + np.cross(outside, (0, 0, -0.55))
    fx.emit(
        Shape.STREAK, births, 1.0, at + outside, 0.2, color * 0.8, drift=0.8 * inward, span=inward * 0.13, attack=0.5
    )
    fire.flash(fx, whole, at, 8, color * 0.7)
    fire.shockwave(fx, whole, at, 48, color * 0.35)
    monster.act("roar", whole + 0.65, 1.7)
    fx.sound(whole - 2.4, "reform", at)
    fx.sound(whole + 0.2, "dragon-roar", at)


def crumble(fx: Effects, dragon: Dragon, t: float) -> None:
    """The dragon's light goes out, and its bones turn to dust."""
    dragon.died = t
    dragon.act("roar", t + 0.55, 1.9)
    heart, color = dragon.place(t + 0.9), dragon.fire
    rays = fx.scatter(14, 22, 46)
    fx.emit(
        Shape.STREAK, t + fx.rng.uniform(0, 0.6, 14), 0.8, heart - 0.25 * rays, 0.55, color, span=rays, span_rate=rays
    )
    fire.flash(fx, t + 0.9, heart, 7, color)
    fire.shockwave(fx, t + 0.9, heart, 130, color * 0.45, 2.0)
    fx.emit(Shape.GLOW, t + 0.9, fx.vary(70, 2.6), heart, 0.6, color, velocity=fx.scatter(70, 8, 40), drag=1.3)
    for step in np.arange(1.0, 5.0, 0.4):
        going = np.abs(dragon.crumbles_at() - t - step) <= 0.2
        joints, count = carried(dragon.bones(t + step), dragon.model.pivots)[going], int(going.sum())
        how = {"drift": fx.scatter(count, 0.4, 1.6), "growth": 2.8, "opacity": 0.5, "attack": 0.25}
        fx.emit(Shape.PUFF, t + step, 2.0, joints, 0.8, BONE_DUST * 0.35, **how)
        specks = np.repeat(joints, 4, axis=0)
        fx.emit(Shape.CHIP, t + step + 0.3, 4, specks, 0.22, BONE_DUST, drift=fx.scatter(4 * count, 0.5, 3), opacity=1)
    fx.sound(t, "dragon-roar", heart)
    fx.sound(t + 0.9, "crumble", heart)
