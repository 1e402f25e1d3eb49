"""This module dresses the soldiers' skeleton in the street clothes of 1952, and packs its luggage."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.occlusion import occluded
from matinee.models.geometry.shapes import ball, hull, lathe, polygon, tube
from matinee.models.geometry.vectors import smoothstep
from matinee.models.paint import Paint, Pattern

from .equipment import BRASS, WHITE, block, rod
from .soldier import ARMS, CHEST, HEAD, HIP, LEATHER, LEGS, NECK, PELVIS, SHOULDER, UPPER_ARM, face

BROW = 2.07  # A hat sits at this height.
WAISTLINE = 1.3
HEM = 0.6
DEPTH = 0.68  # A body is this share as deep as it is wide.
HIDE = Paint("#8a5a30", gloss=0.35)


class Outfit(NamedTuple):
    complexion: str
    hair: str
    coat: Paint
    accent: Paint  # This is a tie, a scarf or a hatband.
    hat: Callable[["Outfit"], Mesh]
    trousers: Paint | None = None  # Without them, the coat is nipped at the waist and flares over stockings.
    head_size: float = 1.0


def wool(color: str, *, livery: bool = False) -> Paint:
    return Paint(color, Pattern.MOTTLED, tile=1.6, gloss=0.05, livery=livery)


def fedora(outfit: Outfit) -> Mesh:
    felt = outfit.coat.shaded(0.55)
    brim = lathe([(0.12, -0.01), (0.235, 0), (0.12, 0.025)], felt, sides=10)
    crown = lathe([(0.135, 0.02), (0.118, 0.16), (0.07, 0.175), (0, 0.14)], felt, sides=8)
    band = lathe([(0.141, 0.02), (0.135, 0.07)], LEATHER, sides=8)
    return join([brim, crown, band]).scaled((0.95, 1.12, 1)).turned(pitch=-4, roll=5).moved((0, 0.02, BROW))


def pillbox(outfit: Outfit) -> Mesh:
    hat = lathe([(0.115, 0), (0.11, 0.09)], outfit.coat.shaded(0.8), sides=8)
    feather = tube([(0.11, 0.04, 0.03), (0.13, -0.04, 0.13), (0.11, -0.16, 0.2)], [0.01, 0.035, 0], WHITE, sides=3)
    curls = ball((0.17, 0.13, 0.09), Paint(outfit.hair, gloss=0.4), sides=6).moved((0, -0.04, 1.94))
    return (hat + feather).turned(pitch=8, roll=10).moved((0.02, 0, BROW + 0.07)) + curls


def headscarf(outfit: Outfit) -> Mesh:
    hood = ball((0.162, 0.165, 0.19), outfit.accent, sides=8).moved((0, -0.025, 2.02))
    return hood + tube([(0, 0.1, 1.88), (0.08, 0.19, 1.76)], [0.02, 0.045, 0], outfit.accent, sides=3).paired()


def cap(outfit: Outfit) -> Mesh:
    crown = lathe([(0.14, 0), (0.16, 0.05), (0.09, 0.115), (0, 0.125)], outfit.accent, sides=8).scaled((0.95, 1.1, 1))
    return (crown + block((0.2, 0.13, 0.02), (0, 0.18, 0.01), outfit.accent.shaded(0.7))).moved((0, 0.015, BROW))


def _head(outfit: Outfit) -> Mesh:
    hair = ball((0.135, 0.14, 0.125), Paint(outfit.hair, gloss=0.4), sides=6).moved((0, -0.01, 2.05))
    whole = join([face(outfit.complexion).moved((0, 0.02, 0)), hair, outfit.hat(outfit)])
    return whole.moved(np.negative(NECK)).scaled(outfit.head_size).moved(NECK)


def _bodice(outfit: Outfit, waist: float) -> Mesh:
    coat = lathe(
        [(waist, 1.24), (waist + 0.04, 1.48), (0.265, 1.66), (0.285, 1.78), (0.08, 1.87)], outfit.coat, sides=8
    )
    collar = lathe([(0.15, 1.81), (0.1, 1.89)], outfit.coat.shaded(0.75) if outfit.trousers else WHITE, sides=6)
    shirt = polygon([(0, 0.172, 1.54), (-0.085, 0.185, 1.78), (0.085, 0.185, 1.78)], WHITE)
    tie = polygon([(0, 0.18, 1.52), (-0.035, 0.186, 1.6), (0, 0.195, 1.79), (0.035, 0.186, 1.6)], outfit.accent)
    buttons = [
        block((0.035, 0.03, 0.035), (0.06, DEPTH * waist + out, up), BRASS) for out, up in ((0, 1.38), (0.02, 1.5))
    ]
    return join([coat.scaled((1, DEPTH, 1)), collar, shirt, tie, join(buttons).paired()])


def _skirts(outfit: Outfit, waist: float) -> Mesh:
    """Each half of the coat follows the thigh inside it, so that it swings in a run and covers a lap."""
    flare = 0.3 if outfit.trousers else 0.37
    cloth = lathe([(flare, HEM), (flare - 0.04, 0.88), (0.255, 1.12), (waist, WAISTLINE)], outfit.coat, sides=10)
    cloth = cloth.scaled((1, 0.8, 1))
    across, _, up = cloth.points.T
    following = smoothstep(up, 1.25, 0.9) * (abs(across) > 0.01)
    belt = lathe([(waist + 0.025, 1.25), (waist + 0.015, 1.33)], outfit.coat.shaded(0.55), sides=8).scaled((1, 0.8, 1))
    return cloth.on(PELVIS, np.where(across > 0, LEGS[1], LEGS[-1]), following) + belt.on(PELVIS)


def _leg(outfit: Outfit, first: int) -> Mesh:
    if outfit.trousers:
        limb = lathe([(0.085, 0.13), (0.092, 0.52), (0.09, 0.7), (0.05, 1.0)], outfit.trousers, sides=5)
    else:
        stocking = Paint(outfit.complexion, gloss=0.3).shaded(0.85)
        limb = lathe([(0.042, 0.1), (0.075, 0.46), (0.068, 0.66), (0.05, 1.0)], stocking, sides=5)
    width = 0.065 if outfit.trousers else 0.05
    stations = [(-0.08, width, 0.07, 0.07), (0.08, width, 0.055, 0.055), (0.22, 0.6 * width, 0.025, 0.025)]
    shoe = hull([(-1, -1), (1, -1), (0.7, 1), (-0.7, 1)], stations, LEATHER)
    below_knee = smoothstep(limb.points[:, 2], 0.7, 0.52)
    return (limb.on(first, first + 1, below_knee) + shoe.on(first + 2)).moved(HIP * (1, 1, 0))


def _arm(outfit: Outfit, first: int) -> Mesh:
    sleeve = lathe([(0.06, -0.64), (0.068, -0.43), (0.072, -0.3), (0.088, -0.04), (0.05, 0.04)], outfit.coat, sides=5)
    below_elbow = smoothstep(sleeve.points[:, 2], -0.27, -0.45)
    hand = block((0.07, 0.1, 0.14), (0, 0, -2 * UPPER_ARM + 0.01), Paint(outfit.complexion), taper=0.75)
    return (sleeve.on(first, first + 1, below_elbow) + hand.on(first + 1)).moved(SHOULDER)


def person(outfit: Outfit) -> Mesh:
    waist = 0.215 if outfit.trousers else 0.165
    parts = [_skirts(outfit, waist), _bodice(outfit, waist).on(CHEST), _head(outfit).on(HEAD)]
    parts += [(_leg(outfit, LEGS[side]) + _arm(outfit, ARMS[side])).scaled((side, 1, 1)) for side in (1, -1)]
    return occluded(join(parts), reach=0.2, strength=0.4)


def suitcase() -> Mesh:
    """Luggage hangs from its handle, at the origin."""
    thickness, length, height, drop = 0.2, 0.74, 0.48, -0.33
    straps = [block((thickness + 0.02, 0.05, height + 0.02), (0, at, drop), LEATHER) for at in (-0.22, 0.22)]
    label = block((thickness + 0.01, 0.17, 0.12), (0, 0.04, drop - 0.06), WHITE)
    handle = block((0.035, 0.18, 0.09), (0, 0, -0.05), LEATHER)
    return join([block((thickness, length, height), (0, 0, drop), HIDE, bevel=0.03), *straps, label, handle])


def bundle() -> Mesh:
    cloth = wool("#c9c2ae")
    sack = lathe([(0, -0.5), (0.17, -0.45), (0.21, -0.3), (0.04, -0.08), (0.08, 0.03)], cloth, sides=6)
    return sack + rod((0, 0, -0.11), (0, 0, -0.06), 0.06, HIDE)


def toy_bear() -> Mesh:
    """The bear is held by one paw."""
    fur = Paint("#b07c40")
    paws = [rod((0, 0, -0.22), (0, 0, 0), 0.04, fur, 3)]
    paws += [rod((0, 0.08, -0.34), (0, at, -0.54), 0.05, fur, 3) for at in (0, 0.17)]
    ears = [block((0.04, 0.06, 0.06), (0, at, -0.02), fur) for at in (0.09, 0.22)]
    trunk, head = ball((0.09, 0.11, 0.14), fur, sides=5), ball(0.095, fur, sides=5)
    return join([trunk.moved((0, 0.08, -0.3)), head.moved((0, 0.15, -0.11)), *ears, *paws])
