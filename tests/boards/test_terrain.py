import pytest
from support.boards import cheapest_costs

from matinee.boards.squares import block
from matinee.scenarios.loading import load_scenario


@pytest.mark.parametrize("name", ["manhattan", "manhattan-rampage"])
def test_a_huge_monster_can_reach_every_street_of_the_built_in_maps(name):
    rows = load_scenario(name).map
    reached = {square for anchor in cheapest_costs(rows, (0, 0), 3) for square in block(anchor, 3)}
    assert (len(rows[0]), len(rows)) == (34, 22)
    assert reached == {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "#"}
