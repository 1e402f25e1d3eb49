"""A shadow that is kept between frames looks the same as one that is drawn afresh."""

import numpy as np
import pytest

from matinee.models.city.layout import centre
from matinee.models.geometry.vectors import transform, vector
from matinee.scenes.manhattan.scenery import Scenery
from matinee.scenes.render.cache import load_model
from matinee.scenes.render.skinned_model import ModelBuffers, SkinnedModel
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

ROWS = ["......", "..##..", "......", "......"]
MIDDLE = centre(3, 3)


@pytest.fixture(scope="module")
def street():
    with Stage((128, 96), "medium") as stage:
        scenery, model = Scenery(stage, ROWS, "day"), load_model("jeep")
        jeep = SkinnedModel(stage, ModelBuffers(model))

        def photograph(*, jeep_at=0.0, fallen_for=None, shadows_at=0.0, afresh=False):
            stage.look(View(MIDDLE + vector((3, 4, 40)), MIDDLE))
            stage.cast_shadows(MIDDLE + vector((shadows_at, 0, 0)), 40)
            scenery.show(0, {(2, 1): fallen_for} if fallen_for else {})
            jeep.show(np.array([transform(np.eye(3), MIDDLE + vector((jeep_at, 0, 0)))] * len(model.pivots)))
            if afresh:
                stage.note_moved_scenery()
            is_kept = not stage._shadow.kept.is_stale
            return stage.photograph(), is_kept

        yield photograph


@pytest.mark.parametrize(
    ("change", "stays_kept"),
    [({"jeep_at": 8.0}, True), ({"fallen_for": 9.0}, False), ({"shadows_at": 15.0}, False)],
    ids=["a figure moves", "a building falls", "the map moves"],
)
def test_no_old_shadow_is_left_behind(street, change, stays_kept):
    before, _ = street()
    after, was_kept = street(**change)
    assert was_kept == stays_kept
    assert not np.array_equal(before, after)
    assert np.array_equal(after, street(**change, afresh=True)[0])
