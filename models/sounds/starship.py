"""These are the sounds of the cruiser's weapons, instruments and damage."""

import numpy as np

from matinee.models.geometry.vectors import Array

from .filters import noise, rush, swept
from .parts import arc, burst, creak, explosion, flames, metal, ring, rumble, shower, sparks, thump, with_turbulence
from .signals import (
    Random,
    after,
    buzz,
    driven,
    folded,
    glide,
    held,
    mix,
    sequence,
    shaped,
    sine,
    struck,
    tone,
    wander,
    wobble,
)


def _ping(pitch: float, seconds: float) -> Array:
    return ring(seconds, (pitch, pitch * 1.004, pitch * 2, pitch * 3.01, pitch * 4.2), 0.9, 1.6)


def phaser(rng: Random) -> Array:
    """Detuned saws beat against each other, so that the beam shimmers."""
    pitch = glide(0.6, 520, 345, 330, 322, 316, 310, 300, 250) * (1 + 0.012 * wobble(0.6, rng.uniform(27, 34)))
    saws = buzz(pitch) + buzz(pitch * 1.013) + 0.6 * buzz(pitch * 1.498) + 0.8 * buzz(pitch / 4)
    beam = swept(saws, (3200, 1700, 1400, 1100), (500, 750), sharpness=3) + 0.25 * rush(rng, 0.6, 4200, 2200)
    zap = struck(sine(glide(0.12, 3400, 900, 380)), steepness=3)
    return mix(held(with_turbulence(rng, beam, 60, 0.15), 0.006, 0.16), 1.6 * zap, thump(0.2, 240, 80))


def photon(rng: Random) -> Array:
    """It sounds like a punch from the tube, and a falling twang whose echoes chase it away."""
    pitch = glide(0.6, 1300, 360, 220, 160, 125, 105)
    twang = struck(swept(buzz(pitch) + buzz(pitch * 1.41), (1800, 550, 330, 250), sharpness=2), steepness=3.5)
    echoes = sequence((0.075 * repeat, 0.55**repeat * twang) for repeat in range(4))
    wake = struck(flames(rng, 1.0, 1300, 600, 300), 0.03, 4)
    return driven(mix(1.2 * thump(0.45, 200, 52), burst(rng, 0.06, 400, 4000), echoes, 0.5 * wake), 2)


def drone(rng: Random) -> Array:
    motor = flames(rng, 1.1, 400, 1100, 950, 600) + 0.4 * buzz(glide(1.1, 260, 620, 760, 700), 1.7)
    clamp = mix(metal(rng, 0.25, 240, 2600), thump(0.2, 170, 70), burst(rng, 0.15, 1500, 5000))
    return mix(clamp, after(0.06, 0.7 * shaped(motor, 0.4, 1, 0.7, 0.35, 0.12, 0)))


def probe(rng: Random) -> Array:
    puff = mix(0.5 * thump(0.14, 300, 120), 0.6 * struck(rush(rng, 0.45, 900, 2800), 0.004))
    return mix(puff, sequence((0.12 + 0.21 * beep, 0.7 * 0.55**beep * _ping(1175, 0.35)) for beep in range(4)))


def scan(rng: Random) -> Array:
    """It sounds like a comb of light drawn up the hull and back, with readings ticking in."""
    chord = sum((buzz(glide(1.5, pitch, pitch * 1.006)) for pitch in (147, 220.5, 293)), noise(rng, 1.5, 400, 4000) / 4)
    sweep = swept(chord, (450, 1200, 2600, 1500, 700), sharpness=9) * (1 + 0.45 * wobble(1.5, 13))
    pitches = rng.choice((1175, 1397, 1760, 2349), 11).tolist()
    readings = sequence((0.115 * step, _ping(pitch, 0.1)) for step, pitch in enumerate(pitches))
    return mix(shaped(sweep, 0.4, 1, 1, 0.8, 0.5, 0), 0.55 * readings)


def chime(rng: Random) -> Array:
    """The chime is in the key of the score."""
    gap, pitches = rng.uniform(0.085, 0.12), (587.3, 880, 1174.7, 1760)
    return sequence((gap * step, rng.uniform(0.7, 1) * _ping(pitch, 1.3)) for step, pitch in enumerate(pitches))


def shield(rng: Random) -> Array:
    """The field booms like a drumskin, and sings as it settles."""
    pitch = glide(0.9, 190, 128, 112, 104)
    field = swept(buzz(pitch) + buzz(pitch * 1.03), (2600, 900, 500, 300), sharpness=5)
    glass = metal(rng, 1.5, 700, 3400, 9) * (1 + 0.7 * wobble(1.5, 21))
    return mix(thump(0.4, 260, 66), struck(field, 0.003, 4), 0.7 * glass, 0.6 * struck(arc(rng, 0.5)))


def hull_hit(rng: Random) -> Array:
    return mix(
        driven(mix(1.6 * explosion(rng, 0.9, 62), metal(rng, 1.4, 130, 2400, 20)), 2),
        after(0.25, 0.07 * creak(rng, 0.9, (70, 48, 30), 220, 1500)),
        0.2 * shower(rng, sparks(rng), 0.9, 45, 1, 0.5, 0),
    )


def alarm(rng: Random) -> Array:
    """It sounds like three blasts of a motor horn, each winding up to its note."""
    pitch = glide(0.52, 190, 262, 288, 294, 294, 294, 280) * (1 + 0.004 * wander(rng, 0.52, 30))
    horn = swept(buzz(pitch, 0.8) + 0.6 * buzz(pitch * 1.19, 0.8), (650, 900), (1500, 1900), sharpness=4)
    return sequence((0.7 * blast, held(horn, 0.015, 0.07)) for blast in range(3))


def ship_engine(rng: Random) -> Array:
    """Pitches are whole numbers of cycles to the loop, and a quarter or half a hertz apart, to throb."""
    hum = [tone(glide(4, pitch), np.arange(1, 14.0) ** -1.1) for pitch in (73.25, 73.75, 110)]
    turbine = sine(587 + 2.5 * wobble(4, 0.5)) + 0.5 * sine(880 + 3 * wobble(4, 0.75))
    exhaust = with_turbulence(rng, noise(rng, 4, 120, 700), 10, 0.15)
    return mix(0.5 * hum[0], 0.25 * hum[1], 0.25 * hum[2], 0.07 * turbine, 0.55 * exhaust)


def plasma(rng: Random) -> Array:
    moan = rush(rng, 3, 520, 760, 600, 850, 520, sharpness=14)
    fire = flames(rng, 3, 380, 600, 420, 650, 380) * (1 + 0.25 * wobble(3, 9))
    return folded(mix(fire, 0.45 * moan, 0.5 * rumble(rng, 3), 0.9 * shower(rng, sparks(rng), 3, 130)), 3)
