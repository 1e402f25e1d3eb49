import pytest
from support.city_table import Table

from matinee.bots.city.rounds import choose_unit
from matinee.systems.city.components import ARMY
from matinee.systems.city.rounds.rounds import Activate, Round, UnitChoice


@pytest.mark.parametrize(
    ("distances", "first"), [((14, 12, 7), 1), ((7, 6, 2), 1), ((2, 12, 1), 2), ((1, 2, 7), 0), ((14, 13, 15), 0)]
)
def test_the_first_unit_in_the_nearest_band_activates_first(distances, first):
    table = Table(bystanders=False)
    table.monster("bug", (2, 5))
    soldiers = [table.army("soldier", (2 + away, 5)) for away in distances]
    table.world.resource(Round).waiting[ARMY] = soldiers
    assert choose_unit(UnitChoice(ARMY), table.world) == Activate(soldiers[first])
