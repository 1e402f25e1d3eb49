import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from support.command_line import python
from support.films import GAMES, film, view_at
from support.set_pieces import set_piece

from matinee.models.geometry.shapes import ball
from matinee.models.paint import Paint
from matinee.scenes.director.film import Film
from matinee.scenes.hud.overlay import Card, Overlay
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.model_sheet import STUDIO_LIGHT
from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View
from matinee.scenes.space import status_effects

FRAME = (192, 108)
COMPARE = "runpy.run_path(sys.argv[1])['compare_forward_and_backward'](sys.argv[2])"


def photograph(picture, scenario, t, **how):
    picture.show(t, view_at(film(scenario), t), **how)
    picture.canvas.finish()
    return picture.stage.photograph().copy()


def busy_times(scenario):
    """Just after one moment of each type, when every shader has something to draw."""
    return sorted({moment.type: moment.time + 0.2 for moment in film(scenario).timeline.moments}.values())


@pytest.mark.usefixtures("strict_glsl")
@pytest.mark.parametrize("quality", QUALITIES)
@pytest.mark.parametrize("scenario", GAMES)
def test_a_battle_draws_without_a_shader_error_or_negative_light(scenario, quality):
    """The better qualities are slow to draw, so they take turns at the moments. Every shader is compiled for each."""
    times = busy_times(scenario)[{"low": slice(None), "medium": slice(0, None, 4), "high": slice(2, None, 6)}[quality]]
    with Stage(FRAME, quality) as stage:
        picture = Picture(stage, film(scenario).timeline, hud=False)
        for number, t in enumerate(times):
            pixels = photograph(picture, scenario, t, grid=number == 0)
            assert 8 < pixels.mean() < 170
            assert pixels.std() > 10
            assert (pixels.min(axis=2) > 250).mean() < 0.05, "blown out"
            if stage.quality.samples:  # Multisampling could give a pixel on an edge negative light.
                light = light_of(stage)
                assert -0.001 < light.min() < light.max() < 1000
        compile_every_shader(stage)
        assert not stage.shader_failed()


def light_of(stage):
    texture = stage._post_process.filters.buffers[0].get_texture()
    stage.base.graphicsEngine.extract_texture_data(texture, stage.base.win.get_gsg())
    values = np.frombuffer(texture.get_ram_image().get_data(), np.float32).reshape(-1, 4)[:, :3]
    texture.clear_ram_image()
    return values


def compile_every_shader(stage):
    for shader in stage._shaders.values():
        shader.prepare(stage.base.win.get_gsg().get_prepared_objects())
    stage.draw()


@pytest.mark.parametrize("scenario", GAMES)
def test_the_frame_at_a_time_is_the_same_however_one_got_there(scenario, tmp_path):
    """Pixels are compared exactly, so this needs a process in which no other test has drawn."""
    frames = [(t, view_at(film(scenario), t)) for t in busy_times(scenario)[1::4]]
    (tmp_path / "frames").write_bytes(pickle.dumps((film(scenario).timeline.events, frames)))
    here = Path(__file__)
    script = f"import runpy, sys; sys.path.insert(0, {str(here.parents[1])!r}); {COMPARE}"
    python("-c", script, here, tmp_path / "frames")


def compare_forward_and_backward(path):
    events, frames = pickle.loads(Path(path).read_bytes())
    timeline = timeline_of(events)

    def photographs(order):
        with Stage(FRAME, "medium") as stage:
            picture = Picture(stage, timeline)
            for t, view in order:
                picture.show(t, view)
                yield stage.photograph().copy()

    forward, backward = list(photographs(frames)), list(photographs(frames[::-1]))
    assert not np.array_equal(forward[0], forward[1])
    for one, other in zip(forward, reversed(backward), strict=True):
        assert np.array_equal(one, other)


@pytest.mark.parametrize(("light", "shown"), [(-1.0, 0), (0.0, 0), (1e30, 255)])
def test_negative_light_develops_to_black_and_the_brightest_to_white(light, shown):
    with Stage(FRAME, "low") as stage:
        stage.light(replace(STUDIO_LIGHT, fog_color=(light,) * 3, fog=(1.0, 0.0), sun_color=(0, 0, 0)))
        stage.look(View(np.array((0, -50.0, 0)), np.array((0, -49.9, 0))))
        stage.add(ball(20, Paint("#000000")))
        assert stage.photograph()[FRAME[1] // 2, FRAME[0] // 2].tolist() == pytest.approx([shown] * 3, abs=2)


def test_the_hud_and_the_title_are_drawn_only_when_asked_for():
    with Stage(FRAME, "low") as stage:
        picture = Picture(stage, film("dracolich").timeline)
        view, frames = view_at(film("dracolich"), 20), []
        for title in ("Dracolich", "Après {nous} [b]le déluge"):
            picture.show(20, view, Overlay(card=Card("", title, ""), gauges=False))
            frames.append(stage.photograph())
        assert not np.array_equal(*frames)
        gauged = photograph(picture, "dracolich", 20)
        picture.hud = False
        bare = photograph(picture, "dracolich", 20)
    changed = (bare != gauged).any(axis=2)
    assert changed[2:14].mean() > 0.2
    assert not changed[40:60].any()


@pytest.mark.parametrize("drawn", [True, False])
def test_a_broken_shader_is_noticed(drawn):
    with Stage(FRAME, "low") as stage:
        picture = Picture(stage, film("dracolich").timeline)
        picture.grid.node.set_shader(stage.shader("grid", "grid", "chart 1 +"))
        photograph(picture, "dracolich", 20, grid=drawn)
        if not drawn:
            compile_every_shader(stage)
        assert stage.shader_failed()


@pytest.mark.usefixtures("strict_glsl")
@pytest.mark.parametrize(("name", "kind"), [("stasis", "frozen"), ("weasel", "weasel")])
def test_a_crystal_and_a_false_image_are_drawn(name, kind, monkeypatch):
    timeline = timeline_of(set_piece(name))
    t = next(moment.time for moment in timeline.moments if moment.type == kind) + 0.3
    view = view_at(Film(timeline, 16 / 9), t)
    with Stage(FRAME, "low") as stage:
        picture = Picture(stage, timeline, hud=False)
        picture.show(t, view)
        seen = stage.photograph().astype(int)
        monkeypatch.setattr(status_effects, "LASTING_EFFECTS", {})
        picture.status_effects.show(t)
        assert ((seen - stage.photograph())[..., 2] > 20).mean() > 0.01
        assert not stage.shader_failed()


def test_the_set_loses_colour_and_contrast_behind_the_subject():
    shown = film("manhattan").timeline
    eye = shown.board[0] + (0, -10, 45)
    ahead = np.array((0.3, 0.6, -0.5))
    with Stage(FRAME, "low") as stage:
        picture, frames = Picture(stage, shown, hud=False), []
        for distance in (90, 25):  # The camera is the same, and only the subject is nearer.
            picture.show(0, View(eye, eye + ahead * distance))
            frames.append(stage.photograph().astype(float))
    at_the_subject, behind_it = frames
    assert behind_it.mean(axis=2).std() < 0.7 * at_the_subject.mean(axis=2).std()
    assert (behind_it[..., 0] - behind_it[..., 2]).std() < 0.7 * (at_the_subject[..., 0] - at_the_subject[..., 2]).std()
