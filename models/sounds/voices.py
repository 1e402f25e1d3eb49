"""Each monster's cry is made in a different way, so that it is known with the eyes shut."""

from matinee.models.geometry.vectors import Array

from .filters import noise, rush, swept
from .parts import animal_cry, bones, bubbles, burst, knock, metal, rumble, shower, stones, thump, with_turbulence
from .signals import (
    Random,
    after,
    buzz,
    driven,
    glide,
    held,
    mix,
    phase,
    sequence,
    shaped,
    sine,
    struck,
    tone,
    wander,
    wobble,
)


def _pulsed(signal: Array, rate: Array) -> Array:
    """Chop a signal into strokes that start sharply, like a file drawn over a ridge."""
    stroke = phase(rate)
    return held(signal * (stroke * 12).clip(0, 1) * (1 - stroke) ** 2 * 2)


def spore_walker(rng: Random) -> Array:
    """It sounds like a hollow stalk that hoots, and wheezes out its spores."""
    pitch = glide(1.7, 105, 150, 156, 140, 146, 92) * (1 + 0.03 * wander(rng, 1.7, 12))
    stalk = tone(pitch, (1, 0.1, 0.9, 0.1, 0.6, 0.05, 0.4, 0, 0.2)) + 0.6 * tone(pitch * 1.42, (1, 0, 0.6, 0, 0.3))
    hoot = swept(with_turbulence(rng, stalk, 35, 0.3) + 0.4 * noise(rng, 1.7, 300, 2500), (320, 620, 480, 700, 300))
    puffs = sequence((start, struck(rush(rng, 0.45, 2200, 900, sharpness=2), 0.02, 4)) for start in (0, 1.3, 1.55))
    return mix(shaped(hoot, 0.3, 1, 0.7, 1, 0.6, 0), 0.8 * puffs)


def giant_ant(rng: Random) -> Array:
    """It sounds like a shrill trill that throbs, with the mandibles snapping."""
    pitch = glide(1.6, 1250, 1600, 1550, 1650, 1300) * (1 + 0.09 * wobble(1.6, 7) + 0.03 * wander(rng, 1.6, 200))
    file = tone(pitch, (1, 0.3, 0.1)) + 0.7 * tone(pitch * 0.62, (1, 0.5, 0.2)) + 0.4 * buzz(pitch / 7, 1.1)
    trill = _pulsed(file, glide(1.6, 38, 52, 44)) * (1 + 0.55 * wobble(1.6, 7))
    return mix(shaped(trill, 0.6, 1, 1, 0.8, 0), 2 * knock(rng, 620), after(1.45, 1.6 * knock(rng, 540)))


def harbor_crab(rng: Random) -> Array:
    """Claws clack over a wet croak."""
    croak = animal_cry(rng, glide(1.4, 34, 52, 44, 28), (420, 620, 380), (1200, 1500, 900), growl=0.6, rattle=13)
    clacks = sequence(
        (start, driven(mix(knock(rng, rng.uniform(380, 560), 0.12), burst(rng, 0.03, 900, 5000)), 2))
        for start in (0, 0.13, 0.62, 0.72, 0.82, 1.35)
    )
    froth = shower(rng, bubbles(700, 2400), 1.6, 90, 0.3, 1, 1, 0.2)
    return mix(2.6 * clacks, 0.5 * shaped(croak, 0.3, 1, 0.8, 0.8, 0), 0.5 * froth)


def alien_brain(rng: Random) -> Array:
    """It has no mouth, so its cry is a ring-modulated tone that throbs faster as it bears down."""
    pitch = glide(2.0, 330, 520, 490, 740, 700, 410) * (1 + 0.03 * wobble(2.0, rng.uniform(6, 7.5)))
    thought = tone(pitch, (1, 0.4, 0.2, 0.1)) * (0.5 + sine(glide(2.0, 90, 170, 120))) + 0.5 * sine(pitch * 1.06)
    throb = swept(buzz(glide(2.0, 62, 70, 58)), (250, 900, 300)) * (1 + 0.9 * sine(glide(2.0, 4, 13)))
    whisper = rush(rng, 2.0, 1500, 3200, 1200, 2800, sharpness=7)
    return shaped(thought + 0.5 * throb + 0.2 * whisper, 0.3, 0.8, 1, 1, 0.7, 0)


def flying_horror(rng: Random) -> Array:
    """It sounds like a bark and a long screech."""
    beak = (1100, 1500, 1000), (2300, 2900, 2100)
    bark = animal_cry(rng, glide(0.25, 520, 840, 600), *beak, growl=0.45, rattle=70, air=0.3)
    screech = animal_cry(rng, glide(1.2, 600, 980, 930, 860, 720, 430), *beak, growl=0.4, rattle=62, air=0.3)
    chest = animal_cry(rng, glide(1.2, 150, 230, 200, 110), (500, 750, 450), growl=0.6)
    return mix(held(bark, 0.01, 0.1), after(0.3, shaped(screech + 0.45 * chest, 0.6, 1, 1, 0.8, 0.5, 0)))


