"""What the graveyard scene counts on in its models."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from matinee.models import catalogue
from matinee.models.geometry.mesh import BONE, SECOND_WEIGHT
from matinee.models.geometry.shapes import sheet
from matinee.models.geometry.skeleton import ROOT
from matinee.models.geometry.vectors import carried
from matinee.models.model import BLOW
from matinee.models.paint import Paint
from matinee.models.space.armament import turret
from matinee.models.space.cutting import trimmed
from matinee.models.space.hulks import hulks
from matinee.models.space.ship_parts import HULL, hoop

build = cache(catalogue.build)
WARSHIPS = ("cruiser", "survey-cruiser", "destroyer", "dreadnought", "plasma-cruiser", "drone-carrier", "pf-tender")
DEVICE_SHIPS = ("web-spinner", "stasis-cruiser", "displacement-cruiser")
GUNBOATS = ("pf", "pf-leader", "pf-scout")
SHIPS = WARSHIPS + DEVICE_SHIPS + GUNBOATS + ("freighter",)
SHIP_SOCKETS = {"engine", "phaser", "torpedo", "drone", "dish", "vent", "bay", "stump"}
DRACOLICH_ACTIONS = ("idle", "move", "breathe", "shoot", "strike", "lash", "flinch", "roar")


@pytest.mark.parametrize(
    ("name", "budget", "sockets"),
    [
        ("dracolich", 30_000, {"mouth", "eye", "heart", "claw", "tail", "wingtip"}),
        *((name, 12_000, SHIP_SOCKETS) for name in WARSHIPS),
        *((name, 12_000, SHIP_SOCKETS | {"device"}) for name in DEVICE_SHIPS),
        *((name, 4_000, SHIP_SOCKETS) for name in GUNBOATS),
        ("freighter", 12_000, SHIP_SOCKETS - {"torpedo", "drone"}),
        ("mrs", 1_200, {"engine", "phaser", "drone", "dish"}),
        ("fighter", 700, {"engine", "phaser", "drone"}),
        ("mine", 700, set()),
        ("buoy", 700, {"device"}),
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


@pytest.mark.parametrize("name", SHIPS)
def test_all_of_a_ship_breaks_away_but_what_spins_on_it(name):
    model = build(name)
    assert len(model.groups["sections"]) >= 4 and len(model.groups["armor"]) >= 4
    loose = {*model.groups["sections"], *model.groups["armor"], *model.groups["parts"]}
    assert len(model.groups["parts"]) == len(model.sockets["stump"]) >= 2
    spinning = set(np.flatnonzero(np.ptp(model.actions["idle"], axis=0).max(axis=(1, 2)) > 0.5))
    assert spinning and not spinning & loose
    assert set(model.mesh.vertices[:, BONE]) == loose | spinning
    assert np.allclose(model.pose("idle", 0), model.pose("idle", 1), atol=1e-3)


@pytest.mark.parametrize("name", SHIPS)
def test_a_socket_is_on_the_piece_that_carries_it(name):
    model = build(name)
    for kind, rows in model.sockets.items():
        for bone, *point in rows:
            piece = model.mesh.points[model.mesh.vertices[:, BONE] == bone]
            assert np.linalg.norm(piece - point, axis=1).min() < 1.8, kind


@pytest.mark.parametrize(("name", "share"), [("pf", 0.35), ("destroyer", 0.65), ("dreadnought", 1.4)])
def test_a_class_has_its_length_against_the_cruiser(name, share):
    length, cruiser = (np.ptp(build(each).mesh.points[:, 1]) for each in (name, "cruiser"))
    assert length / cruiser == pytest.approx(share, rel=0.05)


def silhouette(name, across):
    """The cells of a grid that a ship covers, drawn to one length whatever its size."""
    mesh = build(name).mesh
    corners = mesh.points[mesh.triangles]
    specks = (np.random.default_rng(0).dirichlet(np.ones(3), 40) @ corners).reshape(-1, 3)
    cells = ((specks - (0, specks[:, 1].min(), 0)) * 48 // np.ptp(specks[:, 1])).astype(int)
    return set(np.unique(cells[:, 1] * 1000 + cells[:, across]))


@pytest.mark.parametrize("across", [0, 2], ids=["from above", "from the side"])
def test_no_two_classes_share_a_silhouette(across):
    shapes = {name: silhouette(name, across) for name in (*WARSHIPS, *DEVICE_SHIPS, "freighter")}
    for first, second in combinations(shapes, 2):
        assert len(shapes[first] & shapes[second]) / len(shapes[first] | shapes[second]) < 0.75, (first, second)


def test_sockets_go_with_their_part():
    """Twin barrels end 1.7 ahead of a turret; turned to starboard and paired, they point out of both sides."""
    guns = turret().turned(yaw=-90).moved((2, 5, 0)).paired()
    assert np.allclose([point[:2] for _, point in guns.sockets], [(3.7, 5), (-3.7, 5)])


def test_a_hoop_faces_outward_and_is_hollow():
    ring = hoop(3, 0.5, 0.2, HULL, sides=64)
    a, b, c = ring.points[ring.triangles.T]
    assert np.sum(np.cross(a, b) * c) / 6 == pytest.approx(2 * np.pi * 3 * 0.5 * 0.2, rel=0.01)


def test_hulks_are_colossal_and_keep_their_budgets():
    meshes, cruiser = hulks(), np.ptp(build("cruiser").mesh.points[:, 1])
    for bulk, trim in zip(meshes[::2], meshes[1::2], strict=True):
        assert 10 < np.ptp(bulk.points, axis=0).max() / cruiser < 50
        assert len(bulk.triangles) < 6500 and len(trim.triangles) < 13_000
        assert np.isfinite(bulk.vertices).all() and np.isfinite(trim.vertices).all()


def test_trimming_cuts_between_vertices_and_keeps_the_winding():
    square = sheet([[(0, 0, 0), (1, 0, 0)], [(0, 1, 0), (1, 1, 0)]], Paint("#ffffff"))
    strip = trimmed(square, 0.3 - square.points[:, 0])
    a, b, c = strip.points[strip.triangles.T]
    assert np.cross(b - a, c - a)[:, 2].sum() / 2 == pytest.approx(0.3)
