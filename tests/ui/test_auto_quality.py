"""A slow window lowers its quality."""

from types import SimpleNamespace

import numpy as np
import pytest
from support.command_line import BATTLE

from matinee import load
from matinee.scenes.director.film import Film
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.stage import Stage
from matinee.ui.auto_quality import AutoQuality

T = 9.0
WIDE = 16 / 9


@pytest.fixture(scope="module")
def film():
    return Film(timeline_of(load(BATTLE).to_dicts()), WIDE)


@pytest.mark.parametrize(
    ("frames", "level"),
    [([1 / 60] * 300, "high"), ([5] + [1 / 60] * 300, "high"), ([0.1] * 20, "medium"), ([0.1] * 99, "low")],
    ids=["quick", "one stall", "slow for a while", "slow"],
)
def test_a_slow_window_steps_down_in_quality(frames, level):
    stage = SimpleNamespace(quality=QUALITIES["high"], set_quality=lambda quality: vars(stage).update(quality=quality))
    auto_quality = AutoQuality(stage)
    for seconds in frames:
        auto_quality.note(seconds)
    assert stage.quality == QUALITIES[level]


def test_a_stage_that_has_stepped_down_draws_what_a_new_one_would(film):
    def photographs(first, *later):
        with Stage((96, 54), first) as stage:
            picture = Picture(stage, film.timeline)
            for name in (None, *later):
                if name:
                    stage.set_quality(QUALITIES[name])
                picture.show(*film.frame(T))
                picture.canvas.finish()
                stage.photograph()
                yield stage.photograph().astype(int)
                assert not stage.shader_failed()

    medium, stepped_down = photographs("medium", "low")
    (low,) = photographs("low")
    assert np.abs(stepped_down - low).mean() < np.abs(medium - low).mean() / 3
