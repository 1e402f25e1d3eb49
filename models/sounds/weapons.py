"""These are the sounds of what the Army fires, and of what it hits."""

from matinee.models.geometry.vectors import Array

from .filters import rush
from .parts import (
    bubbles,
    burst,
    explosion,
    flames,
    gunshot,
    knock,
    metal,
    ring,
    rumble,
    shower,
    sparks,
    stones,
    thump,
    with_turbulence,
)
from .signals import Random, after, driven, glide, held, mix, sequence, shaped, struck, tone, wobble


def rifle(rng: Random) -> Array:
    return mix(gunshot(rng, 0.2, 190), after(0.07, 0.07 * metal(rng, 0.06, 1500, 4500, 5)))


def machine_gun(rng: Random) -> Array:
    rounds = [mix(gunshot(rng, 0.15, rng.uniform(140, 165)), 0.15 * metal(rng, 0.07, 900, 3500, 5)) for _ in range(7)]
    return sequence((0.095 * n + rng.uniform(-0.004, 0), rng.uniform(0.8, 1) * shot) for n, shot in enumerate(rounds))


def cannon(rng: Random) -> Array:
    muzzle = mix(gunshot(rng, 0.4, 95), 0.8 * explosion(rng, 1.0, 54), 0.1 * burst(rng, 2.0, 70, 500, 0.2))
    return mix(muzzle, 0.1 * metal(rng, 0.5, 330, 1900, 8), after(0.5, 0.07 * metal(rng, 0.25, 420, 2800, 8)))


def rocket(rng: Random) -> Array:
    motor = with_turbulence(rng, flames(rng, 1.0, 800, 1600, 1100, 700, 450), 200, 0.3)
    whistle = rush(rng, 1.0, 1500, 1900, 1300, 950, sharpness=18)
    return mix(gunshot(rng, 0.25, 120), 0.3 * shaped(motor + 0.4 * whistle, 0.8, 1, 0.55, 0.25, 0.1, 0))


def mortar(rng: Random) -> Array:
    """The tube is a pipe closed at one end, so it rings with odd harmonics."""
    pipe = ring(0.32, [165 * harmonic for harmonic in (1, 3, 5, 7)], 0.3, 0.15)
    cough = driven(mix(pipe, 0.7 * thump(0.25, 260, 75), 0.9 * burst(rng, 0.16, 300, 2200)), 2.5)
    return mix(cough, 0.1 * metal(rng, 0.5, 900, 2800, 5), 0.1 * struck(rush(rng, 0.8, 900, 2000, sharpness=4), 0.1, 3))


def flame(rng: Random) -> Array:
    fire = flames(rng, 1.1, 250, 750, 650, 550, 300) + 0.5 * rumble(rng, 1.1) + 0.18 * rush(rng, 1.1, 2800, 2000)
    return mix(
        0.7 * burst(rng, 0.12, 1500, 6000),
        after(0.03, held(thump(0.35, 130, 58), 0.015)),
        shaped(fire, 0.4, 1, 1, 0.9, 0.8, 0.5, 0),
        shower(rng, sparks(rng), 1.2, 40, 0.2, 1, 0.6),
    )


def flesh_hit(rng: Random) -> Array:
    slap = driven(mix(burst(rng, 0.05, 600, 3000), 0.6 * thump(0.15, 230, 85), burst(rng, 0.16, 250, 900)), 2.5)
    squelch = struck(with_turbulence(rng, rush(rng, 0.28, 1700, 700, 450, sharpness=3), 110, 0.8), 0.01, 4)
    return mix(slap, 0.4 * squelch, 0.25 * shower(rng, bubbles(350, 1000), 0.2, 5, 1, 0.3))


def ricochet(rng: Random) -> Array:
    """The bullet tumbles as it leaves, which chops its whine."""
    start, seconds = rng.uniform(2300, 2900), rng.uniform(0.45, 0.6)
    pitches = start, start * 0.66, start * 0.5, start * 0.42
    whine = tone(glide(seconds, *pitches) * (1 + 0.02 * wobble(seconds, 95)), (1, 0.2))
    flight = (0.6 * whine + 0.6 * rush(rng, seconds, *pitches, sharpness=12)) * (1 + 0.4 * wobble(seconds, 62))
    return mix(1.5 * burst(rng, 0.03, 700, 6000), metal(rng, 0.1, 800, 4000, 7), 0.6 * struck(flight, 0.02, 3))


def miss(rng: Random) -> Array:
    chip = driven(mix(burst(rng, 0.04, 900, 5000), 0.6 * knock(rng, 520, 0.05), 0.2 * thump(0.07, 260, 130)), 2.5)
    grit = shower(rng, stones(rng, 1400, 4200), 0.35, 16, 0.6, 1, 0.3, 0)
    return mix(chip, 0.2 * grit, 0.12 * burst(rng, 0.3, 900, 3500, 0.01))
