"""Music is written down in this notation."""

from collections.abc import Callable, Iterator, Sequence

from matinee.models.geometry.vectors import Array

from .instruments import pitch_of, theremin
from .signals import Random, panned, sequence

Instrument = Callable[[Random, float, float], Array]
STROKES = {"X": 1.0, "x": 0.55, "o": 0.28}


def _words(text: str) -> Iterator[tuple[list[str], float]]:
    for word in text.replace("|", " ").split():
        chord, _, beats = word.partition(":")
        yield ([] if chord == "-" else chord.split("+")), float(beats or 1)


class Arrangement:
    """This mixes parts in stereo. In "D3+A3:2 -:1 F3", a chord lasts two steps, and a rest and a note one each."""

    def __init__(self, rng: Random, beat: float) -> None:
        self.rng, self.beat = rng, beat
        self.cues: list[tuple[float, Array]] = []

    def add(self, sound: Array, gain: float, *, at: float = 0, side: float = 0) -> None:
        self.cues.append((at * self.beat, panned(gain * sound, side)))

    def play(
        self,
        instrument: Instrument,
        text: str,
        gain: float,
        *,
        at: float = 0,
        side: float = 0,
        step: float = 1,
        hold: float = 1,
        accents: Sequence[float] = (1,),
    ) -> None:
        """A step is `step` beats, and each note sounds for `hold` of its length."""
        # A repeated note is played once and reused, which is most of what makes a score quick to build.
        notes: dict[tuple[str, float], Array] = {}
        for index, (chord, steps) in enumerate(_words(text)):
            for voice, note in enumerate(chord):
                if (note, steps) not in notes:
                    notes[note, steps] = instrument(self.rng, pitch_of(note), steps * step * self.beat * hold)
                force = gain * accents[index % len(accents)] * self.rng.uniform(0.88, 1)
                seat = side + 0.3 * (voice - (len(chord) - 1) / 2)
                self.add(notes[note, steps], force, at=at, side=min(max(seat, -1), 1))
            at += steps * step

    def sing(self, text: str, gain: float, *, at: float = 0, side: float = 0) -> None:
        phrase = [(pitch_of(chord[0]), beats * self.beat) for chord, beats in _words(text)]
        self.add(theremin(self.rng, phrase), gain, at=at, side=side)

    def drum(self, strokes: Sequence[Array], pattern: str, gain: float, *, at: float = 0, side: float = 0) -> None:
        """There are four marks to a beat. X is loud, x softer, o very soft and a dot silent."""
        for index, mark in enumerate(pattern.replace(" ", "")):
            if mark in STROKES:
                force = gain * STROKES[mark] * self.rng.uniform(0.85, 1)
                late = self.rng.uniform(0, 0.012)
                self.add(strokes[int(self.rng.integers(len(strokes)))], force, at=at + index / 4 + late, side=side)

    def sound(self) -> Array:
        return sequence(self.cues)
