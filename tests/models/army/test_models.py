"""What the city scene counts on in the army's models."""

from functools import cache

import numpy as np
import pytest

from matinee.models import catalogue
from matinee.models.army.bus import CROWN, EAVES, FLOOR, HALF_LENGTH, HALF_WIDTH
from matinee.models.army.soldier import ARMS, BONES_A_MAN, UPPER_ARM
from matinee.models.geometry.mesh import BONE, SECOND_BONE, SECOND_WEIGHT
from matinee.models.geometry.vectors import carried, lerp
from matinee.models.model import BLOW, FRAMES

build = cache(catalogue.build)
SQUARE = 4
TEAMS = ("riflemen", "machine-gun", "bazooka", "flamethrower", "mortar", "anti-tank-gun")
TRANSPORTS = ("jeep", "halftrack")
TANKS = ("tank", "heavy-tank-destroyer")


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


@pytest.mark.parametrize("name", [*TRANSPORTS, *TANKS, "bus"])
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


def test_civilians_have_every_drill_but_fighting_and_keep_to_their_square():
    model = build("civilians")
    assert set(model.actions) == {"idle", "move", "flinch", "flee", "die", "ride"}
    assert "muzzle" not in model.sockets
    assert len(model.mesh.triangles) <= 3500
    for action in set(model.actions) - {"die"}:
        assert np.allclose(model.pose(action, 0), model.pose(action, 1), atol=1e-3), action
    standing = posed(model, "idle", 0)
    assert (np.abs(standing[:, :2]) <= SQUARE / 2).all()
    assert standing[:, 2].min() == pytest.approx(0, abs=0.08)
    assert posed(model, "die", 1)[:, 2].max() < standing[:, 2].max() / 2


@pytest.mark.parametrize("action", ["idle", "move", "flee", "flinch"])
def test_the_mother_keeps_hold_of_her_child(action):
    model = build("civilians")
    mother, child = model.groups["men"].reshape(-1, BONES_A_MAN)[2:, 1]
    forearms = [mother + ARMS[1] + 1, child + ARMS[-1] + 1]
    hands = model.pivots[forearms] - (0, 0, UPPER_ARM)
    for pose in model.actions[action]:
        assert np.linalg.norm(np.subtract(*carried(pose[forearms], hands))) < 0.2


def test_a_bus_keeps_to_two_squares_and_its_wreck_has_no_glass_and_a_lower_roof():
    model = build("bus")
    whole = posed(model, "idle", 0)
    assert (np.abs(whole[:, :2]) <= (SQUARE / 2, SQUARE)).all()
    assert whole[:, 2].min() == pytest.approx(0, abs=0.08)
    roof = whole[:, 2] > EAVES + 0.1
    assert posed(model, "die", 1)[roof, 2].mean() < whole[roof, 2].mean() - 0.4
    glass = carried(model.pose("die", 1)[model.veil.vertices[:, BONE].astype(int)], model.veil.points)
    assert np.ptp(glass, axis=0).max() < 0.05 < np.ptp(model.veil.points, axis=0).min()


@pytest.mark.parametrize("name", ["civilians", "riflemen"])
def test_three_groups_fit_inside_the_bus(name):
    seats, riders = build("bus").sockets["seat"][:, 1:], posed(build(name), "ride", 0)
    assert len(seats) == 3
    for seat in seats:
        assert (np.abs(riders + seat) < (HALF_WIDTH, HALF_LENGTH, CROWN)).all()
        assert (riders + seat)[:, 2].min() > FLOOR - 0.15


def test_the_fallen_stay_down():
    assert posed(build("riflemen"), "die", 1)[:, 2].max() < 0.8
