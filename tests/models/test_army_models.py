"""What the city scene counts on in the army's models."""

from functools import cache

import numpy as np
import pytest

from matinee.models import catalogue
from matinee.models.mesh import BONE, SECOND_BONE, SECOND_WEIGHT
from matinee.models.model import BLOW, FRAMES
from matinee.models.vectors import carried, lerp

build = cache(catalogue.build)
SQUARE = 4
TEAMS = ("riflemen", "machine-gun", "bazooka", "flamethrower", "mortar", "anti-tank-gun")
TRANSPORTS, TANKS = ("jeep", "halftrack"), ("tank", "heavy-tank-destroyer")


def posed(model, action, phase):
    matrices, vertices = model.pose(action, phase), model.mesh.vertices
    first, second = (
        carried(matrices[vertices[:, bone].astype(int)], model.mesh.points) for bone in (BONE, SECOND_BONE)
    )
    return lerp(first, second, vertices[:, SECOND_WEIGHT, None])


@pytest.mark.parametrize("name", TEAMS)
def test_a_team_knows_its_drill(name):
    model = build(name)
    assert set(model.actions) == {"idle", "move", "shoot", "strike", "flinch", "flee", "die", "ride", "ride-shoot"}
    assert "muzzle" in model.sockets
    assert len(model.mesh.triangles) <= 2500
    for action in set(model.actions) - {"die"}:
        assert np.allclose(model.pose(action, 0), model.pose(action, 1), atol=1e-3), action


@pytest.mark.parametrize("name", TRANSPORTS + TANKS)
def test_a_vehicle_has_its_actions_and_sockets(name):
    model, armed = build(name), name in TANKS
    assert set(model.actions) == {"idle", "move", "shoot", "flinch", "die"} | ({"cannon"} if armed else set())
    assert set(model.sockets) == {"muzzle", "exhaust", "vent"} | ({"cannon"} if armed else {"seat", "hitch"})
    assert all(model.sockets[gun][0, 0] in model.groups["turret"] for gun in {"muzzle", "cannon"} & set(model.sockets))
    assert len(model.mesh.triangles) <= 4500


@pytest.mark.parametrize("name", TRANSPORTS + TANKS)
def test_a_stride_leaves_each_shoe_and_spoke_where_another_was(name):
    before, after = (np.unique(posed(build(name), "move", phase), axis=0)[:, 1:] for phase in (0, 1))
    assert max(np.abs(before - point).max(axis=1).min() for point in after[::7]) < 1e-3


@pytest.mark.parametrize("name", TEAMS + TRANSPORTS + TANKS)
def test_a_figure_stands_on_its_own_squares(name):
    model = build(name)
    barrels = model.sockets.get("cannon", model.sockets["muzzle"])[:, 0]
    points = posed(model, "idle", 0)[~np.isin(model.mesh.vertices[:, BONE], barrels)]
    squares_long = 2 if name in ("halftrack", *TANKS) else 1
    assert (np.abs(points[:, :2]) <= (SQUARE / 2, squares_long * SQUARE / 2)).all()
    assert points[:, 2].min() == pytest.approx(0, abs=0.08)


@pytest.mark.parametrize(("name", "socket"), [("field-lab", "dish"), ("experimental-tank", "cannon")])
def test_the_scientists_vehicles_turn_their_instruments_and_keep_to_two_squares(name, socket):
    model = build(name)
    assert model.sockets[socket][0, 0] in model.groups["turret"]
    body = posed(model, "idle", 0)[model.mesh.vertices[:, BONE] != model.sockets[socket][0, 0]]
    assert (np.abs(body[:, :2]) <= (SQUARE / 2, SQUARE)).all()
    assert body[:, 2].min() == pytest.approx(0, abs=0.08)


def test_a_running_foot_keeps_its_place_on_the_ground():
    model, phases = build("riflemen"), np.linspace(0, 1, FRAMES)
    feet = np.flatnonzero(np.isclose(model.pivots[:, 2], 0.12))
    assert len(feet) == 6
    paths = np.array([carried(model.pose("move", phase)[feet], model.pivots[feet]) for phase in phases])
    paths[..., 1] += phases[:, None] * model.stride
    down = paths[..., 2] < 0.125
    planted = down[1:] & down[:-1]
    assert planted.any(axis=0).all()
    assert np.abs(np.diff(paths[..., 1], axis=0))[planted].max() < 0.02


@pytest.mark.parametrize("name", ["riflemen", "machine-gun", "bazooka", "flamethrower"])
def test_weapons_point_ahead_as_they_fire(name):
    model = build(name)
    matrices = model.pose("shoot", BLOW)[model.sockets["muzzle"][:, 0].astype(int)]
    assert (matrices[:, 1, 1] > 0.99).all()


def test_the_fallen_stay_down():
    assert posed(build("riflemen"), "die", 1)[:, 2].max() < 0.8
