import numpy as np
import pytest
from support.films import GAMES, film, view_at

from matinee.models.geometry.shapes import ball
from matinee.models.paint import Paint
from matinee.scenes.effects import fire
from matinee.scenes.effects.store import Effects
from matinee.scenes.picture import Picture
from matinee.scenes.render.bodies import load_body
from matinee.scenes.render.matte import Matte
from matinee.scenes.render.model_sheet import STUDIO_LIGHT
from matinee.scenes.render.particles import Particles
from matinee.scenes.render.skinned_model import ModelBuffers, SkinnedModel
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

FRAME = (160, 90)
TANK = 0x0305


@pytest.fixture(params=["low", "high"])
def stage(request):
    with Stage(FRAME, request.param) as stage:
        stage.light(STUDIO_LIGHT)
        stage.look(View(np.array((0, -20.0, 3)), np.array((0, 0, 1.5))))
        stage.cast_shadows(np.zeros(3), 20)
        model = load_body("tank")
        SkinnedModel(stage, ModelBuffers(model), unit=TANK).show(model.pose("idle", 0))
        yield stage


@pytest.mark.usefixtures("strict_glsl")
def test_a_pixel_has_the_bytes_of_its_units_id_or_is_black_and_nothing_between(stage):
    matte = Matte(stage)
    assert {tuple(pixel) for pixel in matte.photograph().reshape(-1, 3).tolist()} == {(0, 0, 0), (5, 3, 0)}
    assert matte.units()[45, 80] == TANK


def test_scenery_hides_a_unit_and_smoke_does_not(stage):
    matte, smoke = Matte(stage), Effects()
    bare, clear = matte.units(), stage.photograph()
    fire.dust(smoke, 0, (0, -8, 1), 2.5, 20)
    Particles(stage, 0).show(0.5, smoke.sprites_at(0.5))
    assert not np.array_equal(stage.photograph()[bare > 0], clear[bare > 0])
    assert np.array_equal(matte.units(), bare)
    stage.add(ball(0.4, Paint("#ffffff")).moved((0, -10, 2.25)))
    hidden = matte.units()
    assert hidden[45, 80] == 0
    assert 0 < (hidden > 0).sum() < (bare > 0).sum()


@pytest.mark.parametrize("scenario", GAMES)
def test_the_matte_covers_the_pixels_that_change_when_the_units_are_taken_away(scenario):
    shown = film(scenario)
    t = next(moment.time for moment in shown.timeline.moments if moment.type == "destroyed") - 0.9
    with Stage(FRAME, "low") as stage:
        picture, matte = Picture(stage, shown.timeline, hud=False), Matte(stage)
        picture.show(t, view_at(shown, t))
        picture.particles.show(t, np.zeros((0, 1)))
        units, peopled = matte.units(), stage.photograph()
        for model in picture._models.values():
            model.hide()
        changed = (stage.photograph() != peopled).any(axis=2)
    assert set(np.unique(units)) - {0} <= set(shown.timeline.actors)
    assert (changed & (units > 0)).sum() / (changed | (units > 0)).sum() > 0.9
