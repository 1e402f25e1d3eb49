import numpy as np
import pytest

from matinee.models.city import harbor, landmarks, layout, river
from matinee.models.city.city import open_ground
from matinee.models.city.fixtures import Kind
from matinee.models.city.times_of_day import HOURS
from matinee.models.city.waterways import is_water

# The river is from 32 to 52 metres east, and the bridge from 16 to 28 south. A building stands at the water's edge.
RIVER = ("x.......~~~~~.......",) + ("..######~~~~~..###..",) * 3 + ("........=====.......",) * 3
RIVER += ("..####..~~~~~..###..",) * 4 + ("........~~~~~......x",)


def is_covered(mesh, x, y, above):
    """Tell whether any triangle that is higher than a level lies over a point."""
    corners = mesh.points[mesh.triangles]
    seen = corners[corners[..., 2].min(axis=1) > above][..., :2] - (x, y)
    turns = seen[..., 0] * np.roll(seen[..., 1], 1, axis=1) - seen[..., 1] * np.roll(seen[..., 0], 1, axis=1)
    return bool(((turns > 0).all(axis=1) | (turns < 0).all(axis=1)).any())


def test_the_river_is_open_on_the_board_and_beyond_it_and_the_bridge_is_decked():
    ground, water = open_ground(RIVER)[0].piece(), river.surface(RIVER, HOURS["day"])
    for y in (-2.3, -37.1, 5.2, 12.1, 30.3, 250.7, -60.1, -300.3):
        assert not any(is_covered(mesh, 42.3, y, -1) for mesh in ground)
        assert is_covered(water, 42.3, y, -2)
    assert is_covered(ground.solid, 42.3, -21.1, -1) and is_covered(ground.solid, 30.3, 250.7, -1)


def test_nothing_but_the_bridge_stands_in_the_river():
    open_ground(RIVER, fixtures := [])
    wet = [each for each in fixtures if is_water(RIVER, *each.place[:2])]
    on_the_board = [each for each in wet if -48 < each.place[1] < 0]
    assert {each.kind for each in wet} <= {Kind.POST, Kind.STONE, Kind.TRUSS}
    assert on_the_board and all(-29 < each.place[1] < -15 for each in on_the_board)
    for west, _, east, _ in (*(block.walls for block in layout.blocks(RIVER, 9)), *landmarks.plots(RIVER)):
        assert east <= 32 or west >= 52


@pytest.mark.parametrize("edge", ["west", "east"])
def test_water_at_a_side_of_the_board_opens_the_quay_there_alone(edge):
    rows = ["x.......", "~~~.....", "~~~.....", "........", "........", ".......x"]
    rows = [row[::-1] for row in rows] if edge == "east" else rows
    ground, _ = open_ground(rows)
    harbor.harbors(ground, rows, HOURS["day"])
    quays = {"west": -11.8, "east": 43.8}
    solid = ground.piece().solid
    assert [side for side, x in quays.items() if not is_covered(solid, x, -7.1, -1)] == [edge]
    assert all(is_covered(solid, x, -17.1, -1) for x in quays.values())
