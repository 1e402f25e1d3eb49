"""These effects show a ship being scarred, losing its parts, and dying."""

import numpy as np

from matinee.models.geometry.vectors import Array, carried, normalized, vector
from matinee.models.sprites import Shape
from matinee.scenes.effects import fire
from matinee.scenes.effects.store import Effects

from .fliers import BREAKS_UP_AFTER, COOLS_FOR, Craft, Flier, Knock
from .hull_damage import Scar, facet_facing, facet_to_claw, facets_of

STEEL = vector((0.16, 0.18, 0.22))
CLAW_SCAR = 0.3  # Gouges reach this share of a ship's half-length.
SMALLEST_BURN = 0.13  # A burn reaches at least this share of it, and at most the next.
LARGEST_BURN = 0.3


def wound(fx: Effects, t: float, ship: Craft, source: Flier, harm: int, claw_turn: int | None) -> None:
    """Scar and knock a ship where it is hit. `claw_turn` is the turn of the blow, if a claw struck it."""
    toward = normalized(source.place(t) - ship.place(t)) @ ship.frame(t)[:3, :3] / ship.scale
    facets, length = facets_of(ship.model_name), ship.half[1] / ship.scale
    if claw_turn is None:
        spot = facet_facing(ship.model_name, toward, fx.rng)
        radius = min(SMALLEST_BURN + harm / ship.full_health, LARGEST_BURN) * length
        ship.knocks.append(Knock(t, -toward, min(2.5 * harm / ship.full_health, 0.6)))
    else:
        spot, radius = facet_to_claw(ship.model_name, claw_turn), CLAW_SCAR * length
    scar = Scar(t, facets.bones[spot], facets.middles[spot], facets.normals[spot], radius, claw_turn is not None)
    ship.hull.scars.append(scar)
    at, drift = _place_of(ship, scar, t), 0.8 * ship.velocity(t)
    fire.fireball(fx, t, at, min(0.9 + 0.3 * harm**0.5, 0.2 * ship.radius), drift=drift)
    fire.chips(fx, t, at, 11, 3 + harm, STEEL, 0.25)
    fx.sound(t, "hull-hit", at)


def shed_parts(fx: Effects, t: float, ship: Craft) -> None:
    for stump in ship.hull.shed(t, 1 - ship.health.last / ship.full_health):
        at, drift = _place_of(ship, stump, t), 0.9 * ship.velocity(t)
        fire.flash(fx, t, at, 0.16 * ship.radius, fire.SPARK, drift)
        fire.sparks(fx, t, at, 14, 18, drift=drift)


def break_up(fx: Effects, ship: Craft, t: float) -> None:
    """Small blasts run along a ship and its back breaks. The fire goes outward, so that the husk stays in sight."""
    ship.died = t
    if "sections" not in ship.model.groups:
        ship.gone = t + 0.1
        fire.fireball(fx, t, ship.place(t), 2 + 0.4 * ship.radius)
        return
    shed_parts(fx, t, ship)
    for step, vent in enumerate(ship.sockets("vent", t)):
        at = vent + ship.velocity(t) * 0.11 * step
        fire.fireball(fx, t + 0.11 * step, at, 0.09 * ship.radius, drift=ship.velocity(t))
    broke = t + BREAKS_UP_AFTER
    at, drift, axes = ship.place(broke), ship.velocity(broke), ship.frame(broke)[:3, :3] / ship.scale
    ship.hull.scars.append(Scar(broke, 0, np.zeros(3), vector((0, 0, 1)), 0.36 * ship.half[1] / ship.scale))
    fire.flash(fx, broke, at, 0.5 * ship.radius, fire.SPARK, drift)
    ring = normalized(fx.scatter(44) * (1, 0.12, 1)) @ axes.T * fx.vary(44, 2.2 * ship.radius, 0.5)[:, None]
    how = {"velocity": ring, "drag": 1.8, "drift": drift, "growth": 2.2, "fades_to": fire.EMBER, "opacity": 0.3}
    fx.emit(Shape.PUFF, broke, fx.vary(44, 1.1), at, fx.vary(44, 0.07 * ship.radius), fire.FLAME, **how)
    embers = {"velocity": fx.scatter(70, 3, 14), "drag": 0.8, "drift": drift, "fades_to": fire.EMBER}
    fx.emit(Shape.GLOW, broke, fx.vary(70, COOLS_FOR), at, 0.25, fire.SPARK, **embers)
    fire.shockwave(fx, broke, at, 120, fire.FLAME * 0.25, 1.8)
    fire.chips(fx, broke, at, 20, 70, STEEL, 0.3)
    fx.light(broke, COOLS_FOR, ship.place(broke + 1), ship.radius, fire.FLAME * 0.4)
    fx.sound(broke, "great-blast", at)


def _place_of(ship: Craft, scar: Scar, t: float) -> Array:
    return carried(ship.frame(t), scar.point)
