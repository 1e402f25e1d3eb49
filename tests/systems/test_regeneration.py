import pytest
from support.city_table import Table, has
from support.space_positions import BEARERS, with_traits
from support.space_table import ahead, dummy

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


@on_each
def test_regeneration_mends_at_the_start_of_each_turn_and_never_past_whole(bearer):
    table = with_traits(bearer, dummy(ahead(-3)), regeneration=2)
    table.hit(bearer, 3, skips=("shield",))
    table.run_to(4, 0)
    mended = [sum(table.column("amount", "heal", turn=t)) + len(table.events("repair", turn=t)) for t in (2, 3, 4)]
    assert mended == [2, 1, 0]


def test_a_vehicle_regenerates():
    table = Table()
    car = table.army("car", (5, 5), regeneration=7, wounds=10)
    has(table.activate(car).one("heal"), amount=7, hp=97)
