"""Both games use these explosions."""

from matinee.models.geometry.vectors import Array

from .filters import rush
from .parts import explosion, rumble, shards, shower, stones, thump, with_turbulence
from .signals import Random, after, mix, shaped


def small_blast(rng: Random) -> Array:
    return mix(explosion(rng, 0.8, 80), 0.14 * shower(rng, stones(rng, 700, 3200), 0.8, 30, 0.3, 1, 0.3, 0))


def blast(rng: Random) -> Array:
    return mix(explosion(rng, 1.9, 56), 0.18 * shower(rng, stones(rng, 400, 3000), 1.8, 90, 0, 1, 0.5, 0.15, 0))


def great_blast(rng: Random) -> Array:
    """A first crack is followed by the main charge, and then by whatever else aboard could burn."""
    return mix(
        0.8 * explosion(rng, 0.6, 75),
        after(rng.uniform(0.11, 0.16), mix(explosion(rng, 3.6, 44), 0.3 * thump(2.2, 80, 34))),
        after(rng.uniform(0.7, 0.95), 0.45 * explosion(rng, 1.1, 64)),
        after(rng.uniform(1.4, 1.8), 0.25 * explosion(rng, 1.0, 52)),
        0.16 * shower(rng, stones(rng) + shards(rng)[:2], 3.6, 200, 0, 1, 0.8, 0.4, 0.1, 0),
    )


def whoosh(rng: Random) -> Array:
    air = rush(rng, 0.7, 280, 600, 1200, 400, 200, sharpness=1.6) + 0.5 * rumble(rng, 0.7)
    return shaped(with_turbulence(rng, air, 40, 0.15), 0.12, 0.4, 1, 0.7, 0.25, 0.08, 0)
