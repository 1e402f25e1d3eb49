"""The city's music is a creature-feature march in C minor, of twelve bars with two to a chord."""

from matinee.models.geometry.vectors import Array

from .instruments import (
    brass,
    cymbal,
    gong,
    horns,
    pitch_of,
    roll,
    snare,
    timpani,
    tremolo,
    trombones,
    trumpets,
    war_drum,
)
from .notation import Arrangement
from .signals import Random, mix

BEAT = 8 / 15
BEATS = 48
# Each chord has its root, third and fifth, and the step that leads on. They are Cm Ab Cm Db Fm G.
CHORDS = ("C3 Eb3 G2 G2", "Ab2 C3 Eb3 B2", "C3 Eb3 G2 C3", "Db3 F3 Ab2 Gb2", "F2 Ab2 C3 Ab2", "G2 B2 D3 B2")
# Each theme has these notes over each chord.
ARMY = ("G3 C4 Eb4 G4", "Ab3 C4 Eb4 Ab4", "G4 C5 Eb5 G5", "F4 Ab4 Db5 F5", "C4 F4 Ab4 C5", "D4 G4 B4 D5")
MONSTERS = (
    "G4 F#4 Eb5 D5 C5",
    "Ab4 G4 Eb5 D5 C5",
    "G4 F#4 Eb5 D5 C5",
    "Ab4 G4 F5 Eb5 Db5",
    "C5 B4 Ab5 G5 F5",
    "G4 F#4 D5 C5 B4",
)


