import numpy as np

from matinee.models.city.layout import centre
from matinee.models.city.times_of_day import HOURS
from matinee.scenes.manhattan.scenery import COLLAPSE_SECONDS, Scenery
from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

ROWS = ("........", ".###.pp.", ".###.go.", "........")
FRAME = (96, 54)
AT_THE_BUILDING = View(centre(2, 6) + np.array([0, 0, 6]), centre(2, 2) + np.array([0, 0, 6]))
OVER_THE_ROOFS = View(centre(4, 12) + np.array([0, 0, 25]), centre(4, 2))  # close up, lit windows rival the day


def test_every_time_of_day_draws_at_every_quality_without_a_shader_error():
    brightness = {name: {} for name in QUALITIES}
    with Stage(FRAME, "low") as stage:
        for time_of_day in HOURS:
            scenery = Scenery(stage, ROWS, time_of_day)
            for name in ("high", "medium", "low"):
                stage.set_quality(QUALITIES[name])
                stage.look(OVER_THE_ROOFS)
                scenery.show(0.0, {})
                stage.cast_shadows(centre(4, 2), 30)
                brightness[name][time_of_day] = stage.photograph().mean()
                assert not stage.shader_failed()
            scenery.node.remove_node()
    assert all(10 < each["night"] < each["dusk"] < each["day"] for each in brightness.values())


def test_a_collapse_looks_the_same_however_it_is_reached():
    with Stage(FRAME, "low") as stage:
        scenery = Scenery(stage, ROWS)
        stage.look(AT_THE_BUILDING)

        def frame(fallen):
            scenery.show(5.0, fallen)
            return stage.photograph()

        standing, falling, down = frame({}), frame({(1, 1): 1.2}), frame({(1, 1): COLLAPSE_SECONDS})
        assert not np.array_equal(standing, falling)
        assert not np.array_equal(falling, down)
        assert np.array_equal(frame({(3, 2): 1.2}), falling)
        assert np.array_equal(frame({(2, 2): 60.0}), down)
        assert np.array_equal(frame({}), standing)
