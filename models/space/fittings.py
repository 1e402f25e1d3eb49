"""The navy's ships carry these towers, radiators, drives, hangars and laboratories."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import ball, box, hull, lathe, loft, tube
from matinee.models.geometry.vectors import FORWARD, UP, lerp, spline, vector

from .assembly import Assembly, Part, assembled
from .plating import ROUND_FRAME
from .ship_parts import (
    BRASS,
    HULL,
    LIVERY,
    MACHINERY,
    PLASMA,
    RADIATOR,
    SHADOW,
    WINDOW,
    HullLines,
    fin,
    lamp,
    nozzle,
    spindle,
    strut,
    symmetric,
)


def tower(*storeys: tuple[float, float, float]) -> Mesh:
    """A tower has rounded storeys of (half width, half length, forward), banded with windows, under a raked mast."""
    plan = symmetric([(0.55, -1), (1, -0.7), (1, 0.35), (0.75, 0.78), (0.3, 1)])
    parts, floor = [], 0.0
    for half_width, half_length, forward in storeys:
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
    mast = fin([(0.5 - floor, 0.2, -1.9, 0.3), (0.2, 0, -1.3, 0.18), (1.3, -1.2, -1.7, 0.04)], LIVERY)
    yard = strut((-0.9, -1.0, 0.75), (0.9, -1.0, 0.75), 0.035)
    masthead = lamp((0, -1.45, 1.38), replace(WINDOW, glow=6))
    return join([*parts, join([mast, yard, masthead]).moved(floor * UP)])


def radiator(leading: ArrayLike, trailing: ArrayLike, *, vanes: int = 14, heft: float = 1, rings: int = 13) -> Mesh:
    """Build a right wing between two curves that run from root to tip. It is a spar with hot vanes behind it."""
    spar, rim = spline(leading, rings), spline(trailing, rings)
    thickness = heft * np.linspace(0.13, 0.02, rings)[:, None] * UP
    core = loft(
        np.stack([spar + thickness, rim + thickness, rim - thickness, spar - thickness], axis=1), MACHINERY, sharp=True
    )
    fronts, backs = (spline(spline(edge, 13)[1:10], vanes) for edge in (leading, trailing))
    hot = [
        tube([lerp(front, back, 0.25), lerp(front, back, 0.85)], 0.05, RADIATOR, sides=4, flatten=heft * flatten)
        for front, back, flatten in zip(fronts, backs, np.linspace(3.8, 1.9, vanes), strict=True)
    ]
    edges = tube(spar, heft * vector([0.75, 0.55, 0.42, 0.1]), HULL, rings=rings, flatten=0.45, sharp=True)
    edges += tube(rim, heft * vector([0.3, 0.3, 0.32, 0.12]), LIVERY, rings=rings, flatten=0.6, sharp=True)
    lance = spindle([(0, -1.2), (0.2, -0.5), (0.2, 0.3), (0.05, 0.7), (0.02, 2.0)], HULL, sides=6)
    return join([core, *hot, edges, lance.scaled(heft).moved(spar[-1])])


def drives(lines: HullLines, *bells: tuple[float, float, float]) -> Assembly:
    """Build a transom with nozzles of (right, up, radius), the main one first. Those off the centre line are paired."""
    transom = lines.stations[0, 0]
    parts: list[Part] = [lines.section(transom - 0.25, transom + 0.1, MACHINERY, scale=0.9)]
    for across, up, radius in bells:
        drive = assembled(nozzle(radius, sides=12 if radius > 0.5 else 8), engine=-1.5 * radius * FORWARD)
        drive = drive.moved((across, transom - 0.15, up))
        parts.append(drive.paired() if across else drive)
    return assembled(*parts)


def hangar() -> Assembly:
    """Build a gondola to hang under a keel, with its lit door forward of the origin."""
    shell = hull(ROUND_FRAME, [(-1.55, 0.5, 0.3, 0.1), (-0.75, 1.0, 0.6, 0), (1.55, 1.0, 0.6, 0)], HULL)
    door = box((1.2, 0.06, 0.34), replace(PLASMA, glow=1.6)).moved((0, 1.57, -0.2))
    return assembled(shell, door, bay=(0, 1.8, -0.2))


def axe() -> Mesh:
    """Build the blade that the navy's warships wear on the stem."""
    ribs = [
        (-2.5, -2.3, -3.3, 0.03),
        (-1.7, -0.3, -3.5, 0.2),
        (-0.2, 0.6, -3.9, 0.34),
        (1.3, 0, -2.9, 0.26),
        (2.3, -1.5, -2.2, 0.03),
    ]
    edge = [(0, lead, up) for up, lead, _, _ in ribs]
    return fin(ribs, LIVERY) + tube(
        edge, [0.03, 0.14, 0.16, 0.12, 0.03], HULL, rings=5, sides=4, flatten=2.4, sharp=True
    )


def skeg() -> Mesh:
    """Build a swept fin that hangs from the origin."""
    return fin([(0.15, 1.3, -1.3, 0.2), (-1.35, -0.7, -2.0, 0.1), (-1.85, -2.1, -2.5, 0.02)], LIVERY)


def pedestal(radius: float = 0.85) -> Mesh:
    """Build the pedestal for a dish of this radius."""
    return lathe([(0.45, 0), (0.2, 0.3), (0.14, 0.9)], MACHINERY, sides=8).scaled(radius / 0.85)


def dome(radius: float) -> Mesh:
    """Build a laboratory's glass roof."""
    glass = ball((1, 1, 0.84), replace(PLASMA, glow=0.7, gloss=0.9))
    return (glass + lathe([(1.32, -0.2), (1.16, 0.28)], HULL)).scaled(radius)


def tank(radius: float) -> Mesh:
    strap = spindle([(1.03, -0.145), (1.03, 0.145)], MACHINERY)
    return (ball(1, BRASS, sides=12) + strap + strap.turned(pitch=90)).scaled(radius)