def chords(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    staff.play(horns, "C2+G2+Eb3:8 Ab1+Eb3+C3:8 C2+G2+Eb3:8 Db2+Ab2+F3:8 F2+C3+Ab3:8 G2+D3+B2:8", 0.15)
    return staff.sound()


def calm(rng: Random) -> Array:
    staff, under = Arrangement(rng, BEAT), chords(rng)
    staff.sing("G4:1.5 Eb5:2 D5:1 F#4:1 G4:1.5 C5:2 Eb5:1 Ab4:3", 0.3, at=1, side=0.2)
    staff.sing("Ab4:1.5 F5:2 Eb5:1 Db5:2.5 C5:2 Ab5:2 G5:1 F5:1 Eb5:2 D5:2 B4:4", 0.28, at=25, side=0.2)
    return mix(under, staff.sound())


def tension(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    stalk = " ".join("{0}:1.5 {0}:0.5 {1} {0} {2}:1.5 {2}:0.5 {0} {3}".format(*chord.split()) for chord in CHORDS)
    staff.play(brass, stalk, 0.36, side=-0.3, hold=0.6, accents=(1, 0.7, 0.9, 0.75))
    kettles = " ".join("{0}:3 {2} {0}:2 {2} {2}".format(*chord.split()) for chord in CHORDS)
    staff.play(timpani, kettles, 0.85, side=0.25, accents=(1, 0.55, 0.85, 0.5, 0.7))
    staff.play(tremolo, "G4+C5:8 Ab4+C5:8 G4+Eb5:8 Ab4+F5:8 Ab4+C5:8 G4+D5:8", 0.06, side=0.45)
    return staff.sound()


def drums(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    snares = [snare(rng) for _ in range(4)]
    march = "X.xo X.xo X.x. Xoxo " + "X.xo X.xo xoxo X... "
    staff.drum(snares, march * 6, 0.68, side=0.2)
    for chord in range(6):
        staff.add(roll(rng, snares[chord % 4], BEAT * 0.7, 26, 0.3, 0.7), 0.4, at=chord * 8 + 7.3, side=0.2)
    staff.drum([war_drum(rng, pitch_of("C2"))], "X... .... x... .... " * 12, 0.8, side=-0.1)
    triads = ("C4+Eb4+G4", "C4+Eb4+Ab4", "C4+Eb4+G4", "Db4+F4+Ab4", "C4+F4+Ab4", "B3+D4+G4")
    stabs = " ".join(f"{chord}:0.75 {chord}:0.25 {chord}:1 -:3.5 {chord}:1 -:1.5" for chord in triads)
    staff.play(trumpets, stabs, 0.125, side=-0.3, hold=0.7)
    crash = cymbal(rng)
    for beat in (0, 16, 32):
        staff.add(crash, 0.14, at=beat, side=-0.45)
    return staff.sound()


def battle(rng: Random) -> Array:
    """The trumpets answer in the theremin's rests, and only punctuate while it sings."""
    staff, under = Arrangement(rng, BEAT), drums(rng)
    call = "Eb4:0.75 Eb4:0.25 Ab4 | G4:1.5 C5:0.5 Eb5:1.5 D5:0.5 C5:0.75 G4:0.25 C5 G5:2 F5:1.5"
    staff.play(trumpets, call, 0.21, at=14, side=0.35, hold=0.85)
    return mix(under, staff.sound())


def heroes(rng: Random, bar: int) -> Array:
    """The Army's theme is a bugle call that climbs the chord in dotted steps."""
    staff = Arrangement(rng, BEAT)
    figure = ("{0}:0.75 {0}:0.25 {1} {2}:0.75 {1}:0.25 {2}", "{3}:0.75 {2}:0.25 {3}:2.5")[bar % 2]
    tune = figure.format(*ARMY[bar // 2].split())
    staff.play(trumpets, tune, 0.3, side=-0.25, hold=0.85)
    staff.play(trombones, tune, 0.12, side=0.2, hold=0.85)
    staff.drum([snare(rng)], "X..x X... X..x X...", 0.4, side=0.2)
    return staff.sound()


def villains(rng: Random, bar: int) -> Array:
    """In the monsters' theme, the theremin sags by a semitone, leaps, and slides back down."""
    staff = Arrangement(rng, BEAT)
    notes = MONSTERS[bar // 2].split()
    staff.sing(("{0} {1}:0.5 {0}:0.5 {2}:2.4", "{3} {4} {0}:2.4")[bar % 2].format(*notes), 0.4, side=0.25)
    staff.play(trombones, "{0}:2 {2}:2".format(*CHORDS[bar // 2].split()), 0.16, side=-0.3, hold=0.8)
    return staff.sound()


def build(rng: Random) -> Array:
    """The orchestra climbs through the loop's last two bars, on G."""
    staff, seconds = Arrangement(rng, BEAT), 8 * BEAT
    swell = (0.12, 0.17, 0.24, 0.33, 0.45, 0.6, 0.8, 1)
    staff.play(tremolo, "G4 Ab4 B4 C5 D5 Eb5 F5 G5", 0.3, side=0.4, hold=1.3, accents=swell)
    staff.play(trumpets, "G3+D4 G3+D4 B3+D4 B3+F4 D4+G4 D4+Ab4 F4+B4 G4+D5", 0.3, side=-0.3, hold=0.8, accents=swell)
    staff.add(roll(rng, timpani(rng, pitch_of("G2"), 1), seconds, 12, *swell), 0.35)
    staff.add(roll(rng, snare(rng), seconds, 24, *swell), 0.5, side=0.2)
    return staff.sound()


def arrival(rng: Random) -> Array:
    """The chord has no third, so that it suits either side's success."""
    staff = Arrangement(rng, BEAT)
    staff.play(trumpets, "C3+G3+C4+G4+C5:2.5", 0.22)
    staff.play(timpani, "C2+C3:3", 0.9)
    staff.add(cymbal(rng), 0.4, side=-0.4)
    return staff.sound()


def title(rng: Random) -> Array:
    """The brass plays two blows and a tritone, and the theremin rises out of it."""
    staff = Arrangement(rng, BEAT)
    staff.play(trumpets, "C3+G3+Eb4+G4:0.75 C3+G3+Eb4+G4:0.75 F#2+C3+Eb4+F#4+C5:4", 0.22, hold=0.8)
    staff.play(timpani, "C3:0.75 C3:0.75 F#2:2", 1)
    staff.add(roll(rng, timpani(rng, pitch_of("F#2"), 1), 1.6, 13, 0.2, 0.5, 0.2), 0.6, at=2)
    staff.add(cymbal(rng), 0.3, at=1.5, side=-0.4)
    staff.sing("C5:1 F#5:1.5 G5:3", 0.4, at=2.2, side=0.2)
    return staff.sound()


def victory(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    staff.play(trumpets, "E4+G4:0.75 E4+G4:0.25 Eb4+Ab4+C5 F4+Bb4+D5 G4+C5+E5:4", 0.24, side=0.2, hold=0.85)
    staff.play(brass, "C3+G3 Ab2+Eb3 Bb2+F3 C2+C3+G3:4", 0.22, side=-0.3, hold=0.85)
    staff.play(timpani, "C3 Ab2 Bb2 C3:3", 1)
    staff.add(roll(rng, snare(rng), BEAT * 3, 24, 0.3, 0.4, 0.9), 0.5, side=0.3)
    staff.add(cymbal(rng), 0.35, at=3, side=-0.4)
    return staff.sound()


def defeat(rng: Random) -> Array:
    staff = Arrangement(rng, BEAT)
    staff.play(brass, "F2+C3+Ab3:1.5 Db2+Ab2+F3:1.5 C2+G2+Eb3:4", 0.24)
    staff.play(timpani, "F2:1.5 Ab2:1.5 C2:4", 1.1)
    staff.add(gong(rng, 3), 0.5, at=3, side=-0.3)
    staff.sing("Ab5:1.5 F5:1.5 Eb5:1 D5:0.75 C5:2.75", 0.36, side=0.2)
    return staff.sound()
