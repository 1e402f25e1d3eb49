import pytest
from support.space_positions import BOMBS, ONE_TRANSPORTER, mined
from support.space_table import SHIP, Table, ahead

from matinee.systems.space.devices.transporters import DropShield, ShieldDrop
from matinee.systems.space.weapons.mines import Lay, MineLaying


def test_a_transporter_costs_a_fifth_and_sends_one_bomb():
    table = mined({})
    table.refuses(MineLaying, Lay(at=ahead(4)), "No transporter")
    assert table.column("spent", "energy") == [4.2]


@pytest.mark.parametrize(
    ("order", "reason"),
    [(Lay(at=ahead(-2)), "#4 must be dropped"), (Lay(at=ahead(6)), "5 hexes"), (Lay("large-mine", ahead(2)), "large")],
)
def test_a_t_bomb_goes_5_hexes_through_a_dropped_shield(order, reason):
    table = Table(BOMBS, plan=ONE_TRANSPORTER)
    table.give(ShieldDrop, DropShield(0))
    table.refuses(MineLaying, order, reason)


def test_a_dropped_shield_stops_nothing_for_8_impulses():
    table = mined({"ship.armor": 50})
    table.run_to(1, 8)
    table.hit(SHIP, 5)
    table.hit(SHIP, 5)
    assert [absorbed["shield"] for absorbed in table.column("absorbed", "damage")] == [0, 5]
    assert table.times("shield_raised") == [(1, 9)]
