"""Particles are drawn with these pictures, which say how dense, how white-hot and how well lit each point is."""

from enum import IntEnum

import numpy as np

from matinee.models.geometry.vectors import Array, smoothstep

from .noise import clouds
from .patterns import as_bytes

SIZE = 128
PUFFS = 4
FISSURES = 9


class Shape(IntEnum):
    GLOW = 0
    STREAK = 1  # It is drawn out along a sprite's span.
    BEAM = 2
    STAR = 3
    CHIP = 4
    HALO = 5
    PUFF = 6  # This is the first of several.
    RING = PUFF + PUFFS  # This and the rest lie flat.
    STAIN = RING + 1
    CRACK = RING + 2  # Its fissures are black, and its broken slabs take the sprite's colour.
    TILE = RING + 3  # These are marks on the board.
    HEX = RING + 4
    WASH = RING + 5
    DOT = RING + 6
    DIAMOND = RING + 7
    STRIPES = RING + 8


def sprite_images() -> Array:
    y, x = np.mgrid[-1 : 1 : SIZE * 1j, -1 : 1 : SIZE * 1j]
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    inside, ends = smoothstep(radius, 0.98, 0.6), smoothstep(abs(y), 1, 0.96)
    grain = clouds((SIZE, SIZE), 7, softness=1.2, lowest=3)
    rays = np.exp(-40 * abs(x * y) - 3.2 * radius) + 0.45 * np.exp(-30 * abs(x * x - y * y) - 5 * radius)
    layers = [
        _layer(np.exp(-3 * radius) * np.clip(1 - radius, 0, 1) ** 1.6 * 1.2, np.exp(-70 * radius**2)),
        _layer(np.exp(-5 * radius**2) * inside, 0.7 * np.exp(-30 * x**2 - 7 * (y - 0.2) ** 2)),
        _layer(np.exp(-4 * abs(x)) * smoothstep(abs(x), 1, 0.6) * ends * 1.4, np.exp(-70 * x**2)),
        _layer((rays + np.exp(-7 * radius)) * inside, np.exp(-40 * radius**2)),
        _layer(
            smoothstep(radius * (1 + 0.3 * np.sin(3 * angle) + 0.15 * np.sin(5 * angle + 1)), 0.6, 0.52), 0, x + y > 0
        ),
        _layer(np.exp(-(((radius - 0.84) / 0.05) ** 2)) + 0.3 * radius**3 * smoothstep(radius, 0.9, 0.8), 0),
        *(_puff(radius, seed) for seed in range(PUFFS)),
        _layer(np.exp(np.minimum(radius - 0.94, 0) * 38) * smoothstep(radius, 0.98, 0.94) * (0.6 + 0.2 * grain), 0),
        _layer(smoothstep(radius + 0.1 * grain + 0.06 * np.sin(11 * angle) * radius, 0.85, 0.2) * inside, 0),
        _crack(radius, angle),
        _mark(np.maximum(abs(x), abs(y))),
        _mark(np.maximum(abs(y), abs(y) / 2 + abs(x) * 0.866) / 0.866),
        _layer(np.ones_like(x), 0),
        _layer(0.16 + 0.84 * smoothstep(radius, 0.11, 0.08), 0),
        _layer(0.07 + 0.93 * smoothstep(abs(abs(x) + abs(y) - 0.2), 0.05, 0.025), 0),
        _layer(0.15 + 0.85 * smoothstep(np.cos(3 * np.pi * (x + y)), 0.45, 0.7), 0),
    ]
    return as_bytes(np.stack(layers))


def _layer(density: Array, heat: Array | float, light: Array | float = 0.5) -> Array:
    return np.stack(np.broadcast_arrays(density, heat, light, 1.0), axis=-1)


def _mark(outward: Array) -> Array:
    """Paint a faint patch with a bright border."""
    return _layer((0.28 + 0.72 * smoothstep(outward, 0.8, 0.87)) * smoothstep(outward, 0.96, 0.92), 0)


def _puff(radius: Array, seed: int) -> Array:
    """Paint a billow, lit from its top."""
    lumps = clouds((SIZE, SIZE), 40 + seed, softness=2.05, lowest=2.5)
    thickness = np.clip(1.05 - 1.25 * radius + 0.17 * lumps, 0, 1) * smoothstep(radius, 0.99, 0.75)
    slope = thickness - np.roll(thickness, -5, axis=0)
    return _layer(smoothstep(thickness, 0, 0.8), 0.12 * thickness**4, 0.5 + 1.5 * slope + 0.04 * lumps)


def _crack(radius: Array, angle: Array) -> Array:
    """Paint a dent of tilted slabs, with fissures that zigzag outward from it."""
    rng = np.random.default_rng(3)
    knots = np.linspace(0, 1, 11)
    fissures, sector = np.zeros_like(radius), np.zeros(radius.shape, int)
    for heading in (np.arange(FISSURES) + rng.uniform(0.2, 0.8, FISSURES)) * 2 * np.pi / FISSURES - np.pi:
        course = heading + np.interp(radius, knots, rng.uniform(-0.045, 0.045, len(knots)) / (knots + 0.15))
        gap = abs((angle - course + np.pi) % (2 * np.pi) - np.pi) * radius
        width = 0.036 * (1 - radius / rng.uniform(0.65, 0.98))
        fissures = np.maximum(fissures, smoothstep(width - gap, -0.008, 0.008) * (width > 0))
        sector += angle > course
    sector %= FISSURES
    outward = radius * np.cos(angle - (sector * 2 / FISSURES - 1) * np.pi)  # This makes each slab's edge straight.
    inner, outer = rng.uniform(0.14, 0.26, FISSURES)[sector], rng.uniform(0.38, 0.56, FISSURES)[sector]
    for edge in (inner, outer):
        fissures = np.maximum(fissures, smoothstep(abs(outward - edge), 0.022, 0.008))
    slabs = rng.uniform(0.25, 0.75, (2, FISSURES))[(outward > inner).astype(int), sector]
    return _layer(np.maximum(fissures, 0.6 * (outward < outer)), 0, slabs * (1 - fissures))
