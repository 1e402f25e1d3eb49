from dataclasses import replace
from threading import Event

import numpy as np
import pytest
from panda3d import core
from support.command_line import until
from support.films import GAMES, film, view_at

from matinee.models.geometry.mesh import BONE, SECOND_WEIGHT
from matinee.models.geometry.vectors import vector
from matinee.scenes.picture import Picture
from matinee.scenes.render import detail
from matinee.scenes.render.cache import load_model
from matinee.scenes.render.model_sheet import STUDIO_LIGHT
from matinee.scenes.render.quality import QUALITIES
from matinee.scenes.render.skinned_model import ModelBuffers, SkinnedModel
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

FRAME = (192, 108)


def triangles(skinned):
    shown = [node for node in skinned.node.find_all_matches("**/+GeomNode") if not node.is_hidden()]
    return sum(node.node().get_geom(0).get_primitive(0).get_num_faces() for node in shown)


def photograph(picture, scenario, t):
    picture.show(t, view_at(film(scenario), t))
    picture.canvas.finish()
    return picture.stage.photograph().astype(int)


def test_a_distant_figure_has_fewer_triangles_and_covers_the_same_pixels():
    model, drawn = load_model("giant-spider"), []
    with Stage((640, 360), "low") as stage:
        stage.light(STUDIO_LIGHT)
        skinned = SkinnedModel(stage, ModelBuffers(model))
        for coarseness in (0, QUALITIES["low"].coarseness):
            stage.set_quality(replace(stage.quality, coarseness=coarseness))
            stage.look(View(vector((30, 30, 10)), vector((0, 0, 3))))
            skinned.show(model.pose("idle", 0))
            drawn.append((triangles(skinned), stage.photograph().any(axis=2)))
    (many, fine), (few, coarse) = drawn
    assert many == len(model.mesh.triangles)
    assert few < many / 2
    assert (fine != coarse).sum() < 0.15 * fine.sum()


@pytest.mark.parametrize("name", ["sea-beast", "riflemen", "ooze", "burrower", "tank", "dracolich"])
def test_no_pose_reaches_out_of_the_bounds_that_a_figure_is_culled_by(name):
    model = load_model(name)
    mesh = model.mesh + model.veil
    points = np.column_stack([mesh.points, np.ones(len(mesh.points))])[:, :, None]
    first, second, weight = mesh.vertices[:, BONE : SECOND_WEIGHT + 1].T
    with Stage(FRAME, "low") as stage:
        skinned = SkinnedModel(stage, ModelBuffers(model))
        for frames in model.actions.values():
            for bones in frames[::4]:
                skinned.show(bones)
                one, other = (bones[which.astype(int)] @ points for which in (first, second))
                posed = (one + (other - one) * weight[:, None, None])[:, :3, 0]
                bounds = skinned.node.node().get_internal_bounds()
                assert (posed >= np.array(bounds.get_min()) - 1e-3).all()
                assert (posed <= np.array(bounds.get_max()) + 1e-3).all()


@pytest.mark.parametrize("scenario", GAMES)
def test_a_scene_that_changes_quality_looks_as_if_built_for_it(scenario):
    t = film(scenario).timeline.duration / 2
    with Stage(FRAME, "low") as stage:
        fresh = {"low": photograph(Picture(stage, film(scenario).timeline), scenario, t)}
    with Stage(FRAME, "medium") as stage:
        picture = Picture(stage, film(scenario).timeline)
        fresh["medium"] = photograph(picture, scenario, t)
        for name in ("low", "medium"):
            stage.set_quality(QUALITIES[name])
            assert np.array_equal(photograph(picture, scenario, t), fresh[name])
        assert not stage.shader_failed()


def test_a_window_shows_a_finer_level_until_the_wanted_one_is_made(monkeypatch):
    go_on, mesh = Event(), load_model("jeep").mesh
    monkeypatch.setattr(
        detail, "cached_meshes", lambda *how: go_on.wait() and [mesh.only(np.arange(len(mesh.triangles)) < 9)]
    )
    levels = detail.Levels(mesh)
    slot = detail.Slot(core.NodePath("scene"), levels, waits=False)

    def triangles():
        slot.show(3)
        return slot.node.find("mesh").node().get_geom(0).get_primitive(0).get_num_primitives()

    assert triangles() == len(mesh.triangles)
    go_on.set()
    until(lambda: triangles() == 9)
