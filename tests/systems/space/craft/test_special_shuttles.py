import pytest
from support.space_positions import TWO_SHUTTLES
from support.space_table import Table, powered

from matinee.systems.space.energy.allocation import Allocation


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        (powered(suicide_shuttle=1, suicide_energy=4), "3 at most"),
        (powered(suicide_shuttle=2, wild_weasel=1), "only 2"),
    ],
)
def test_special_shuttles_are_limited_by_the_bay(plan, reason):
    Table(TWO_SHUTTLES, start=False).refuses(Allocation, plan, reason)
