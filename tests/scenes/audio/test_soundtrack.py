from copy import copy
from functools import cache

import numpy as np
import pytest
from support.films import GAMES, film
from support.sound import decibels

from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.mastering import blocks_of
from matinee.scenes.audio.sound_effects import SoundEffects
from matinee.scenes.audio.soundtrack import Soundtrack
from matinee.scenes.director.cut import Shot
from matinee.scenes.director.film import Film
from matinee.scenes.effects.store import Effects, Hum


@cache
def soundtrack(scenario):
    return Soundtrack(film(scenario))


@pytest.mark.parametrize("scenario", GAMES)
def test_a_film_is_loud_but_never_clips(scenario):
    length = int(film(scenario).duration)
    blocks = [soundtrack(scenario).mix(*block) for block in blocks_of(0, length * RATE)]
    seconds = np.split(np.concatenate(blocks), length)
    assert max(np.abs(second).max() for second in seconds) < 0.8  # AAC has been seen to overshoot by a quarter
    assert -24 < decibels(np.concatenate(seconds)) < -12
    assert min(map(decibels, seconds)) > -55


def test_any_stretch_is_the_same_as_in_the_whole():
    whole = soundtrack("dracolich").mix(10 * RATE, 3 * RATE)
    assert np.allclose(soundtrack("dracolich").mix(11 * RATE + 77, 5000), whole[RATE + 77 : RATE + 5077], atol=1e-3)


@pytest.mark.parametrize(("side", "nearer"), [(-1, 0), (1, 1)])
def test_a_sound_comes_from_its_side_of_the_frame_at_its_time(side, nearer):
    """The battle's time and the film's differ here."""
    original = film("dracolich")
    shown = original.starts[-2] + 2
    t, view = original.battle_time(shown), original.view(shown)
    assert abs(shown - t) > 0.5
    mixes = []
    for gain in (0, 1):
        quiet = copy(original)
        quiet.timeline = copy(original.timeline)
        quiet.timeline.effects = Effects()
        quiet.timeline.effects.sound(t, "blast", view.target + view.axes[:, 0] * side * 20, gain)
        mixes.append(Soundtrack(quiet).mix(round((shown - 0.5) * RATE), RATE))
    blast = mixes[1] - mixes[0]
    assert np.flatnonzero(np.abs(blast).max(axis=1) > 0.01)[0] / RATE == pytest.approx(0.5, abs=0.02)
    assert decibels(blast[:, nearer]) > decibels(blast[:, 1 - nearer]) + 2


def test_a_moment_that_is_shown_twice_is_heard_twice():
    shown = copy(film("dracolich").timeline)
    blow = next(moment for moment in shown.moments if moment.type == "claw")
    twice, mixes = [Shot(event=shown.logged[blow.event], moment="claw", lead=1, seconds=6, speed=0.5)] * 2, []
    for gain in (0, 1):
        shown.effects = Effects()
        shown.effects.sound(blow.time, "ricochet", gain=gain)
        mixes.append(Soundtrack(Film(shown, 16 / 9, twice)).mix(0, 9 * RATE))
    heard = np.flatnonzero(np.abs(mixes[1] - mixes[0]).max(axis=1) > 0.01) / RATE
    assert [heard[0], heard[heard > 6][0]] == pytest.approx([1, 7], abs=0.02)


def test_an_engine_fades_across_a_cut():
    shown = copy(film("manhattan").timeline)
    shown.effects = Effects()
    cut = Film(shown, 16 / 9, [Shot(event=event, seconds=2, camera="wide") for event in (200, 20)])
    quiet = SoundEffects(cut).mix(0, 3 * RATE)
    shown.effects.hums.append(Hum(cut.takes[0].start, cut.takes[0].end + 5, "motor", cut.takes[0].subjects[0]))
    motor = SoundEffects(cut).mix(0, 3 * RATE) - quiet
    before, after, later = (decibels(motor[round(t * RATE) :][: RATE // 10]) for t in (1.2, 2, 2.5))
    assert before - 15 < after < before - 3
    assert later < -100
