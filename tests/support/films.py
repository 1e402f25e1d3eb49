"""Battles that the tests of the picture share, each played and laid out once."""

from functools import cache

from support.goal_battles import street

import matinee
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import timeline_of

GAMES = ("dracolich", "manhattan")
BUILT_IN = (*GAMES, "manhattan-rampage")


def timeline(scenario, seed=1):
    return _timeline(scenario, seed)  # A cache would keep one copy for each way of spelling the arguments.


@cache
def _timeline(scenario, seed):
    return timeline_of(matinee.simulate(scenario, seed=seed).to_dicts())


@cache
def with_collapses():
    settings = {"variants.collapse": True, "rules.collapse_on": 2}
    return timeline_of(matinee.simulate("double-feature", seed=1, settings=settings).to_dicts())


@cache
def skirmish():
    """Give the log of a short fight on a small map, which is several times as quick to lay out as a built-in one."""
    small = street(army=("tank", "riflemen"), monsters=("giant-ant", "mantis"), turn_limit=5)
    return matinee.simulate(small, seed=1).to_dicts()


def log_of(game):
    """Give a log for a test that lays it out again and again."""
    return skirmish() if game == "manhattan" else timeline(game).events


def film(scenario, seed=1):
    return _film(scenario, seed)


@cache
def _film(scenario, seed):
    return Film(timeline(scenario, seed), 16 / 9)


def timed(timeline, *types):
    return [(t, event) for t, event in zip(timeline.times, timeline.events, strict=True) if event["type"] in types]


def view_at(film, t):
    """Give the view in which a film shows a time of the battle, or else the nearest time that it does show."""
    index = min(range(len(film.takes)), key=lambda n: max(film.takes[n].start - t, t - film.takes[n].end))
    take = film.takes[index]
    return film.view(film.starts[index] + min(take.time_into(t), take.seconds - 1e-6))
