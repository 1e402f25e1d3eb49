import pytest
from hypothesis import given
from hypothesis import strategies as st

from matinee.boards import hexes

any_hex = st.tuples(st.integers(-60, 60), st.integers(-60, 60))


@pytest.mark.parametrize(("start", "end"), [((12, 12), (12, 15)), ((18, 15), (15, 15)), ((18, 15), (18, 12))])
def test_worked_example_of_ranges(start, end):
    assert hexes.distance(start, end) == 3


def test_the_dracolich_starts_17_hexes_from_the_ship_in_direction_e():
    assert hexes.distance((30, 12), (13, 21)) == 17
    assert hexes.bearing((30, 12), (13, 21), heading=hexes.DIRECTIONS.index("E")) == 0


def test_even_columns_sit_half_a_hex_lower():
    assert [hexes.neighbor((5, 5), d) for d in range(6)] == [(5, 4), (6, 4), (6, 5), (5, 6), (4, 5), (4, 4)]
    assert [hexes.neighbor((6, 5), d) for d in range(6)] == [(6, 4), (7, 5), (7, 6), (6, 6), (5, 6), (5, 5)]


@given(any_hex, st.integers(0, 5), st.integers(1, 30))
def test_a_straight_line_keeps_its_length_and_bearing_even_off_the_printed_map(start, direction, length):
    end = start
    for _ in range(length):
        end = hexes.neighbor(end, direction)
    assert hexes.distance(start, end) == hexes.distance(end, start) == length
    assert hexes.bearing(start, end) == 4 * direction
    assert hexes.offset(start, end) == tuple(length * step for step in hexes.OFFSETS[direction])


@given(any_hex, any_hex)
def test_a_step_toward_a_hex_closes_the_range(start, end):
    step = hexes.neighbor(start, hexes.toward(start, end))
    assert hexes.distance(step, end) == abs(hexes.distance(start, end) - 1)


@pytest.mark.parametrize(
    ("arc", "inside", "outside"),
    [
        ("FA", (300, 0, 60), (285, 75)),
        ("FH", (270, 90), (255, 105)),
        ("FX", (240, 120), (225, 135)),
        ("RA", (120, 240), (105, 255)),
        ("LS", (180, 270, 0), (165, 15)),
        ("RS", (0, 90, 180), (345, 195)),
        ("lf + l", (240, 0), (225, 15)),
    ],
)
def test_arcs_include_their_edges(arc, inside, outside):
    assert {degrees // 15 for degrees in inside} <= hexes.arc(arc)
    assert not {degrees // 15 for degrees in outside} & hexes.arc(arc)


def test_shields_meet_at_30_degrees_and_every_60_after():
    assert [hexes.sides_at(degrees // 15) for degrees in (15, 30, 45, 180, 330, 345)] == [
        (0,), (0, 1), (1,), (3,), (5, 0), (0,),
    ]  # fmt: skip


@pytest.mark.parametrize("sides", range(-6, 6))
def test_a_turned_offset_keeps_its_range_and_gains_sixty_degrees_of_bearing_for_each_side(sides):
    start = (7, 4)
    for end in set(hexes.within(start, 5)) - {start}:
        turned = hexes.shifted(start, *hexes.turned(hexes.offset(start, end), sides))
        assert hexes.distance(start, turned) == hexes.distance(start, end)
        assert hexes.bearing(start, turned, heading=sides) == hexes.bearing(start, end)
