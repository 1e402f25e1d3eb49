"""Battles that the tests of the picture share, each played and laid out once."""

from functools import cache

import matinee
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import timeline_of

GAMES = ("dracolich", "manhattan")
BUILT_IN = (*GAMES, "manhattan-rampage")


@cache
def timeline(scenario, seed=1, bot="veteran"):
    sides = ("ship",) if scenario.startswith("dracolich") else ("army", "monsters")
    return timeline_of(matinee.simulate(scenario, seed=seed, bots=dict.fromkeys(sides, bot)).to_dicts())


@cache
def film(scenario, seed=1):
    return Film(timeline(scenario, seed), 16 / 9)


def timed(timeline, *types):
    return [(t, event) for t, event in zip(timeline.times, timeline.events, strict=True) if event["type"] in types]


def view_at(film, t):
    """Give the view in which a film shows a time of the battle, or else the nearest time that it does show."""
    index = min(range(len(film.takes)), key=lambda n: max(film.takes[n].start - t, t - film.takes[n].end))
    take = film.takes[index]
    return film.view(film.starts[index] + min(take.time_into(t), take.seconds - 1e-6))
