"""The dragon's sounds are dry bone, cold fire and a voice with no lungs behind it."""

from matinee.models.geometry.vectors import Array

from .filters import noise, rush, swept
from .parts import (
    animal_cry,
    arc,
    bones,
    burst,
    creak,
    explosion,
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
from .signals import Random, after, buzz, driven, glide, held, mix, sequence, shaped, sine, struck, wander, wobble


def _ghosts(rng: Random, seconds: float, *pitches: float) -> Array:
    """Three voices wail a minor third and a tritone apart."""
    wails = [glide(seconds, *pitches) * ratio * (1 + 0.02 * wander(rng, seconds, 7)) for ratio in (1, 1.19, 1.41)]
    return swept(mix(*(buzz(wail, 1.4) for wail in wails), 0.3 * noise(rng, seconds, 400, 3000)), (550,), (950,))


def dragon_roar(rng: Random) -> Array:
    jaw = (380, 720, 780, 700, 520, 330), (900, 1250, 1350, 1200, 950, 750), (2300, 2600, 2200)
    chest = animal_cry(rng, glide(2.3, 62, 98, 104, 96, 80, 48), *jaw, growl=0.8, rattle=27)
    shriek = animal_cry(rng, glide(2.3, 300, 520, 560, 530, 420, 230), *jaw, growl=0.3, rattle=47, air=0.6)
    voice = chest + 0.6 * shaped(shriek, 0.2, 1, 1, 0.6, 0) + 0.5 * rumble(rng, 2.3)
    return mix(shaped(voice, 0.35, 1, 1, 0.9, 0.75, 0.4, 0), 0.6 * shower(rng, bones(rng), 2.3, 40, 1, 0.2, 0.5, 0.6))


def breath(rng: Random) -> Array:
    fire = flames(rng, 1.5, 300, 1000, 850, 650, 350) + 0.5 * rumble(rng, 1.5)
    rasp = animal_cry(rng, glide(1.5, 90, 120, 100, 66), (500, 800, 500), (1500, 1100), growl=0.9, air=1)
    torrent = shaped(fire + 0.55 * rasp + 0.45 * _ghosts(rng, 1.5, 330, 520, 470, 300), 0.5, 1, 1, 0.9, 0.6, 0)
    return mix(1.2 * thump(0.5, 130, 48), torrent, shower(rng, sparks(rng), 1.6, 70, 0.4, 1, 0.3))


def eye_beam(rng: Random) -> Array:
    pitch = glide(0.75, 1300, 800, 740, 700, 660, 520)
    whine = sine(pitch * (1 + 0.5 * sine(pitch * 0.353))) * (1 + 0.4 * wobble(0.75, rng.uniform(16, 21)))
    drone = swept(buzz(pitch / 9), (400, 1300, 500), sharpness=3)
    return mix(held(0.8 * whine + 0.7 * drone + 0.25 * arc(rng, 0.75), 0.01, 0.3), burst(rng, 0.1, 900, 5000))


def claw(rng: Random) -> Array:
    """Three talons bite one after another, and each drags a shriek out of the plate."""
    talons = []
    for talon, slip in enumerate((420, 310, 230)):
        shriek = creak(rng, 0.55, (slip * 0.7, slip, slip * 0.8, slip * 0.4), 600, 3800)
        grit = shaped(with_turbulence(rng, rush(rng, 0.5, 3000, 1200, sharpness=2), 130, 0.8), 1, 0.7, 0)
        talons.append((talon * rng.uniform(0.07, 0.09), mix(0.36 * shriek, 0.4 * grit, 1.6 * knock(rng, slip * 2))))
    return driven(mix(sequence(talons), 1.2 * metal(rng, 1.0, 150, 1800), 1.3 * thump(0.3, 170, 60)), 1.2)


def tail(rng: Random) -> Array:
    swish = shaped(rush(rng, 0.07, 700, 3000, sharpness=2), 0.25, 0.4, 1)
    crack = driven(mix(2 * burst(rng, 0.04, 1200, 8000, 0.0001), burst(rng, 0.2, 300, 2500), thump(0.25, 260, 70)), 4)
    lightning = mix(0.36 * shaped(arc(rng, 0.75), 1, 0.8, 0.5, 0.3, 0), 0.25 * struck(rumble(rng, 1.1, 400), 0.05, 3))
    return mix(0.3 * swish, after(0.05, mix(1.5 * crack, lightning)))


def bone_hit(rng: Random) -> Array:
    snap = sequence((0.011 * splinter, knock(rng, rng.uniform(450, 1300), 0.09)) for splinter in range(4))
    blow = driven(mix(snap, knock(rng, 230, 0.2), 0.8 * thump(0.22, 200, 75), 0.7 * burst(rng, 0.3, 300, 3000)), 3)
    return mix(blow, 0.4 * shower(rng, bones(rng, 600, 2400), 0.55, 18, 1, 0.5, 0))


def shatter(rng: Random) -> Array:
    return mix(
        1.3 * explosion(rng, 1.3, 60),
        bone_hit(rng),
        0.75 * shower(rng, bones(rng, 280, 2400), 2.2, 230, 1, 0.6, 0.25, 0.08, 0.02, 0),
        0.2 * struck(_ghosts(rng, 1.8, 700, 520, 300), 0.1, 3),
    )


def reform(rng: Random) -> Array:
    """The rattle thickens and the voices climb until the last joint locks."""
    wind = 0.6 * _ghosts(rng, 2.4, 147, 175, 220, 294) + 0.5 * rush(rng, 2.4, 200, 450, 1500) + 0.4 * rumble(rng, 2.4)
    return mix(
        0.5 * knock(rng, 520),
        shower(rng, bones(rng), 2.35, 210, 0.08, 0.15, 0.3, 0.6, 1),
        0.36 * shaped(wind, 0.05, 0.12, 0.25, 0.5, 1),
        after(2.36, driven(mix(thump(0.6, 150, 50), knock(rng, 260, 0.2), burst(rng, 0.3, 300, 3000)), 2) * 1.8),
    )


def crumble(rng: Random) -> Array:
    """The final death has no blast. A last groan sinks, and bone runs to sand."""
    groan = animal_cry(rng, glide(2.6, 130, 110, 72, 48, 30), (750, 600, 280), (1300, 950, 600), growl=0.7, rattle=19)
    return mix(
        1.7 * bone_hit(rng),
        0.6 * thump(2.0, 110, 34),
        0.36 * shaped(groan, 0.7, 1, 0.7, 0.3, 0),
        0.13 * shaped(_ghosts(rng, 3.6, 587, 520, 330, 147), 0.2, 1, 0.7, 0.3, 0),
        0.9 * shower(rng, bones(rng, 240, 1400), 3.0, 130, 0.3, 1, 0.8, 0.3, 0),
        0.3 * shower(rng, stones(rng, 900, 4000), 4.0, 420, 0, 0.3, 1, 0.8, 0.25, 0),
        0.07 * shaped(rush(rng, 4.0, 900, 2000, 3600), 0, 0.3, 1, 0.6, 0),
    )


def wingbeat(rng: Random) -> Array:
    air = shaped(rush(rng, 0.6, 260, 620, 230, 130), 0.2, 1, 0.7, 0.25, 0.08, 0)
    tatters = shaped(noise(rng, 0.4, 500, 2200) * (1 + wobble(0.4, rng.uniform(30, 40))), 0.2, 1, 0.3, 0)
    return mix(air, 0.2 * tatters, after(0.1, 0.6 * held(thump(0.4, 95, 50), 0.03)))
