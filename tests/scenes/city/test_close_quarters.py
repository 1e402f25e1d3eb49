"""Squeezes, blows in passing and a mortar's own blast can all be filmed."""

from functools import cache

import numpy as np
import pytest
from support.city_referee import Referee

import matinee
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import timeline_of

ALLEYS = [
    "xx.....#.........xx",
    "xx.....#.........xx",
    "...................",
    ".......#...........",
    ".......#...........",
    "...................",
    "xx.....#.........xx",
    "xx.....#.........xx",
]
SETTINGS = {
    "map": ALLEYS,
    "points": 80,
    "turn_limit": 12,
    "warbands.army": ["4 mortar", "4 riflemen"],
    "warbands.monsters": ["ooze", "3 giant-ant"],
}
SIGHTS = {
    "squeeze": lambda event: event["type"] == "move" and len(event["squares"]) == 4 and _crosses(event["path"]),
    "blow in passing": lambda event: "passing" in event,
    "own blast": lambda event: event["type"] == "attack" and event["unit"] == event["target"],
}


def _crosses(path):
    return any(x == 7 for x, _ in path)


@cache
def battle(seed):
    bots = {"army": "random", "monsters": "veteran"}
    return matinee.simulate("manhattan", seed=seed, settings=SETTINGS, bots=bots).to_dicts()


@pytest.mark.parametrize("sight", SIGHTS)
def test_it_keeps_the_rules_and_every_figure_has_a_place_throughout(sight):
    events = next(battle(seed) for seed in range(60) if any(map(SIGHTS[sight], battle(seed))))
    Referee(events)
    timeline = timeline_of(events)
    Film(timeline, 16 / 9)
    assert all(np.isfinite(actor.place(t)).all() for actor in timeline.actors.values() for t in timeline.times)
