"""Captions can be spoken, and films do not share many."""

import re
from itertools import permutations
from statistics import mean

import pytest
from support.films import GAMES, timeline

from matinee.scenes.director.directing import direct
from matinee.scenes.graveyard import lines as space_lines
from matinee.scenes.manhattan import lines as city_lines
from matinee.scenes.presentations import PRESENTATIONS
from matinee.scenes.timeline.wording import templates, worded

SAID_TWO_WAYS = r"\b(wounds?|tear\w*|lives?|leads?|close|bows?|read|winds?|minute|record|object|present|refuse)\b"


def test_every_line_is_speakable():
    tables = [text for lines in (space_lines, city_lines) for name, text in vars(lines).items() if name.isupper()]
    said = {way for text in tables if isinstance(text, str) for way in templates(text)}
    said |= {way for each in PRESENTATIONS.values() for ways in each.style.phrases.values() for way in ways}
    said |= {text for scenario in GAMES for offer in timeline(scenario).offers for text in offer.texts}
    assert len(said) > 600
    assert not [line for line in said if not re.fullmatch(r"[\w{}',.!? -]+", line) or " " not in line]
    assert not [line for line in said if re.search(SAID_TWO_WAYS, line, re.IGNORECASE)]


@pytest.mark.parametrize("scenario", GAMES)
def test_films_share_few_of_their_lines(scenario):
    films = [{shot.caption for shot in direct(timeline(scenario, seed))} - {""} for seed in (1, 2, 3)]
    assert mean(len(one & other) / len(one) for one, other in permutations(films, 2)) < 0.2


def test_a_film_in_space_opens_as_a_log():
    assert next(shot.caption for shot in direct(timeline("dracolich")) if shot.caption).startswith("Captain's log.")


def test_a_name_with_a_slash_or_braces_stays_whole():
    assert worded("Hail {name}! / Bye,\n{name}.", name="A/{b}") == ("Hail A/{b}!", "Bye,", "A/{b}.")
