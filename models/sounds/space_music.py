"""The music in space is a requiem in D minor, of eight slow bars."""

from matinee.models.geometry.vectors import Array

from .instruments import (
    bell,
    brass,
    choir,
    cymbal,
    gong,
    horns,
    organ,
    roll,
    strings,
    timpani,
    tremolo,
    trombones,
    trumpets,
    war_drum,
)
from .notation import Arrangement
from .signals import Random, mix

BEAT = 0.8
BEATS = 32
# Each bar has its root and two notes for the cellos. The chords are Dm Dm Bb Gm Dm Eb Gm A.
BARS = ("D2 D3 A2", "D2 D3 F3", "Bb1 Bb2 F3", "G2 D3 Bb2", "D2 D3 A2", "Eb2 Eb3 Bb2", "G2 D3 Bb2", "A2 E3 C#3")
# Each theme has these notes in each bar.
SHIP = (
    "A3 D4 F4 A4",
    "D4 F4 A4 D5",
    "Bb3 D4 F4 Bb4",
    "D4 G4 Bb4 D5",
    "A3 D4 F4 A4",
    "Eb4 G4 Bb4 Eb5",
    "Bb3 D4 G4 Bb4",
    "C#4 E4 A4 C#5",
)
DRAGON = ("A4 Bb4 D4", "A4 Bb4 D4", "F4 G4 Bb3", "D4 Eb4 G3", "A4 Bb4 D4", "Bb4 C5 Eb4", "D4 Eb4 G3", "A4 Bb4 C#4")


