"""These are the sounds of other ships' weapons and craft."""

from matinee.models.geometry.vectors import Array

from .filters import rush, swept
from .parts import arc, burst, explosion, flames, metal, ring, rumble, shower, sparks, thump, with_turbulence
from .signals import Random, after, buzz, driven, glide, held, mix, sequence, shaped, sine, struck, tone, wobble


def _clamp(rng: Random) -> Array:
    return mix(metal(rng, 0.3, 200, 2200), 0.8 * thump(0.2, 190, 80), 0.6 * burst(rng, 0.1, 900, 4000))


def disruptor(rng: Random) -> Array:
    """It sounds like three hard barks, clashing at the tritone, where a phaser sings one note."""
    pitch = glide(0.2, 1500, 620, 380, 260) * rng.uniform(0.95, 1.05)
    clash = swept(buzz(pitch) * buzz(pitch * 0.707), (2600, 1200, 700), sharpness=2)
    bark = driven(mix(struck(clash, steepness=3.5), 0.7 * thump(0.14, 300, 90), 0.5 * struck(arc(rng, 0.15))), 3)
    return sequence((0.1 * shot, 0.85**shot * bark) for shot in range(3))


def plasma_launch(rng: Random) -> Array:
    """It sounds like a furnace door thrown open, and the fire rolling away."""
    fire = shaped(flames(rng, 1.4, 300, 1200, 800, 520, 360), 0.6, 1, 0.7, 0.4, 0.15, 0)
    moan = struck(swept(buzz(glide(1.2, 90, 190, 150, 110)), (350, 900, 450), sharpness=5), 0.05, 3)
    return driven(mix(1.1 * thump(0.5, 190, 55), fire, 0.7 * moan, 0.5 * shower(rng, sparks(rng), 1.2, 60, 1, 0)), 2)


def plasma_bolt(rng: Random) -> Array:
    """The same fire is spent all at once, as a thunderclap."""
    whip = struck(buzz(glide(0.3, 2400, 520, 240, 150), 1.3), steepness=4)
    return driven(mix(1.6 * explosion(rng, 0.7, 85), 0.8 * whip, 0.7 * struck(arc(rng, 0.7), steepness=4)), 2)


def shuttle_launch(rng: Random) -> Array:
    turbine = buzz(glide(1.2, 190, 380, 620, 740), 1.8) + 0.7 * rush(rng, 1.2, 450, 1200, 1700)
    return mix(0.8 * _clamp(rng), after(0.1, shaped(turbine, 0.2, 0.7, 0.8, 0.45, 0.15, 0)))


def shuttle_land(rng: Random) -> Array:
    """The turbine winds down, the clamps take hold and the lock fills."""
    turbine = buzz(glide(0.9, 700, 540, 330, 170), 1.8) + 0.7 * rush(rng, 0.9, 1600, 900, 400)
    air = struck(rush(rng, 0.5, 2600, 1500), 0.03, 4)
    return sequence([(0, shaped(turbine, 0.3, 0.6, 0.6, 0.4, 0.1)), (0.8, _clamp(rng)), (0.95, 0.35 * air)])


def weasel(rng: Random) -> Array:
    """It sounds like a warble that slides about, calling attention to itself."""
    pitch = glide(1.5, 620, 1050, 760, 1180, 700) * (1 + 0.16 * wobble(1.5, rng.uniform(8, 10)))
    return shaped(tone(pitch, (1, 0.1, 0.3)) + 0.4 * sine(pitch * 0.503), 0.7, 1, 1, 0.8, 0.5, 0)


def throttle(rng: Random) -> Array:
    """The drive swells and settles, so that one sound serves for faster and for slower."""
    pitch = glide(1.0, 74, 118, 124, 110)
    drive = swept(buzz(pitch) + buzz(pitch * 1.01), (300, 800, 600, 400), sharpness=2)
    surge = drive + 0.6 * with_turbulence(rng, rush(rng, 1.0, 350, 900, 500), 25, 0.3) + 0.3 * rumble(rng, 1.0)
    return mix(0.4 * thump(0.2, 170, 70), shaped(surge, 0.3, 1, 0.8, 0.35, 0))


def mine_armed(rng: Random) -> Array:
    """It sounds like a latch, then pips that close up on a higher note."""
    pips = [(start, ring(0.09, (1397, 2794))) for start in (0.14, 0.36, 0.52, 0.63)]
    armed = held(tone(glide(0.22, 1865), (1, 0, 0.1)), 0.004, 0.08)
    return sequence([(0, 0.7 * metal(rng, 0.1, 600, 3200, 8)), *pips, (0.72, 0.6 * armed)])
