"""These are the sounds of what the monsters do to the city and its defenders."""

from matinee.models.geometry.vectors import Array

from .filters import rush, swept
from .parts import (
    animal_cry,
    arc,
    bones,
    bubbles,
    burst,
    flames,
    knock,
    metal,
    rumble,
    shower,
    sparks,
    stones,
    thump,
    with_turbulence,
)
from .signals import Random, after, buzz, driven, folded, glide, held, mix, sequence, shaped, struck, tone, wobble


def ray(rng: Random) -> Array:
    """It sounds like a warbling oscillator through a tape echo, over the hum of its own power."""
    pitch = glide(0.75, 1500, 1050, 900, 820, 640) * (1 + 0.2 * wobble(0.75, rng.uniform(15, 19)))
    warble = held(tone(pitch, (1, 0.15, 0.3, 0, 0.08)), 0.004, 0.2)
    hum = held(swept(buzz(glide(0.75, 120, 110)), (1400, 500), sharpness=2) + 0.4 * arc(rng, 0.75), 0.004, 0.2)
    return mix(0.7 * warble, after(0.083, 0.35 * warble), 0.55 * hum, burst(rng, 0.06, 800, 5000))


def web(rng: Random) -> Array:
    spit = struck(rush(rng, 0.16, 700, 3200, sharpness=3), 0.003, 3)
    strand = swept(buzz(glide(0.55, 55, 130, 210), 0.2), (900, 2800), sharpness=5) + rush(rng, 0.55, 3500, 1800)
    splat = mix(burst(rng, 0.12, 400, 2200), shower(rng, bubbles(500, 1400), 0.15, 6))
    return mix(1.3 * spit, 0.8 * thump(0.09, 380, 150), 0.35 * shaped(strand, 0.5, 1, 0.5, 0), after(0.42, 0.7 * splat))


def spray(rng: Random) -> Array:
    jet = with_turbulence(rng, rush(rng, 1.0, 1000, 2200, 1900, 1400), 90, 0.4) + 0.5 * rush(rng, 1.0, 400, 750, 500)
    drops = shower(rng, bubbles(450, 2000), 1.1, 70, 0.5, 1, 1, 0.3)
    return mix(0.8 * thump(0.12, 260, 110), shaped(jet, 0.8, 1, 0.8, 0.4, 0), 1.3 * drops)


def roar_breath(rng: Random) -> Array:
    voice = animal_cry(rng, glide(1.4, 75, 110, 100, 62), (420, 760, 700, 400), (1000, 1300, 900), growl=0.85, air=0.8)
    gale = flames(rng, 1.4, 350, 1100, 900, 700, 350) + 0.5 * rumble(rng, 1.4) + 0.2 * arc(rng, 1.4)
    return mix(1.2 * thump(0.5, 140, 46), shaped(0.8 * gale + voice, 0.55, 1, 1, 0.9, 0.6, 0))


def blow(rng: Random) -> Array:
    crunch = shower(rng, stones(rng, 350, 2200), 0.2, 26, 1, 0.4)
    hit = mix(0.9 * thump(0.4, 190, 55), 1.2 * burst(rng, 0.4, 220, 1600), crunch, 0.5 * metal(rng, 0.4, 210, 1800))
    return mix(
        driven(hit, 3), 0.4 * burst(rng, 0.04, 500, 4000), 0.18 * shower(rng, stones(rng), 0.7, 24, 0.5, 1, 0.3, 0)
    )


def stomp(rng: Random) -> Array:
    """The weight is in the bass; the cracking pavement carries it to a small speaker."""
    foot = mix(thump(0.7, 120, 44), 1.5 * burst(rng, 0.45, 220, 700, 0.003), 0.6 * struck(rumble(rng, 1.0, 350), 0.02))
    return mix(driven(foot, 2.6), 0.3 * shower(rng, stones(rng, 350, 2200), 0.7, 36, 1, 0.4, 0.15, 0))


def burrow(rng: Random) -> Array:
    grinding = with_turbulence(rng, rush(rng, 1.3, 260, 520, 380, 220), 70, 0.7) * (1 + 0.5 * wobble(1.3, 11))
    earth = shaped(rumble(rng, 1.3, 170) + 0.8 * grinding, 0.5, 1, 1, 0.7, 0)
    return mix(thump(0.35, 130, 50), earth, 1.1 * shower(rng, stones(rng, 220, 1700), 1.3, 90, 0.7, 1, 0.8, 0.1))


def skitter(rng: Random) -> Array:
    """It sounds like six legs in two rippling sets of three."""
    claws = [mix(claw, 0.5 * knock(rng, 210, 0.05)) for claw in bones(rng, 650, 1900)]
    cues = [
        (stride * 0.2 + leg * 0.043 + rng.uniform(0, 0.02), rng.uniform(0.35, 1) * claws[rng.integers(len(claws))])
        for stride in range(12)
        for leg in range(3)
    ]
    return folded(mix(sequence(cues), 0.5 * shower(rng, sparks(rng), 2.4, 110)), 2.4)
