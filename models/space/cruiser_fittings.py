"""What stands on the cruiser's hull: its turrets, its tower and its radiators."""

from dataclasses import replace

import numpy as np

from ..mesh import Mesh, join
from ..model import Rig
from ..paint import Paint
from ..shapes import box, lathe, loft, tube
from ..vectors import UP, lerp, rotation, spline
from .shipwright import (
    HULL,
    LIVERY,
    MACHINERY,
    WINDOW,
    fin,
    lamp,
    spindle,
    symmetric,
)

RADIATOR = Paint("#ff6a22", glow=1.1)
SHADOW = Paint("#14161c", gloss=0.6)


def turret(rig: Rig, bone: int, place: tuple[float, float, float], *, yaw: float = 0, roll: float = 0) -> Mesh:
    """Twin phasers on a barbette. A roll of 180 hangs it under the keel."""
    barbette = lathe([(0.62, -0.4), (0.62, 0.1), (0.62, 0.1), (0.5, 0.16)], MACHINERY, sides=10)
    house = box((1.05, 1.25, 0.4), HULL, taper=0.72, bevel=0.06).moved((0, 0, 0.36))
    flash = box((0.26, 0.86, 0.05), LIVERY).moved((0, 0, 0.56))
    barrel = spindle(
        [(0.11, 0.3), (0.11, 0.85), (0.06, 0.9), (0.06, 1.45), (0.09, 1.5), (0.08, 1.65)], MACHINERY, sides=5
    )
    emitter = lamp((0, 1.68, 0), RADIATOR, 0.08)
    mount = join([barbette, house, flash, (barrel + emitter).moved((0.22, 0, 0.36)).paired()])
    rig.socket("phaser", place + rotation(yaw, 0, roll) @ (0, 1.7, 0.36), bone)
    return mount.turned(yaw, 0, roll).moved(place)


def tower() -> Mesh:
    """Three rounded storeys, each banded with windows, under a raked mast."""
    plan = symmetric([(0.55, -1), (1, -0.7), (1, 0.35), (0.75, 0.78), (0.3, 1)])
    parts, floor = [], 0.0
    for half_width, half_length, forward in ((1.0, 2.0, 0), (0.72, 1.35, 0.05), (1.15, 0.7, 0.5)):
        for height, inset, paint in ((0.34, 1, HULL), (0.15, 0.95, WINDOW), (0.11, 1.03, MACHINERY)):
            outline = plan * (half_width, half_length) * inset + (0, forward)
            parts.append(
                loft(
                    [np.column_stack([outline, np.full(len(plan), z)]) for z in (floor, floor + height)],
                    paint,
                    sharp=True,
                )
            )
            floor += height
        posts = (plan + np.roll(plan, 1, axis=0)) / 2
        for x, y in np.concatenate([plan, posts]) * (half_width, half_length) * 0.96:
            parts.append(tube([(x, y + forward, floor - 0.28), (x, y + forward, floor - 0.1)], 0.04, SHADOW, sides=3))
    mast = fin([(0.5, 0.2, -1.9, 0.3), (2.0, 0, -1.3, 0.18), (3.1, -1.2, -1.7, 0.04)], LIVERY)
    yard = tube([(-0.9, -1.0, 2.55), (0.9, -1.0, 2.55)], 0.035, MACHINERY, sides=4)
    return join([*parts, mast, yard, lamp((0, -1.45, 3.18), replace(WINDOW, glow=6))])


def radiator(light: Paint) -> Mesh:
    """The right horn of the crescent: a spar that sweeps forward, with hot vanes behind it."""
    spar = spline([(2.2, -6.9, 0), (4.6, -6.5, -0.15), (6.5, -4.8, -0.5), (7.3, -1.6, -0.9)], 13)
    rim = spline([(2.2, -9.3, 0), (5.2, -8.9, -0.15), (7.4, -6.1, -0.5), (7.4, -1.9, -0.9)], 13)
    thickness = np.linspace(0.13, 0.02, len(spar))[:, None] * UP
    core = loft(
        np.stack([spar + thickness, rim + thickness, rim - thickness, spar - thickness], axis=1), MACHINERY, sharp=True
    )
    vanes = [
        tube([lerp(front, back, 0.25), lerp(front, back, 0.85)], 0.05, RADIATOR, sides=4, flatten=flatten)
        for front, back, flatten in zip(
            spline(spar[1:10], 14), spline(rim[1:10], 14), np.linspace(3.8, 1.9, 14), strict=True
        )
    ]
    edges = tube(spar, [0.75, 0.55, 0.42, 0.1], HULL, rings=13, flatten=0.45, sharp=True)
    edges += tube(rim, [0.3, 0.3, 0.32, 0.12], LIVERY, rings=13, flatten=0.6, sharp=True)
    lance = spindle([(0, -1.2), (0.2, -0.5), (0.2, 0.3), (0.05, 0.7), (0.02, 2.0)], HULL, sides=6).moved(spar[-1])
    return join([core, *vanes, edges, lance, lamp(spar[-1] + (0.2, 0, 0), light, 0.16)])
