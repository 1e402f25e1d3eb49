"""This module builds the graveyard's sky: a nebula, its stars, and a ringed planet."""

import numpy as np

from matinee.models.geometry.mesh import COLOR, NORMAL, OPENNESS, Mesh
from matinee.models.geometry.shapes import ball, sheet
from matinee.models.geometry.vectors import Array, normalized, smoothstep, vector
from matinee.models.noise import clouds
from matinee.models.paint import Paint

NEBULA_SIZE = 1024
NEBULA_REPEATS = 3
WHITE = Paint("#ffffff")
# Each great cloud has a direction, a width and a colour.
CLOUDS = (
    ((-0.8, -0.5, -0.15), 0.55, (0.012, 0.13, 0.24)),
    ((-0.3, 0.9, 0.1), 0.5, (0.13, 0.022, 0.19)),
    ((0.75, 0.55, 0.25), 0.45, (0.26, 0.075, 0.06)),
    ((0.65, -0.75, -0.1), 0.5, (0.05, 0.045, 0.25)),
    ((0.0, 0.1, -1.0), 0.7, (0.012, 0.07, 0.15)),
    ((-0.9, 0.3, 0.45), 0.35, (0.1, 0.02, 0.13)),
)


def nebula_image() -> Array:
    """Paint bright gas, its glowing edges, dark dust, and a haze of faint stars."""
    shape = (NEBULA_SIZE, NEBULA_SIZE)
    gas, wisps, dust, bend = (
        clouds(shape, 60 + n, softness=soft, lowest=1.5) for n, soft in enumerate((1.45, 1.4, 1.5, 2.1))
    )
    rows, columns = np.mgrid[:NEBULA_SIZE, :NEBULA_SIZE]
    swirl = ((rows + 26 * bend).astype(int) % NEBULA_SIZE, (columns + 26 * bend.T).astype(int) % NEBULA_SIZE)
    gas, wisps, dust = gas[swirl], wisps[swirl], dust[swirl]
    body = smoothstep(gas, -2.2, 2.8) ** 1.6
    edges = np.exp(-2.2 * abs(wisps)) * smoothstep(gas, -0.4, 2)
    stars = np.random.default_rng(3).random(shape) ** 420
    channels = [np.sqrt(body), np.sqrt(edges), smoothstep(dust, 1.7, 0.1), stars]
    return np.array(np.stack(channels, axis=-1) * 255 + 0.5, dtype="uint8")


def sky_dome() -> Mesh:
    """Its normals hold where each point is in the nebula's picture, which keeps its shapes at every height."""
    around, up = np.meshgrid(np.linspace(0, 2 * np.pi, 49), np.sinh(np.linspace(-2.3, 2.3, 31)))
    rays = np.stack([np.cos(around) / np.cosh(up), np.sin(around) / np.cosh(up), np.tanh(up)], axis=-1)
    rays[[0, -1], :, :2] = 0
    dome = sheet(rays, WHITE)
    color = sum(
        np.outer(np.exp((dome.points @ normalized(toward) - 1) / width**2), tint) for toward, width, tint in CLOUDS
    )
    chart = np.stack([around, up, 0 * up], axis=-1).reshape(-1, 3) * NEBULA_REPEATS / (2 * np.pi)
    return dome.changed(COLOR, color).changed(NORMAL, chart).changed(OPENNESS, smoothstep(abs(up.ravel()), 3.4, 1.8))


def stars(count: int = 1500) -> Array:
    """Give rows of direction, size in radians, and colour."""
    rng = np.random.default_rng(8)
    brightness, warmth = 0.25 + rng.random(count) ** 9 * 3, rng.uniform(-1, 1, (count, 1))
    colors = (1 + warmth * vector((0.3, 0.02, -0.35))) * brightness[:, None]
    return np.column_stack([normalized(rng.normal(size=(count, 3))), 0.0022 + 0.0016 * brightness, colors])


def globe() -> Mesh:
    return ball(1, WHITE, sides=72)


def rings(inner: float = 1.35, outer: float = 2.3) -> Mesh:
    around, out = np.meshgrid(np.linspace(0, 2 * np.pi, 97), (inner, outer))
    return sheet(np.stack([np.cos(around) * out, np.sin(around) * out, 0 * out], axis=-1), WHITE)
