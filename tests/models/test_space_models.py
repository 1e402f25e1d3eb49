"""What the graveyard scene counts on in its models."""

from functools import cache

import numpy as np
import pytest

from matinee.models import catalogue
from matinee.models.mesh import BONE, SECOND_WEIGHT
from matinee.models.model import BLOW
from matinee.models.paint import Paint
from matinee.models.shapes import sheet
from matinee.models.skeleton import ROOT
from matinee.models.space.cutting import trimmed
from matinee.models.space.wrecks import debris, distant_wrecks, wrecks
from matinee.models.vectors import carried

build = cache(catalogue.build)
DRACOLICH_ACTIONS = ("idle", "move", "breathe", "shoot", "strike", "lash", "flinch", "roar")


@pytest.mark.parametrize(
    ("name", "budget", "sockets"),
    [
        ("dracolich", 30_000, {"mouth", "eye", "heart", "claw", "tail", "wingtip"}),
        ("cruiser", 12_000, {"engine", "phaser", "torpedo", "drone", "dish", "vent"}),
        ("drone", 700, {"engine"}),
        ("probe", 700, {"engine"}),
        ("shuttle", 700, {"engine"}),
    ],
)
def test_a_model_has_its_sockets_and_keeps_its_budget(name, budget, sockets):
    model = build(name)
    assert set(model.sockets) == sockets
    assert len(model.mesh.triangles) + len(model.veil.triangles) <= budget
    assert np.isfinite(model.mesh.vertices).all()
    assert np.isfinite(model.veil.vertices).all()


@pytest.mark.parametrize("action", DRACOLICH_ACTIONS)
def test_the_dracolich_ends_each_action_as_it_began(action):
    frames = build("dracolich").actions[action]
    assert np.allclose(frames[0], frames[-1], atol=1e-3)
    assert not np.allclose(frames[0], frames[len(frames) // 2], atol=0.5)


def test_the_dracolich_comes_apart_into_rigid_pieces_near_their_pivots():
    model = build("dracolich")
    bones = model.mesh.vertices[:, BONE].astype(int)
    assert not model.mesh.vertices[:, SECOND_WEIGHT].any()
    assert set(bones) == set(range(len(model.pivots))) - {ROOT}
    for bone in set(bones):
        assert np.linalg.norm(model.mesh.points[bones == bone] - model.pivots[bone], axis=1).min() < 1.5


def test_the_spine_runs_from_skull_to_tail():
    model = build("dracolich")
    spine = model.groups["spine"]
    assert spine[0] == model.sockets["mouth"][0, 0]
    assert spine[-1] == model.sockets["tail"][0, 0]
    assert (np.diff(model.pivots[spine, 1]) <= 0).all()


def test_the_tail_cracks_overhead_at_the_blow():
    model = build("dracolich")
    bone, *tip = model.sockets["tail"][0]
    _, forward, up = carried(model.pose("lash", BLOW)[int(bone)], tip)
    assert forward > 0
    assert up > 8


def test_all_of_the_cruiser_but_its_dish_breaks_away():
    model = build("cruiser")
    loose = {*model.groups["sections"], *model.groups["armor"]}
    assert set(model.mesh.vertices[:, BONE]) - loose == {model.sockets["dish"][0, 0]}


def test_wrecks_keep_their_budgets_and_their_length_at_a_distance():
    near, far = wrecks(), distant_wrecks()
    assert len(near) == len(debris()) == 6
    for wreck, silhouette in zip(near, far, strict=True):
        assert len(wreck.triangles) <= 3500
        assert len(silhouette.triangles) < 500
        assert np.ptp(wreck.points[:, 1]) == pytest.approx(100, abs=10)
        assert np.ptp(silhouette.points[:, 1]) == pytest.approx(np.ptp(wreck.points[:, 1]), abs=2)
    assert all(len(scrap.triangles) < 50 for scrap in debris())


def test_trimming_cuts_between_vertices_and_keeps_the_winding():
    square = sheet([[(0, 0, 0), (1, 0, 0)], [(0, 1, 0), (1, 1, 0)]], Paint("#ffffff"))
    strip = trimmed(square, 0.3 - square.points[:, 0])
    a, b, c = strip.points[strip.triangles.T]
    assert np.cross(b - a, c - a)[:, 2].sum() / 2 == pytest.approx(0.3)
