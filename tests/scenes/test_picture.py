import os
import shutil
import subprocess

import numpy as np
import pytest
from films import GAMES, film
from set_pieces import set_piece

from matinee.scenes import gpu
from matinee.scenes.director.film import Film
from matinee.scenes.genres import timeline_of
from matinee.scenes.picture import Picture
from matinee.scenes.quality import QUALITIES
from matinee.scenes.stage import Stage

FRAME = (192, 108)


def photograph(picture, scenario, t, **how):
    picture.show(t, film(scenario).camera.view(t), **how)
    picture.canvas.finish()
    return picture.stage.photograph().copy()


def busy_times(scenario):
    """Just after one moment of each type, when every shader has something to draw."""
    return sorted({moment.type: moment.time + 0.2 for moment in film(scenario).timeline.moments}.values())


@pytest.fixture
def strict_glsl(tmp_path, monkeypatch):
    """Every shader made meanwhile must pass the reference compiler, since Mesa forgives what other drivers do not."""
    made, make = [], gpu.shader
    monkeypatch.setattr(gpu, "shader", lambda *names: made.append(make(*names)) or made[-1])
    yield
    if not (os.environ.get("CI") or shutil.which("glslangValidator")):
        return
    for number, shader in enumerate(made):
        (tmp_path / f"{number}.vert").write_text(shader.get_text(shader.ST_vertex))
        (tmp_path / f"{number}.frag").write_text(shader.get_text(shader.ST_fragment))
    checked = subprocess.run(["glslangValidator", *tmp_path.iterdir()], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


@pytest.mark.usefixtures("strict_glsl")
@pytest.mark.parametrize("quality", QUALITIES)
@pytest.mark.parametrize("scenario", GAMES)
def test_a_battle_draws_without_a_shader_error(scenario, quality):
    with Stage(FRAME, quality) as stage:
        picture = Picture(stage, film(scenario).timeline, hud=False)
        for number, t in enumerate(busy_times(scenario)):
            pixels = photograph(picture, scenario, t, grid=number == 0)
            assert 8 < pixels.mean() < 170
            assert pixels.std() > 10
            assert (pixels.min(axis=2) > 250).mean() < 0.05, "blown out"
        assert not stage.shader_failed()


@pytest.mark.parametrize("scenario", GAMES)
def test_the_frame_at_a_time_is_the_same_however_one_got_there(scenario):
    times = busy_times(scenario)[1::2]
    with Stage(FRAME, "medium") as stage:
        picture = Picture(stage, film(scenario).timeline)
        forward = [photograph(picture, scenario, t) for t in times]
    with Stage(FRAME, "medium") as stage:
        picture = Picture(stage, film(scenario).timeline)
        backward = [photograph(picture, scenario, t) for t in reversed(times)]
    assert not np.array_equal(forward[0], forward[1])
    for one, other in zip(forward, reversed(backward), strict=True):
        assert np.array_equal(one, other)


def test_the_hud_and_the_title_are_drawn_only_when_asked_for():
    with Stage(FRAME, "low") as stage:
        picture = Picture(stage, film("dracolich").timeline)
        titled, gauged = (photograph(picture, "dracolich", t) for t in (2, 20))
        picture.title = "Après {nous} [b]le déluge"
        assert not np.array_equal(titled, photograph(picture, "dracolich", 2))
        picture.hud = False
        bare = photograph(picture, "dracolich", 20)
    changed = (bare != gauged).any(axis=2)
    assert changed[:12].mean() > 0.2
    assert not changed[40:60].any()


def test_a_broken_shader_is_noticed():
    with Stage(FRAME, "low") as stage:
        picture = Picture(stage, film("dracolich").timeline)
        picture.grid.node.set_shader(stage.shader("grid", "grid", "chart 1 +"))
        photograph(picture, "dracolich", 20, grid=True)
        assert stage.shader_failed()


@pytest.mark.usefixtures("strict_glsl")
@pytest.mark.parametrize(("name", "kind"), [("stasis", "frozen"), ("weasel", "weasel")])
def test_a_crystal_and_a_false_image_are_drawn(name, kind):
    timeline = timeline_of(set_piece(name))
    t = next(moment.time for moment in timeline.moments if moment.type == kind) + 0.3
    view = Film(timeline, 16 / 9).camera.view(t)
    with Stage(FRAME, "low") as stage:
        picture = Picture(stage, timeline, hud=False)
        picture.show(t, view)
        seen = stage.photograph().astype(int)
        picture.set._apparitions.show(t, {})
        assert ((seen - stage.photograph())[..., 2] > 20).mean() > 0.01
        assert not stage.shader_failed()
