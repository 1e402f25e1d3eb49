"""These effects show the space game's traits in the street: shields, armor, labs and reconstitution."""

import numpy as np

from matinee.models.geometry.vectors import UP, Array, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire, scanning
from matinee.scenes.effects.fire import COLD_FIRE, GRAVITY
from matinee.scenes.effects.store import Effects
from matinee.scenes.timeline.choreography import drawn_damage
from matinee.scenes.timeline.obstacles import Obstacles

from .damage_effects import BONE_DUST, clatter, cry
from .dragon import FALLS_FOR, Dragon
from .figure import Figure
from .heap import GATHERING

FORCE = vector((0.3, 1.0, 2.8))
STEEL = vector((0.2, 0.22, 0.25))


def shield_holds(fx: Effects, figure: Figure, t: float, attacker: Figure) -> None:
    at = figure.on_shield(t, attacker.place(t))
    figure.shield_hits.append((t, attacker.place(t)))
    fire.sparks(fx, t, at, 12, 16, FORCE, along=0.5 * normalized(at - figure.place(t)))
    fx.light(t, 0.6, at, 3 * figure.radius, FORCE * 0.6)
    fx.sound(t, "shield", at)


def shield_fails(fx: Effects, figure: Figure, t: float) -> None:
    """The shield shatters like a pane of glass."""
    outward = fx.scatter(60, 1, 1)
    outward[:, 2] = np.abs(outward[:, 2])
    shards = figure.place(t) + outward * figure.shield_radii
    how = {"velocity": outward * 7, "drag": 1.5, "gravity": 0.5 * GRAVITY, "fades_to": fire.FLAME * 0.4}
    fx.emit(Shape.CHIP, t + 0.15, fx.vary(60, 1.1), shards, fx.vary(60, 0.06 * figure.radius), FORCE, **how)
    fire.shockwave(fx, t + 0.15, figure.place(t) + UP * 0.4, 3.5 * figure.radius, FORCE * 0.3, 0.7)
    fx.sound(t + 0.2, "alarm", figure.place(t), 0.8)


