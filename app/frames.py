"""`Frames` says which times of a film are recorded, and which samples of its sound go with them."""

import math
from collections.abc import Sequence
from fractions import Fraction

from matinee.models.sounds.catalogue import RATE

from .film_sound import Stretch
from .shot_ranges import Span


class Frames:
    def __init__(self, spans: Sequence[Span], fps: Fraction, whole_film: float | None = None) -> None:
        """Given the length of the whole film, the spans get the very frames that they have in it."""
        self.fps, self.start = fps, spans[0][0]
        self._runs = [self._run(start, end, whole_film) for start, end in spans]

    def _run(self, start: float, end: float, whole_film: float | None) -> tuple[float, range]:
        """Give a time, and the numbers of the frames as counted from it."""
        if whole_film is None:
            return start, range(max(round((end - start) * self.fps), 1))
        first, stop = (math.ceil((time - 1e-9) * self.fps) for time in (start, end))
        numbers = range(first, min(stop, round(whole_film * self.fps)))
        return (0.0, numbers) if numbers else (start, range(1))

    def __len__(self) -> int:
        return sum(len(numbers) for _, numbers in self._runs)

    def times(self) -> list[float]:
        return [origin + float(number / self.fps) for origin, numbers in self._runs for number in numbers]

    def samples_in(self, count: int) -> int:
        """Count the samples of sound that go with the first so many frames."""
        return count * RATE // self.fps

    def stretches(self) -> list[Stretch]:
        """Each is measured from the recording's start, so that rounding does not add up."""
        stretches, done = [], 0
        for origin, numbers in self._runs:
            first = round((origin + float(numbers[0] / self.fps)) * RATE)
            stretches.append((first, self.samples_in(done + len(numbers)) - self.samples_in(done)))
            done += len(numbers)
        return stretches