def chords(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    staff.play(organ, "D2+A2:8 Bb1+F3:4 G2+D3:4 D2+A2:4 Eb2+Bb2:4 G2+D3:4 A2+E3:4", 0.3)
    staff.play(choir, "F4+A3:8 F4+D4:4 G4+Bb3:4 F4+A3:4 G4+Bb3:8 E4+C#4:4", 0.2)
    return staff.sound()


def calm(rng: Random) -> Array:
    staff, under = Arrangement(rng, BEAT), chords(rng)
    staff.play(bell, "D5:2 A4:2 F5:2 E5:2 | D5:2 -:6 | D5:2 A4:2 Bb4:2 G4:2 | -:4 A4:2", 0.75, side=0.35, hold=2.4)
    return mix(under, staff.sound())


def tension(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    figure = " ".join("{1} {0} {0} {1} {0} {0} {2} {1} ".format(*bar.split()) * 2 for bar in BARS)
    staff.play(strings, figure, 0.6, step=0.25, side=-0.3, accents=(1, 0.55, 0.6, 0.95, 0.55, 0.6, 0.9, 0.7))
    staff.play(tremolo, "A4:8 Bb4:8 A4+D5:4 Bb4+Eb5:4 Bb4+D5:4 A4+E5:4", 0.13, side=0.45)
    staff.drum([war_drum(rng, 55)], "x..o .... .... .... " * 8, 1.3)
    return staff.sound()


def drums(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    great, small = ([war_drum(rng, pitch) for _ in range(3)] for pitch in (55, 110))
    staff.drum(great, ("X..x ..X. X..x ..x. " * 3 + "X..x ..X. X.x. XxXx ") * 2, 1, side=-0.15)
    staff.drum(small, (".oo. xo.o .oo. xoxo " * 3 + ".oo. xo.o xoxo xxXX ") * 2, 0.85, side=0.4)
    staff.play(brass, "D3:4 D3:4 Bb2:4 G2:4 D3:4 Eb3:4 G2:4 A2:4", 0.14, side=-0.35, hold=0.9)
    staff.add(gong(rng), 0.25, side=-0.4)
    crash = cymbal(rng)
    for bar in (4, 8):
        staff.add(crash[::-1], 0.06, at=bar * 4 - 2.5 / BEAT, side=0.5)
        staff.add(crash, 0.09, at=bar * 4, side=0.5)
    return staff.sound()


def battle(rng: Random) -> Array:
    staff, under = Arrangement(rng, BEAT), drums(rng)
    tune = "D4:3 A3 F4:2 E4:2 | D4:3 F4 G4:2 Bb3:2 | D4:3 A4 G4:2 Eb4:2 | D4:2 Bb3:2 C#4:2 E4:2"
    staff.play(brass, tune, 0.2, side=0.15, hold=0.95)
    return mix(under, staff.sound())


def heroes(rng: Random, bar: int) -> Array:
    """The ship's theme is a trumpet call that rises through an octave."""
    staff = Arrangement(rng, BEAT)
    figure = ("{0}:0.75 {1}:0.25 {2}:1.5 {1}:0.25 {2}:0.25 {3}", "{0}:0.75 {1}:0.25 {2}:0.5 {3}:2.3")[bar % 2]
    tune = figure.format(*SHIP[bar].split())
    staff.play(trumpets, tune, 0.3, side=-0.2, hold=0.92)
    staff.play(strings, tune, 0.12, side=0.35)
    return staff.sound()


def villains(rng: Random, bar: int) -> Array:
    """The dragon's theme leans on the note above and then drops, on the organ and trombones, under a tolling bell."""
    staff = Arrangement(rng, BEAT)
    tune = ("{0} {1} {0}:0.5 {2}:1.5", "{1} {0} {2}:2")[bar % 2].format(*DRAGON[bar].split())
    staff.play(trombones, tune, 0.26, side=0.25, hold=0.95)
    staff.play(organ, tune, 0.18, side=-0.2, hold=0.7)
    staff.play(bell, tune, 0.5, side=0.4, hold=1.5)
    return staff.sound()


def build(rng: Random) -> Array:
    """The orchestra climbs through the loop's last two bars, on G minor and A."""
    staff, seconds = Arrangement(rng, BEAT), 8 * BEAT
    swell = (0.12, 0.17, 0.24, 0.33, 0.45, 0.6, 0.8, 1)
    staff.play(tremolo, "G4 A4 Bb4 D5 C#5 E5 G5 A5", 0.3, side=0.4, hold=1.2, accents=swell)
    staff.play(brass, "G3+D4 G3+D4 Bb3+D4 Bb3+G4 A3+E4 C#4+E4 C#4+G4 E4+A4", 0.32, side=-0.3, hold=0.9, accents=swell)
    staff.add(roll(rng, war_drum(rng, 55), seconds, 10, *swell), 0.7)
    staff.add(cymbal(rng)[::-1], 0.25, at=8 - 2.5 / BEAT, side=0.5)
    return staff.sound()


def arrival(rng: Random) -> Array:
    """The chord has no third, so that it suits either side's success."""
    staff = Arrangement(rng, BEAT)
    staff.play(brass, "D3+A3+D4+A4:2", 0.26)
    staff.play(timpani, "D2+D3:3", 0.9)
    staff.add(gong(rng, 3), 0.5, side=-0.3)
    staff.add(cymbal(rng), 0.25, side=0.4)
    return staff.sound()


def title(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    staff.add(war_drum(rng, 49), 1.6)
    staff.add(gong(rng), 0.6, side=-0.3)
    staff.play(organ, "D2+A2+D3+F3:4.2", 0.3)
    staff.play(choir, "A3+F4+D4:4", 0.25)
    staff.play(bell, "D5 A4 Eb5 D5", 0.65, step=0.75, side=0.3, hold=5)
    return staff.sound()


def victory(rng: Random) -> Array:
    """The requiem's chords climb at last to D major."""
    staff = Arrangement(rng, BEAT)
    staff.play(brass, "Bb2+F3+D4:0.75 C3+G3+E4:0.75 D3+A3+F#4+A4:2.6", 0.26)
    staff.play(organ, "D2+D3+A4:2.6", 0.22, at=1.5)
    staff.play(choir, "F#4+D5:2.4", 0.25, at=1.5)
    staff.play(timpani, "Bb2:0.75 C3:0.75 D2:3", 1)
    staff.play(bell, "D5 A5", 0.4, at=1.5, step=0.75, side=0.4, hold=5)
    staff.add(cymbal(rng), 0.2, at=1.5, side=-0.4)
    return staff.sound()


def defeat(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    staff.add(gong(rng), 0.6, side=0.3)
    staff.add(roll(rng, war_drum(rng, 49), 1.6, 9, 1, 0.3, 0.1), 0.8)
    staff.play(horns, "G3+Bb3+G4:1.2 G3+Bb3+Eb4:1.2 F3+A3+D4:2.2", 0.25)
    staff.play(organ, "G2:1.2 Eb2:1.2 D2:2.2", 0.4)
    staff.play(bell, "D4", 0.9, at=2.4, side=-0.3, hold=4)
    return staff.sound()
