import pytest
from support.space_positions import BEARERS, SHUTTLE, with_traits
from support.space_table import MONSTER, SHIP, Table

from matinee.boards import hexes

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


@on_each
def test_morale_is_tested_at_half_strength_and_a_router_runs_until_it_rallies(bearer):
    frail = {"ship.hit_points": 150, "ship.speed": 10 * (bearer == SHIP), "dracolich.speed": 8 * (bearer == MONSTER)}
    table = with_traits(bearer, frail, speed=6 * (bearer == SHUTTLE), morale=True)
    half, enemy = 3 if bearer == SHUTTLE else 75, SHIP if bearer == MONSTER else MONSTER
    table.hit(bearer, half - 1, skips=("shield",))
    assert not table.events("morale")
    table.hit(bearer, 1, skips=("shield",), rolls=[16])  # 16 + 3 is short of 20
    table.run_to(1, 32)
    assert hexes.distance(table.at(bearer), table.at(enemy)) > 3
    table.roll(1, 1, 17)  # after the labs of the ship and the shuttle
    table.run_to(2, 0)
    assert (table.times("routed"), table.times("rallied")) == ([(1, 3)], [(2, 0)])


def test_a_ship_of_boxes_tests_its_morale_when_half_are_gone():
    table = Table({"ship.morale": True})
    table.hit(SHIP, 44, skips=("shield",))  # of 30 + 4 + 4 + 16 + 4 + 1 + 6 + 3 + 2 + 4 + 6 + 15 = 95, less weapons
    assert not table.events("morale")
    table.hit(SHIP, 12, skips=("shield",))
    assert table.column("unit", "morale") == [SHIP]
