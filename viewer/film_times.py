"""A film may skip a time of the battle or show it twice, so these functions find their way from one to the other."""

from bisect import bisect_left
from collections.abc import Sequence

from matinee.scenes.director.film import Film

JUST_AFTER = 0.12  # A step stops this many seconds after its event, when there is something to see.
JUST_INSIDE = 0.001  # A shot's last instant is this many seconds before the next shot's first.


def nearest_showing(film: Film, t: float, near: float) -> float:
    """Find the time on film that comes closest to a time of the battle. Of several, take the one closest to `near`."""
    showings = []
    for start, take in zip(film.starts, film.takes, strict=True):
        for into in (near - start, take.lead + (t - take.key) / (take.speed or 1)):
            inside = min(max(into, 0), take.seconds - JUST_INSIDE)
            showings.append((round(abs(take.battle_time(inside) - t), 6), abs(start + inside - near), start + inside))
    return min(showings)[2]


def event_stops(film: Film, times: Sequence[float]) -> list[float]:
    """List a time on film just after each showing of these times, which are in order. None is in the next shot."""
    stops = []
    for start, take in zip(film.starts, film.takes, strict=True):
        for t in times[bisect_left(times, take.start) : bisect_left(times, take.end)]:
            stops.append(start + min(round(take.time_into(t) + JUST_AFTER, 2), take.seconds - JUST_INSIDE))
    return stops
