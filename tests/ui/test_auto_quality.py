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


def stand_in(quality, size=(1280, 720)):
    stage = SimpleNamespace(quality=QUALITIES[quality], size=size)
    stage.set_quality = lambda quality: vars(stage).update(quality=quality)
    stage.set_scale = lambda scale: vars(stage).update(scale=scale)
    return stage


@pytest.mark.parametrize(
    ("frames", "level"),
    [([1 / 60] * 300, "high"), ([5] + [1 / 60] * 300, "high"), ([0.1] * 20, "medium"), ([0.1] * 99, "low")],
    ids=["quick", "one stall", "slow for a while", "slow"],
)
def test_a_slow_window_steps_down_in_quality(frames, level):
    stage = stand_in("high")
    auto_quality = AutoQuality(stage)
    for seconds in frames:
        auto_quality.note(seconds)
    assert stage.quality == QUALITIES[level]


def test_the_scale_follows_the_load_down_and_up_again():
    auto_quality = AutoQuality(stage := stand_in("low"))

    def settled(seconds_at_full_size):
        for _ in range(2000):
            auto_quality.note(seconds_at_full_size * stage.scale**2)
        return stage.scale

    assert settled(1 / 60) == 1
    assert 1 / 60 < 0.04 * settled(0.04) ** 2 < 1 / 49
    assert settled(1.0) * 720 == pytest.approx(320)
    assert settled(1 / 60) == 1


def test_a_window_that_is_already_small_is_never_scaled():
    auto_quality = AutoQuality(stage := stand_in("low", (320, 180)))
    for _ in range(50):
        auto_quality.note(0.2)
    assert stage.scale == 1


def test_a_scaled_scene_fills_the_frame_under_a_sharp_hud(film):
    with Stage((192, 108), "low") as stage:
        picture, frames = Picture(stage, film.timeline, hud=False), {}
        for scale in (None, 1.0, 0.5):
            stage.set_scale(scale)
            picture.show(*film.frame(T))
            picture.canvas.box(0, 0, 400, 120, (0, 0, 0))
            picture.canvas.text("Sharp", 20, 90, 90)
            picture.canvas.finish()
            frames[scale] = stage.photograph().astype(int)
        assert not stage.shader_failed()
    plain, whole, half = frames.values()
    assert np.abs(whole - plain).mean() < 0.5
    assert 0.5 < np.abs(half - plain).mean() < np.abs(plain[:, ::-1] - plain).mean() / 3
    assert plain[:16, :58].std() > 30
    assert np.array_equal(half[:16, :58], plain[:16, :58])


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