def armor_holds(fx: Effects, figure: Figure, t: float, stopped: int) -> None:
    at = figure.heart(t)
    fire.sparks(fx, t, at, 13, 14, along=UP * 0.5, gravity=GRAVITY)
    fire.chips(fx, t, at, 8, min(3 + drawn_damage(stopped) // 2, 20), STEEL, 0.14 + 0.03 * figure.radius, GRAVITY)
    fx.sound(t, "hull-hit", at, 0.7)


def study(fx: Effects, lab: Figure, subject: Figure, t: float, obstacles: Obstacles) -> bool:
    """Show a lab at work, and return whether it has its subject in view. One with no view only sends out a ping."""

    def dish(when: float) -> Array:
        return vector(lab.sockets("dish", when)[0])

    down = subject.is_down(t)
    middle, half = subject.middle * (0.15 if down else 1), subject.half * (0.6, 0.6, 0.1 if down else 0.8)
    lab.aim(t - 0.1, subject.place(t))
    aim = subject.place(t) + UP * middle[2]
    between = obstacles.near(dish(t), float(np.linalg.norm(aim - dish(t))), t)
    if between.cross(dish(t), aim[None])[0]:
        scanning.ping(fx, t, dish, 0.6)
        return False
    scanning.scan(fx, t, dish, lambda when: subject.place(when) + UP * middle[2], half, 0.55)
    fx.light(t, 0.6, aim + UP, 1.2 * subject.radius, scanning.SCANNER, hold=0.8)
    return True


def burst_apart(fx: Effects, figure: Figure, t: float) -> None:
    """Show the death of a figure that will re-form."""
    at, size, color = figure.heart(t - 0.01), 1.5 + 0.2 * figure.radius, figure.soulfire
    with fx.behind(1.5 * size):
        fire.fireball(fx, t, at, size, color * 0.7, COLD_FIRE)
    fire.shockwave(fx, t, figure.place(t) + UP * 0.4, 7 * size, color * 0.3, 1.0)
    fire.chips(fx, t, at, 3 * size, int(9 * size), STEEL if figure.is_vehicle else BONE_DUST, 0.07 * size, GRAVITY)
    clatter(fx, figure, t)
    fx.sound(t, "shatter", at, 0.6)


def reassemble(fx: Effects, figure: Figure, whole: float) -> None:
    """The figure's fire is drawn in with its pieces, and it cries out as the last one locks."""
    at, color, reach = figure.heart(whole), figure.soulfire, 2 + figure.radius
    outside = fx.scatter(110, 0.8, 1.7) * (1, 1, 0.5) * reach
    inward = -outside + np.cross(outside, (0, 0, -0.55))
    births = np.linspace(whole - GATHERING - 0.3, whole - 0.7, len(outside))
    how = {"drift": inward, "span": inward * 0.16, "attack": 0.5}
    fx.emit(Shape.STREAK, births, 0.8, at + outside, 0.012 * reach, color * 0.8, **how)
    fx.light(whole - GATHERING, 0.8, at, 1.6 * reach, color * 0.6, hold=GATHERING)
    fire.flash(fx, whole, at, 0.4 * reach, color * 0.7)
    fire.shockwave(fx, whole, figure.place(whole) + UP * 0.4, 2.6 * reach, color * 0.3)
    fx.sound(whole - 2.4, "reform", at)
    if "roar" in figure.model.actions:
        figure.act("roar", whole + 0.8, 1.6)
        cry(fx, figure, whole + 0.3)


def final_death(fx: Effects, figure: Figure, t: float) -> None:
    """When a figure that could re-form dies for good, its fire rises to the sky."""
    at, color, reach = figure.heart(t - 0.01), figure.soulfire, 2 + figure.radius
    rays = fx.scatter(14, 1, 2) * reach
    how = {"span": rays, "span_rate": rays}
    fx.emit(Shape.STREAK, t + fx.rng.uniform(0, 0.4, 14), 0.7, at - 0.2 * rays, 0.025 * reach, color, **how)
    fx.emit(Shape.BEAM, t + 0.2, 2.2, at * (1, 1, 0), 0.16 * reach, color * 0.5, span=UP * 160, growth=0.1, attack=0.1)
    motes = {"velocity": fx.scatter(90, 0.3, 1.2) * reach, "drag": 2, "drift": np.outer(fx.vary(90, 9, 0.7), UP)}
    fx.emit(Shape.GLOW, t + fx.rng.uniform(0, 0.8, 90), fx.vary(90, 2.6), at, 0.035 * reach, color, **motes)
    fire.flash(fx, t, at, 0.6 * reach, color)
    fire.shockwave(fx, t, figure.place(t) + UP * 0.4, 5 * reach, color * 0.4, 1.6)
    fx.light(t, 1.4, at, 3 * reach, color * 0.7, hold=0.8)
    fx.sound(t + 0.2, "crumble", at)


def fall_to_earth(fx: Effects, dragon: Dragon) -> None:
    """The dragon comes down trailing fire, like a comet."""
    times, at = np.linspace(dragon.lands - FALLS_FOR, dragon.lands - 0.5, 70), dragon.place(0)
    places = at + np.outer([dragon.hover + dragon.altitude(t) for t in times], UP) + fx.scatter(70, 0, 2.5)
    how = {"drift": UP * 6, "growth": 0.5, "fades_to": COLD_FIRE, "opacity": 0.3}
    fx.emit(Shape.PUFF, times, fx.vary(70, 0.9), places + UP * 5, fx.vary(70, 2.4), dragon.soulfire * 0.6, **how)
    fire.shockwave(fx, dragon.lands - 0.2, at + UP * 0.4, 34, dragon.soulfire * 0.3)
    fire.dust(fx, dragon.lands - 0.3, at + fx.scatter(14, 3, 7) * (1, 1, 0), 2.2, 14, 1.6)
    fx.sound(dragon.lands - 1.2, "whoosh", at)
    fx.sound(dragon.lands - 0.3, "stomp", at)
