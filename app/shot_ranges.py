"""`--shots` picks parts of a film by the numbers of their shots."""

import re
from collections.abc import Sequence

from matinee.ecs.errors import MatineeError

RANGE = re.compile(r"\s*(\d{1,9})?\s*(?:([-\N{EN DASH}])\s*(\d{1,9})?\s*)?")

Span = tuple[float, float]  # A part of a film has these times at its start and its end.


def ranges_in(text: str) -> list[tuple[int, int | None]]:
    """Give the first and the last number of each range. One that runs to the film's end has no last."""
    ranges = []
    for part in str(text).split(","):
        found = RANGE.fullmatch(part)
        if not found or not (found[1] or found[3]):
            raise MatineeError(f"{text!r} does not name shots. Give numbers such as 12, 12-14, 12- or 3,7-9.")
        first = int(found[1] or 1)
        last = int(found[3]) if found[3] else None if found[2] else first
        if first < 1 or (last is not None and last < first):
            raise MatineeError(f"Shots are numbered from 1 and a range runs upward, so not {part.strip()}.")
        ranges.append((first, last))
    return ranges


def spans_of(text: str, bounds: Sequence[float]) -> list[Span]:
    """Give the runs of chosen shots in the film's order. `bounds` has each shot's start, and then the film's end."""
    count, chosen = len(bounds) - 1, set[int]()
    for first, last in ranges_in(text):
        if (highest := last or first) > count:
            raise MatineeError(f"There is no shot {highest}. This film's shots run from 1 to {count}.")
        chosen.update(range(first, (last or count) + 1))
    firsts = sorted(number for number in chosen if number - 1 not in chosen)
    lasts = sorted(number for number in chosen if number + 1 not in chosen)
    return [(bounds[first - 1], bounds[last]) for first, last in zip(firsts, lasts, strict=True)]


def clipped(spans: Sequence[Span], start: float, duration: float) -> list[Span]:
    """Keep a stretch of the spans, timed as if they were joined end to end."""
    kept = []
    for first, last in spans:
        if (begin := first + max(start, 0)) < (end := min(last, first + start + duration)):
            kept.append((begin, end))
        start -= last - first
    return kept
