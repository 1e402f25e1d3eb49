import pytest
from support.space_table import MONSTER, SHIP, Table, ahead, monster, unit


def test_dracolich_closes_a_hex_every_impulse_and_stops_in_the_ships_hex():
    table = Table(monster(ahead(17)))
    table.run_to(1, 32)
    assert table.column("at", "move", unit=MONSTER) == [ahead(hexes) for hexes in range(16, -1, -1)]
    assert table.times("move", unit=MONSTER)[-1] == (1, 17)


def test_the_dracolich_moves_after_the_ship():
    table = Table(monster(ahead(17)) | {"ship.speed": 16})
    table.step(2)
    assert table.column("unit", "move", impulse=2) == [SHIP, MONSTER]


def test_the_dracolich_chases_the_nearest_ship_and_not_a_shuttle():
    others = {"units.consort": unit("test-cruiser", "ship", ahead(15)), "units.boat": unit("shuttle", "ship", (22, 10))}
    table = Table(monster(ahead(10), "claws") | others)
    table.run_to(1, 32)
    assert table.column("target", "attack", weapon="claw") == [3]
    assert not table.events("choice")


@pytest.mark.parametrize(("roll", "quarry"), [(1, SHIP), (2, 3)])
def test_a_die_breaks_a_tie_between_ships(roll, quarry):
    table = Table(monster(ahead(5), "claws") | {"units.consort": unit("test-cruiser", "ship", ahead(10))}, start=False)
    table.roll(roll)
    table.run_to(1, 32)
    assert table.column("roll", "choice") == [roll]
    assert table.column("target", "attack") == [quarry]
