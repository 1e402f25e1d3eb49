"""What the city scene counts on in the monsters' models."""

from functools import cache

import numpy as np
import pytest

from matinee.models import catalogue
from matinee.models.geometry.mesh import BONE, GLOW, LIVERY, SECOND_BONE, SECOND_WEIGHT
from matinee.models.geometry.skeleton import Pose, Skeleton
from matinee.models.geometry.vectors import carried, lerp
from matinee.models.model import BLOW, FRAMES
from matinee.models.monsters.body import Poses

build = cache(catalogue.build)
MONSTERS = [name for name, folder in catalogue.NAMES.items() if folder == "monsters"]
PHASES = np.linspace(0, 1, FRAMES)
SQUARE = 4
SMALL = (1, 2500)  # squares across, and triangles
MEDIUM = (1, 5000)
LARGE = (2, 9000)
HUGE = (3, 20_000)
SIZES = dict.fromkeys(MONSTERS, LARGE) | {"spore-walker": SMALL, "sea-beast": HUGE}
SIZES |= dict.fromkeys(("giant-ant", "harbor-crab", "alien-brain"), MEDIUM)
LEGS = {"spore-walker": 3, "giant-ant": 6, "harbor-crab": 8, "giant-spider": 8, "mantis": 4, "robot": 2, "sea-beast": 6}
EXTRAS = {
    "alien-brain": {"shoot"},
    "giant-spider": {"shoot"},
    "robot": {"shoot"},
    "burrower": {"shoot", "breathe", "dive", "surface"},
    "sea-beast": {"breathe"},
}


def posed(model, action, phase):
    skin, matrices = model.mesh + model.veil, model.pose(action, phase)
    first, second = (carried(matrices[skin.vertices[:, bone].astype(int)], skin.points) for bone in (BONE, SECOND_BONE))
    return lerp(first, second, skin.vertices[:, SECOND_WEIGHT, None])


def socket(model, name, action, phase):
    bone, *point = model.sockets[name][0]
    return carried(model.pose(action, phase)[int(bone)], point)


def half_width(name):
    return SIZES[name][0] * SQUARE / 2


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_has_its_actions_and_sockets(name):
    model = build(name)
    assert set(model.actions) == {"idle", "move", "flee", "strike", "roar", "flinch", "die"} | EXTRAS.get(name, set())
    assert set(model.sockets) >= {"heart", "mouth", "eye", "claw"} | ({"muzzle"} if name in EXTRAS else set())
    for action, frames in model.actions.items():
        assert np.isfinite(frames).all(), action
        assert np.ptp(frames, axis=0).max() > 0.05, action


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_is_cheap_enough_glows_and_takes_a_livery(name):
    model = build(name)
    assert len(model.mesh.triangles) + len(model.veil.triangles) <= SIZES[name][1]
    assert model.mesh.vertices[:, GLOW].max() > 1.5
    assert model.mesh.vertices[:, LIVERY].any()


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_is_built_the_same_every_time(name):
    again = catalogue.build(name)
    assert np.array_equal(again.mesh.vertices, build(name).mesh.vertices)
    assert np.array_equal(again.actions["move"], build(name).actions["move"])


@pytest.mark.parametrize("name", MONSTERS)
def test_loops_close_and_other_actions_join_the_idle_pose(name):
    model = build(name)
    rest = model.pose("idle", 0)
    for action, frames in model.actions.items():
        if action in ("move", "flee"):
            assert np.allclose(frames[0], frames[-1], atol=1e-3), action
            continue
        assert action == "surface" or np.allclose(frames[0], rest, atol=1e-3), action
        assert action in ("die", "dive") or np.allclose(frames[-1], rest, atol=1e-3), action


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monster_idles_over_its_own_squares(name):
    """Feelers, wing tips and tails may overhang, but nothing that a soldier could walk into."""
    for phase in PHASES[::4]:
        points = posed(build(name), "idle", phase)
        points = points[points[:, 2] > 0]
        out = np.abs(points[:, :2]).max(axis=1) / half_width(name)
        assert out[points[:, 2] < 2].max(initial=0) < 1.15
        assert np.median(out) < 0.8
        assert out.max() < 1.7


@pytest.mark.parametrize("action", ["move", "flee"])
@pytest.mark.parametrize("name", LEGS)
def test_a_planted_foot_keeps_its_place_on_the_ground(name, action):
    model = build(name)
    feet = 1 + np.argsort(model.pivots[1:, 2])[: LEGS[name]]
    paths = carried(model.actions[action][:, feet], model.pivots[feet])
    paths[..., 1] += PHASES[:, None] * model.stride
    down = np.abs(paths[..., 2] - model.pivots[feet, 2]) < 0.01
    planted = down[1:] & down[:-1]
    assert (planted.mean(axis=0) > 0.4).all()
    assert (planted.mean(axis=0) < 0.7).all()
    assert np.linalg.norm(np.diff(paths, axis=0), axis=-1)[planted].max() < 0.01


@pytest.mark.parametrize("name", MONSTERS)
def test_a_blow_lands_in_the_square_ahead(name):
    x, y, z = socket(build(name), "claw", "strike", BLOW)
    assert half_width(name) < y < half_width(name) + 2 * SQUARE
    assert abs(x) < SQUARE / 2
    assert 0 < z < 4


@pytest.mark.parametrize("name", MONSTERS)
def test_the_dead_lie_low_and_in_sight(name):
    standing, fallen = posed(build(name), "idle", 0)[:, 2], posed(build(name), "die", 1)[:, 2]
    assert fallen.max() < 0.5 * standing.max()
    assert np.quantile(fallen, 0.1) < 0.06 * standing.max()
    assert np.mean(fallen > 0) > (0.5 if name == "burrower" else 0.8)  # its tail stays in its hole


def test_the_burrower_dives_out_of_sight_and_travels_as_a_mound():
    model = build("burrower")
    assert posed(model, "dive", 1)[:, 2].max() < 0
    assert posed(model, "surface", 0)[:, 2].max() < 0
    for phase in PHASES[::4]:
        assert 1 < posed(model, "move", phase)[:, 2].max() < 3
        assert socket(model, "claw", "move", phase)[2] < 0


def test_posing_all_frames_at_once_agrees_with_posing_each():
    skeleton = Skeleton()
    trunk = skeleton.bone((0, 0, 2))
    leg = skeleton.chain([(0, 0, 2), (0, 0.6, 1), (0, 0, 0)], trunk)
    pitches, targets = np.array([-20, 0, 15]), np.array([(0, 0.5, 0), (0, -0.3, 0.4), (0, 9, 0)])
    poses = Poses(skeleton, 3)
    poses.turn(trunk, pitch=pitches)
    poses.shift(trunk, z=-0.2)
    poses.reach(leg, targets)
    for matrices, pitch, target in zip(poses.matrices(), pitches, targets, strict=True):
        pose = Pose(skeleton)
        pose.turn(trunk, pitch=pitch)
        pose.shift(trunk, (0, 0, -0.2))
        pose.reach(leg, target)
        assert np.allclose(matrices, pose.matrices(), atol=1e-4)
