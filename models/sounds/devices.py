"""These are the sounds of a ship's devices, such as tractors, transporters, webs and stasis fields."""

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import rush, swept
from .parts import arc, burst, creak, metal, ring, shards, shower, thump
from .signals import Random, after, buzz, glide, held, mix, sequence, shaped, sine, struck, wobble

ICE = (1175, 1181, 1760, 2349, 2358, 3136)


def _strand(pitch: float, seconds: float) -> Array:
    """It sounds like a plucked wire, stiff enough that its overtones run sharp."""
    return ring(seconds, pitch * np.arange(1, 8) ** 1.03, 0.6, 0.8)


def tractor(rng: Random) -> Array:
    """It sounds like a hum that takes hold and throbs under the load."""
    pitch = glide(1.3, 82, 110, 112, 110, 110, 104)
    hum = swept(buzz(pitch) + buzz(pitch * 1.505), (300, 620, 520, 600, 380), sharpness=5)
    return mix(0.6 * thump(0.2, 220, 90), held(hum * (1 + 0.6 * wobble(1.3, rng.uniform(6.5, 8))), 0.03, 0.4))


def transporter(rng: Random) -> Array:
    """It sounds like something taken apart into grains, which climb and thin away."""
    pitches = np.geomspace(520, 3100, 44) * rng.uniform(0.85, 1.15, 44)
    grains = sequence((0.025 * step, ring(0.2, (pitch, pitch * 1.01))) for step, pitch in enumerate(pitches.tolist()))
    carrier = rush(rng, 1.3, 400, 900, 2200, sharpness=12) * (1 + 0.5 * wobble(1.3, 24))
    return shaped(mix(grains, 0.5 * carrier), 0.5, 1, 1, 0.6, 0)


def shield_drop(rng: Random) -> Array:
    """A breaker opens and the field runs down."""
    pitch = glide(0.9, 420, 250, 130, 62)
    field = swept(buzz(pitch) + buzz(pitch * 1.03), (2200, 900, 420, 220), sharpness=4)
    return mix(0.7 * metal(rng, 0.12, 400, 2800), 0.4 * struck(arc(rng, 0.2)), shaped(field, 1, 0.8, 0.5, 0))


def web_spin(rng: Random) -> Array:
    """Line runs off a ratchet, and each strand is plucked tighter than the last."""
    ratchet = swept(buzz(glide(1.3, 22, 46, 60, 38), 0.1), (1100, 1900, 2300), sharpness=6)
    pitches = 220 * 1.19 ** np.arange(7) * rng.uniform(0.98, 1.02, 7)
    strands = sequence((0.16 * step, _strand(pitch, 0.5)) for step, pitch in enumerate(pitches.tolist()))
    return mix(0.3 * shaped(ratchet, 0.6, 1, 1, 0), strands)


def web_caught(rng: Random) -> Array:
    """A great slack string takes the weight, and creaks."""
    pitch = glide(1.1, 120, 205, 180, 172, 168) * (1 + 0.05 * wobble(1.1, 11))
    twang = struck(swept(buzz(pitch) + buzz(pitch * 1.34), (1900, 800, 450), sharpness=3), 0.002, 4)
    strain = creak(rng, 0.7, (35, 70, 45), 300, 1800)
    return mix(thump(0.3, 220, 70), twang, 0.8 * _strand(294, 0.7), after(0.3, 0.15 * strain))


def stasis(rng: Random) -> Array:
    """A flutter slows to a stop, frost closes over it, and one glassy chord is left hanging."""
    flutter = buzz(glide(0.6, 880, 700, 600, 587), 1.8) * (1 + 0.9 * sine(glide(0.6, 40, 18, 4)))
    frost = shower(rng, shards(rng), 0.55, 30, 0.2, 1)
    return mix(shaped(flutter, 0.4, 0.5, 0.4, 0.1), 0.4 * frost, after(0.5, 1.2 * ring(1.8, ICE, 0.2, 0.6)))


def stasis_end(rng: Random) -> Array:
    """The glass cracks, and the flutter picks up again."""
    flutter = buzz(glide(0.8, 294, 440, 700, 880), 1.8) * (1 + 0.9 * sine(glide(0.8, 5, 18, 40)))
    crack = mix(burst(rng, 0.06, 900, 4500), ring(0.35, ICE), 0.6 * shower(rng, shards(rng), 0.5, 22, 1, 0.3, 0))
    return mix(crack, after(0.08, shaped(flutter, 0.2, 0.55, 0.4, 0)))


def displace(rng: Random) -> Array:
    """Space is sucked in, there is an instant of nothing, and it claps shut elsewhere."""
    pitch = glide(0.42, 140, 260, 700, 2200)
    inward = shaped(sine(pitch) * sine(pitch * 0.31) + 0.6 * rush(rng, 0.42, 300, 800, 2600), 0.15, 0.35, 1)
    outward = struck(swept(buzz(glide(0.6, 1400, 300, 150, 95)), (2400, 700, 300), sharpness=3), steepness=4.5)
    return mix(inward, after(0.5, mix(1.3 * thump(0.4, 260, 60), burst(rng, 0.05, 500, 4000), outward)))
