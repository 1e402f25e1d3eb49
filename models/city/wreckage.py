"""This module builds what a battle adds to the set: litter for the streets, and the picture of a column of smoke."""

import numpy as np

from matinee.models.geometry.mesh import Mesh, join
from matinee.models.geometry.shapes import box, polygon
from matinee.models.geometry.vectors import Array, normalized, smoothstep
from matinee.models.noise import clouds
from matinee.models.paint import Paint

from .parts import ALONG, LAMPLIT

BRICK = Paint("#80584a")
MORTAR = Paint("#968c80")
PAPER = Paint("#d0c8b0")
CHUNKS = (0.27, 0.19, 0.15, 0.13, 0.11, 0.1, 0.08)
BLOCKS = 3  # This many of the chunks are square, and the rest are chips.
SHEETS = 2
PLUME = (256, 128)  # These are the picture's height and width.
BILLOWS = 90


def litter() -> Mesh:
    """Build a scatter of masonry and papers, about a metre in radius.

    Each bit is built round the origin. Its place is kept where lamplight would be, and its turn to fall beside that.
    """
    rng, bits = np.random.default_rng(4), []
    base = [(-1, -0.7, 0), (1, -0.7, 0), (1, 0.7, 0), (-1, 0.7, 0)]
    for number, size in enumerate(CHUNKS):
        paint = (MORTAR if number % 3 == 1 else BRICK).shaded(rng.uniform(0.7, 1.1))
        if number < BLOCKS:
            block = box(np.array((2.0, 1.3, 0.9)) * size, paint, taper=(0.8, 0.9))
            block = block.only(block.normals[block.triangles[:, 0], 2] > -0.9)
            bits.append(block.turned(0, *rng.uniform(8, 20, 2)).moved((0, 0, 0.25 * size)))
        else:
            corners = np.array([*base, (0.4, 0.2, 1.1)]) * rng.uniform(0.75, 1.25, (5, 3)) * size
            bits.append(Mesh.of(corners, [(side, (side + 1) % 4, 4) for side in range(4)], paint))
    bits += [polygon(np.add(base, (0, 0, 0.2)) * 0.17, PAPER).turned(roll=7)] * SHEETS
    for number, bit in enumerate(bits):
        angle, out = 2.4 * number, 1.25 * (number / len(bits)) ** 0.7
        place = out * np.cos(angle), out * np.sin(angle), 0
        bits[number] = bit.turned(rng.uniform(0, 360)).changed(LAMPLIT, place).changed(ALONG, number / len(bits))
    return join(bits)


def plume_image() -> Array:
    """Paint billows that repeat upward. The channels are density, light from above and light from the right."""
    rng, (high, wide) = np.random.default_rng(6), PLUME
    y, x = np.mgrid[0:high, 0:wide] / wide
    x, period = x - 0.5, high / wide
    depth = np.zeros(PLUME)
    for up in np.linspace(0, period, BILLOWS, endpoint=False):
        across = rng.uniform(-0.33, 0.33)
        radius = rng.uniform(0.6, 1) * (0.25 - 0.33 * abs(across))
        inside = radius**2 - (x - across) ** 2 - ((y - up + period / 2) % period - period / 2) ** 2
        depth = np.maximum(depth, np.sqrt(inside.clip(0)) + (inside > 0) * rng.uniform(0, 0.05))
    for axis in (0, 1, 0, 1):
        depth = sum(np.roll(depth, step, axis) for step in range(-2, 3)) / np.array(5)
    lumps = clouds(PLUME, 8, softness=1.9, lowest=9)
    north, east = np.gradient(depth + 0.009 * lumps, 1 / wide)
    normals = normalized(np.stack([-east, -north, np.ones(PLUME)], axis=-1))
    density = smoothstep(depth + 0.018 * lumps, 0.02, 0.19) * smoothstep(abs(x), 0.5, 0.42)
    channels = np.broadcast_arrays(density, 0.5 + 0.5 * normals[..., 1], 0.5 + 0.5 * normals[..., 0], 1.0)
    return np.array(np.stack(channels, axis=-1) * 255, dtype="uint8")
