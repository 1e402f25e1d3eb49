"""Each of the navy's weapons is built about the point where it is mounted, and aimed along Y."""

from dataclasses import replace

from matinee.models.geometry.shapes import box, lathe
from matinee.models.geometry.vectors import FORWARD, UP

from .assembly import Assembly, assembled
from .ship_parts import HULL, LIVERY, MACHINERY, RADIATOR, lamp, spindle


def turret() -> Assembly:
    """Build twin phasers on a barbette. A roll of 180 hangs it under the keel."""
    barbette = lathe([(0.62, -0.4), (0.62, 0.1), (0.62, 0.1), (0.5, 0.16)], MACHINERY, sides=10)
    house = box((1.05, 1.25, 0.4), HULL, taper=0.72, bevel=0.06).moved((0, 0, 0.36))
    flash = box((0.26, 0.86, 0.05), LIVERY).moved((0, 0, 0.56))
    barrel = spindle(
        [(0.11, 0.3), (0.11, 0.85), (0.06, 0.9), (0.06, 1.45), (0.09, 1.5), (0.08, 1.65)], MACHINERY, sides=5
    )
    emitter = lamp((0, 1.68, 0), RADIATOR, 0.08)
    return assembled(barbette, house, flash, (barrel + emitter).moved((0.22, 0, 0.36)).paired(), phaser=(0, 1.7, 0.36))


def torpedo_tube() -> Assembly:
    """The tube's mouth is at the origin."""
    barrel = [(0.2, -2.6), (0.33, -0.5), (0.33, 0), (0.33, 0), (0.24, 0), (0.24, 0), (0.2, -0.2)]
    charge = lamp((0, -0.15, 0), replace(RADIATOR, glow=3), 0.2)
    return assembled(spindle(barrel, MACHINERY, sides=8), charge, torpedo=(0, 0, 0))


def long_gun(length: float, socket: str) -> Assembly:
    """Build a fixed barrel in a cooling jacket, with its breech at the origin."""
    barrel = [(0.02, -0.1), (0.065, 0), (0.065, 0.4), (0.03, 0.45), (0.03, 0.88), (0.048, 0.9), (0.04, 1)]
    glow = spindle([(0.07, 0.28), (0.07, 0.33)], RADIATOR, sides=5) + lamp(FORWARD, replace(RADIATOR, glow=3), 0.035)
    return assembled(spindle(barrel, MACHINERY, sides=5, sharp=True), glow, **{socket: FORWARD}).scaled(length)


def drone_rack() -> Assembly:
    """Build a closed magazine under a keel."""
    return assembled(box((0.9, 1.3, 0.3), MACHINERY, taper=0.85), drone=-0.3 * UP)


def missile() -> Assembly:
    """Build a drone on an open rail, plain enough to be carried by the dozen."""
    body = spindle([(0.16, -1.1), (0.2, 0.5)], HULL, sides=5)
    warhead = spindle([(0.25, 0.5), (0.22, 0.9), (0, 1.35)], LIVERY, sides=5)
    return assembled(body, warhead, drone=1.35 * FORWARD)
