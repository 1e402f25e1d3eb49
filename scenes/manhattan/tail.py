"""A tail in the street: a model's own if it can lash one, and otherwise a tail of light."""

import math
from typing import TYPE_CHECKING

import numpy as np

from ...models.sprites import Shape
from ...models.vectors import UP, Array, lerp, normalized, pulse, rotation, vector
from ..effects import fire, shots
from ..effects.fire import STATIC
from ..effects.store import Effects, glow
from ..timeline.obstacles import Obstacles

if TYPE_CHECKING:
    from .figure import Figure

JOINTS, SWING = 15, 0.45  # seconds either side of the crack
ASIDE = (0, 15, -15, 30, -30, 50, -50, 70, -70)  # degrees


def has_its_own(figure: "Figure") -> bool:
    return "lash" in figure.model.actions


def joints(figure: "Figure", t: float) -> Array:
    """It arches from the rump like a scorpion's, sways, and is thrown out at what it swats."""
    along, turned = np.linspace(0, 1, JOINTS)[:, None], rotation(figure.path.at(t)[3])
    length = 2 + 0.9 * figure.radius
    root = figure.place(t) + turned @ (figure.middle - (0, 0.8 * figure.half[1], 0))
    sway = 0.14 * along * np.sin(2.4 * t - 4 * along + figure.unit)
    arch = np.hstack([sway, -0.45 * np.sin(3.4 * along), 0.45 * (1 - np.cos(3.4 * along))])
    points = root + length * arch @ turned.T
    for when, mark in figure.lashes:
        if abs(t - when) < SWING:
            thrown = root + normalized(mark - root) * 1.5 * length * along + UP * 0.3 * length * np.sin(math.pi * along)
            points = lerp(points, thrown, pulse(t - when, -SWING, 0, SWING))
    return vector(points)


def tail_of_light(figure: "Figure", t: float, brightness: float) -> list[Array]:
    points, color = joints(figure, t), figure.soulfire * brightness
    girths = np.linspace(1, 0.35, JOINTS) * (0.16 + 0.04 * figure.radius)
    return [
        glow(t, points[:-1], 0.8 * girths[:-1], color * 0.6, Shape.BEAM, span=np.diff(points, axis=0), opacity=0.5),
        glow(t, points, 2.2 * girths, color * 0.6),
        glow(t, points[-1], 5 * girths[0], STATIC * 0.5 * brightness, Shape.STAR),
    ]


def reach_toward(figure: "Figure", shooter: Array, t: float, obstacles: Obstacles) -> Array:
    """Where in the air it meets a shot: toward the shooter, or as little aside as keeps the shot clear of walls."""
    line = (shooter - figure.place(t)) * (1, 1, 0)
    apart = float(np.linalg.norm(line))
    out = normalized(line) * min(0.8 * figure.radius + 4, 0.6 * apart)
    middle = figure.place(t) + UP * (figure.middle[2] + 0.2 * figure.half[2] + 1.2)
    marks = vector([middle + rotation(aside) @ out for aside in ASIDE])
    blocked = obstacles.near(shooter, apart + figure.radius, t).cross(shooter + UP * 2, marks)
    return vector(marks[blocked.argmin()])


def lash(fx: Effects, figure: "Figure", t: float, mark: Array) -> None:
    figure.lashes.append((t, mark))
    if has_its_own(figure):
        figure.aim(t - 0.35, mark)
        figure.act("lash", t, 1.5)
    tip = vector(figure.sockets("tail", t)[0]) if has_its_own(figure) else joints(figure, t)[-1]
    shots.lightning(fx, t - 0.06, tip, mark, 0.14 + 0.012 * figure.radius, STATIC)
    fire.flash(fx, t - 0.06, tip, 1 + 0.12 * figure.radius, STATIC)
    fx.sound(t - 0.06, "tail", tip)