def giant_spider(rng: Random) -> Array:
    """It sounds like a hiss through chattering fangs."""
    hiss = swept(noise(rng, 1.5, 900, 5000), (1400, 2300, 1600), (3200, 3900, 2800), sharpness=6)
    chatter = _pulsed(rush(rng, 1.5, 700, 1200, 600, sharpness=5), glide(1.5, 14, 27, 22, 11))
    snarl = animal_cry(rng, glide(1.5, 70, 95, 55), (350, 520, 300), growl=0.9, rattle=21)
    fangs = shower(rng, bones(rng, 900, 2400), 1.5, 26, 1, 0.3, 1)
    return mix(shaped(0.7 * hiss + chatter + 0.4 * snarl, 0.6, 1, 0.7, 1, 0.5, 0), 1.3 * fangs)


def ooze(rng: Random) -> Array:
    """It sounds like a moan from under the mud."""
    gulps = rng.uniform(220, 800, 16).tolist()
    moan = animal_cry(rng, glide(1.9, 58, 84, 66, 74, 44), gulps, [2.1 * gulp for gulp in gulps], rattle=9, air=0.2)
    suck = with_turbulence(rng, rush(rng, 1.9, 500, 1500, 450, 1200, 400, sharpness=5), 70, 0.9)
    glugs = shower(rng, bubbles(130, 650), 1.9, 48, 1, 1, 1, 0.4)
    return mix(shaped(0.6 * moan + 0.3 * suck, 0.5, 1, 0.9, 0.7, 0), 2 * glugs)


def mantis(rng: Random) -> Array:
    """It sounds like blades whetted twice, then a rising rasp."""
    whet = mix(struck(rush(rng, 0.22, 1800, 3800, sharpness=6), 0.01, 3), 0.5 * metal(rng, 0.3, 1500, 4200, 6))
    rasp = animal_cry(
        rng, glide(1.1, 240, 330, 470, 560, 380), (700, 1400), (1800, 2600), growl=0.5, rattle=85, air=0.7
    )
    cry = shaped(_pulsed(rasp, glide(1.1, 15, 24, 36)) + 0.3 * rasp, 0.5, 0.8, 1, 1, 0)
    return mix(1.2 * whet, after(0.19, 1.3 * whet), after(0.4, cry))


def burrower(rng: Random) -> Array:
    """It sounds like a bellow up a long tunnel of a gullet, with gravel in it."""
    gullet = (240, 430, 520, 400, 230), (620, 850, 950, 600), (1700, 1500)
    bellow = animal_cry(rng, glide(2.0, 42, 64, 70, 58, 34), *gullet, growl=0.9, rattle=17, air=0.6)
    gravel = shower(rng, stones(rng, 300, 2000), 2.0, 90, 1, 0.6, 0.6, 0.1)
    return mix(thump(0.4, 110, 45), shaped(bellow + 0.4 * rumble(rng, 2.0), 0.4, 1, 1, 0.8, 0.4, 0), gravel)


def robot(rng: Random) -> Array:
    """A relay closes, a servo winds up, and it speaks three flat syllables through a ring modulator."""
    syllables = []
    for start, seconds, pitches, mouth, tongue in (
        (0.2, 0.26, (110, 110), (350, 750), (1900, 1200)),
        (0.52, 0.26, (110, 110), (300, 420), (900, 2200)),
        (0.84, 0.8, (147, 147, 147, 98), (750, 600, 320), (1250, 950, 750)),
    ):
        word = swept(buzz(glide(seconds, *pitches), 0.6), mouth, tongue, (2600,), sharpness=8) * wobble(seconds, 34)
        syllables.append((start, held(driven(word, 3), 0.01, 0.06)))
    servo = shaped(buzz(glide(0.3, 300, 800, 950), 1.4), 0.5, 1, 0)
    return mix(0.7 * metal(rng, 0.35, 260, 3000), 0.5 * thump(0.15, 180, 80), 0.15 * servo, sequence(syllables))


def sea_beast(rng: Random) -> Array:
    """This is the biggest voice: a horn-like bellow over a chest an octave and a half down, streaming water."""
    jaw = (400, 780, 820, 760, 560, 320), (950, 1300, 1400, 1150, 750), (2400, 2700, 2200)
    pitch = glide(2.3, 150, 262, 285, 270, 250, 190, 105)
    horn = animal_cry(rng, pitch, *jaw, growl=0.3, rattle=41, air=0.25)
    chest = animal_cry(rng, pitch / 3, *jaw[:2], growl=0.9, rattle=23)
    voice = shaped(horn + chest + 0.5 * rumble(rng, 2.3), 0.35, 1, 1, 1, 0.8, 0.5, 0)
    return mix(voice, 0.7 * shower(rng, bubbles(200, 900), 2.3, 40, 0.5, 0.1, 0.3, 1))
