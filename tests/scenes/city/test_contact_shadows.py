import numpy as np
from support.films import timeline

from matinee.models.geometry.vectors import UP
from matinee.scenes.city.contact_shadows import shadows_of
from matinee.scenes.picture import Picture
from matinee.scenes.render.matte import Matte
from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View


def test_the_street_is_darker_round_a_figures_feet_at_every_quality():
    shown = timeline("manhattan")
    mantis, t = next(unit for unit in shown.units() if unit.name == "Mantis"), shown.opening
    foot = min(mantis.sockets("foot", t), key=lambda foot: foot[2])
    with Stage((96, 96), "low") as stage:
        picture, view = Picture(stage, shown, hud=False), View(foot + UP * 30 - (0, 1, 0), foot, 2)
        picture.show(t, view)
        street = Matte(stage).units() == 0
        for name, quality in QUALITIES.items():
            stage.set_quality(quality)
            picture.show(t, view)
            shadowed = stage.photograph()
            picture.contact_shadows.show({}, t)
            assert shadowed[street].mean() < 0.7 * np.mean(stage.photograph()[street]), name


def test_every_figure_on_the_ground_has_a_shadow_under_it_and_a_passenger_has_none():
    shown = timeline("manhattan")
    t = shown.opening
    assert {bool(figure.carrier.at(t)) for figure in shown.units()} == {True, False}
    for figure in shown.units():
        shadows = shadows_of(figure, figure.bones(t), t)
        if figure.carrier.at(t):
            assert not shadows
        else:
            assert np.linalg.norm(shadows[0][:2] - figure.place(t)[:2]) < figure.floor
            assert shadows[0][3] > 0.2
