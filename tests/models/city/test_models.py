import numpy as np
import pytest

from matinee.models.city import layout
from matinee.models.city.buildings import House
from matinee.models.city.city import city, city_parts
from matinee.models.city.parts import Parts
from matinee.models.city.streets import manholes
from matinee.models.city.times_of_day import HOURS
from matinee.models.geometry.mesh import join

TOWN = (
    "x...............",
    ".#####...#######",
    ".#####...#######",
    ".#####...###....",
    ".#####...###..%.",
    "................",
    "................",
    "................",
    ".pppp....ggg.sss",
    ".pppp....ggg.sos",
    ".pppp....ggg.sss",
)
MAPS = {
    "town": TOWN,
    "one square": (".",),
    "solid": ("###", "###"),
    "slivers": ("#.#.###", ".#..#.#", "#.#.###", "po.gs%x"),
    "stairs": ("##....", "###...", "####..", ".#####"),
}
each_map = pytest.mark.parametrize("rows", MAPS.values(), ids=MAPS)


@each_map
def test_any_map_builds_a_ruin_for_each_building(rows):
    made = city(rows, HOURS["dusk"])
    assert len(made.ruins) == len(layout.buildings(rows))
    for mesh in made.meshes():
        assert np.isfinite(mesh.vertices).all()
        assert (mesh.triangles < len(mesh.vertices)).all()


def test_buildings_are_squares_joined_by_their_sides():
    found = {building.squares for building in layout.buildings(("##.", "..#"))}
    assert found == {frozenset({(0, 0), (1, 0)}), frozenset({(2, 1)})}


@each_map
def test_obstacles_cover_the_building_squares_and_no_others(rows):
    boxes = layout.obstacles(rows)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            point = layout.centre(x, y)
            over = [box for box in boxes if (box.low <= point).all() and (point <= box.high).all()]
            assert bool(over) == (letter == "#")
            assert all((x, y) in box.squares for box in over)


@each_map
def test_obstacles_contain_their_meshes(rows):
    boxes = layout.obstacles(rows)
    lows, highs = np.array([box.low for box in boxes]), np.array([box.high for box in boxes])
    for building in (*layout.buildings(rows), *layout.neighbours(rows)):
        parts = Parts()
        for lot in building.lots:
            House(parts, lot, HOURS["dusk"], plain=not building.squares).build(building.lots)
        points = join(parts.piece()).points[:, None]
        inside = ((points > lows - 0.01) & (points < highs + 0.01)).all(axis=2).any(axis=1)
        assert inside.all(), points[~inside]


@each_map
def test_a_named_building_is_the_tallest_and_its_obstacles_contain_it(rows):
    for number, building in enumerate(layout.buildings(rows)[:2]):
        marked = layout.with_landmarks(rows, [min(building.squares)])
        after = layout.buildings(marked)
        assert [each.squares for each in after] == [each.squares for each in layout.buildings(rows)]
        houses = city_parts(marked, HOURS["night"]).houses[number]
        points = join(mesh for house in houses for mesh in house.parts.piece()).points
        others = [lot.summit for each in after if each is not after[number] for lot in each.lots]
        assert points[:, 2].max() == pytest.approx(max(lot.summit for lot in after[number].lots), abs=0.01)
        assert points[:, 2].max() > 1.5 * max(others, default=0)
        boxes = [box for box in layout.obstacles(marked) if box.squares == building.squares]
        inside = [((points > box.low - 0.01) & (points < box.high + 0.01)).all(axis=1) for box in boxes]
        assert np.any(inside, axis=0).all(), points[~np.any(inside, axis=0)]


def test_the_same_map_gives_the_same_city():
    first, second = (join(city(TOWN, HOURS["night"]).meshes()) for _ in range(2))
    assert np.array_equal(first.vertices, second.vertices)


def test_manholes_are_in_the_street():
    squares = (manholes(TOWN)[:, :2] // (layout.SQUARE, -layout.SQUARE)).astype(int)
    assert {TOWN[y][x] for x, y in squares} == {"."}
