from copy import copy
from functools import cache

import numpy as np
import pytest
from films import GAMES, film

from matinee.models.sounds.catalogue import RATE
from matinee.scenes.effects.store import Effects
from matinee.scenes.soundtrack import Soundtrack


@cache
def soundtrack(scenario):
    return Soundtrack(film(scenario))


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples)))


@pytest.mark.parametrize("scenario", GAMES)
def test_a_film_is_loud_but_never_clips(scenario):
    seconds = [soundtrack(scenario).mix(second * RATE, RATE) for second in range(int(film(scenario).duration))]
    assert max(np.abs(second).max() for second in seconds) < 0.8  # AAC has been seen to overshoot by a quarter
    assert -24 < decibels(np.concatenate(seconds)) < -12
    assert min(map(decibels, seconds)) > -45


def test_any_stretch_is_the_same_as_in_the_whole():
    whole = soundtrack("dracolich").mix(10 * RATE, 3 * RATE)
    assert np.allclose(soundtrack("dracolich").mix(11 * RATE + 77, 5000), whole[RATE + 77 : RATE + 5077], atol=1e-6)


@pytest.mark.parametrize(("side", "nearer"), [(-1, 0), (1, 1)])
def test_a_sound_comes_from_its_side_of_the_frame_at_its_time(side, nearer):
    """After a slow-motion shot, so that the battle's time and the film's differ."""
    original = film("dracolich")
    t = original.timeline.ending - 1
    view, shown = original.camera.view(t), original.reel.film_time(t)
    assert shown > t + 0.5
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
