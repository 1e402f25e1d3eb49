import numpy as np
import pytest
from support.films import film, view_at

from matinee import MatineeError
from matinee.scenes.hud.overlay import Overlay
from matinee.scenes.picture import Picture
from matinee.scenes.render.looks import look_named
from matinee.scenes.render.matte import Matte
from matinee.scenes.render.stage import Stage


def photograph(picture, t, film_time=0):
    picture.show(t, view_at(film("dracolich"), t), Overlay(film_time=film_time))
    return picture.stage.photograph().astype(int)


@pytest.mark.usefixtures("strict_glsl")
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_newsreel_is_grey_with_its_hud_and_flickers_but_a_frame_is_always_the_same(quality):
    with Stage((192, 108), quality) as stage:
        picture = Picture(stage, film("dracolich").timeline)
        in_color = photograph(picture, 20)
        stage.set_newsreel(True)
        frames = [photograph(picture, 20, number / 24) for number in (*range(6), 0)]
        stage.set_newsreel(False)
        assert np.array_equal(photograph(picture, 20), in_color)
        assert not stage.shader_failed()
    assert np.ptp(in_color, axis=2).max() > 60
    assert max(np.ptp(frame, axis=2).max() for frame in frames) == 0
    assert np.array_equal(frames[0], frames[-1])
    assert (frames[0] != frames[1]).mean() > 0.5
    assert np.ptp([frame.mean() for frame in frames]) > 0.5


def test_a_newsreel_weaves_and_its_matte_weaves_with_it():
    with Stage((640, 640), "low") as stage:
        stage.set_newsreel(True)
        picture, matte, middles = Picture(stage, film("dracolich").timeline, hud=False), Matte(stage), []
        for film_time in (0.15, 0.5, 0.8):
            picture.show(20, view_at(film("dracolich"), 20), Overlay(film_time=film_time))
            middles.append(np.argwhere(matte.units()).mean(axis=0))
    assert 0.3 < np.ptp(middles, axis=0).max() < 3


def test_a_look_is_named_as_people_type_it():
    assert [look_named(name) for name in (" NewsReel", "Colour", "color")] == ["newsreel", "color", "color"]
    with pytest.raises(MatineeError, match="newsreel"):
        look_named("sepia")
