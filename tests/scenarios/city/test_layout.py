import pytest

import matinee
from matinee.scenarios.city.layout import laid_out


def reached(rows, span):
    """The squares that a figure so wide can cover, walking from the north-west corner."""
    seen, covered, front = set(), set(), [(0, 0)]
    while front:
        x, y = at = front.pop()
        squares = {(x + across, y + down) for across in range(span) for down in range(span)}
        if at not in seen and all(0 <= x < 34 and 0 <= y < 22 and rows[y][x] != "#" for x, y in squares):
            seen.add(at)
            covered |= squares
            front += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return covered


@pytest.mark.parametrize("span", [1, 2, 3])
def test_every_size_of_unit_can_reach_every_street(span):
    for rows in map(laid_out, range(30)):
        assert reached(rows, span) == {(x, y) for y, row in enumerate(rows) for x, at in enumerate(row) if at != "#"}
        assert {rows[y][x] for x in (0, -1) for y in (0, -1)} == {"x"}
        assert "".join(rows).count("#") > 34 * 22 / 6


def test_seeds_give_different_cities_and_a_battle_takes_its_own():
    assert len({laid_out(seed) for seed in range(30)}) > 25
    start = matinee.simulate("manhattan", seed=5, settings={"map": "Random", "turn_limit": 1}).to_dicts()[0]
    assert tuple(start["map"]) == laid_out(5)
