import pytest
from support.space_table import BOXES, MOUNTS, SHIP, Table

from matinee.systems.boxes import mark
from matinee.systems.space.crippled import is_crippled


def test_an_undamaged_ship_is_not_crippled_for_being_built_without_warp():
    assert not is_crippled(Table({"ship.boxes": {"left_warp": 0, "right_warp": 0}}).world, SHIP)


@pytest.mark.parametrize(
    "losses",  # the last box of each is the one that cripples
    [
        {"left_warp": 15, "right_warp": 12},
        {"excess_damage": 1},
        {"bridge": 2, "emergency_bridge": 2, "auxiliary_control": 2},
        {"forward_hull": 12, "aft_hull": 4, "left_warp": 15, "shuttle": 4, "lab": 4, "impulse": 2},  # 41 of 82
    ],
)
def test_what_cripples_a_ship(losses):
    assert len(MOUNTS) + sum(count for count in BOXES.values() if isinstance(count, int)) - 6 == 82
    world = Table().world
    for box in [box for box, count in losses.items() for _ in range(count)]:
        assert not is_crippled(world, SHIP)
        mark(world, SHIP, box)
    assert is_crippled(world, SHIP)


def test_losing_every_weapon_cripples_a_ship_that_had_any():
    armed, unarmed = Table({"ship.weapons": [{"type": "ph-1"}]}), Table({"ship.weapons": False})
    assert (armed.internals(4), unarmed.internals(4)) == (["ph-1"], ["transporter"])
    assert (is_crippled(armed.world, SHIP), is_crippled(unarmed.world, SHIP)) == (True, False)
