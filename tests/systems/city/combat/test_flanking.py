import pytest
from support.city_table import MISS, Table


@pytest.mark.parametrize(
    ("target", "attacker", "ally", "flanks"),
    [
        ("bug", (4, 5), (6, 5), True),
        ("bug", (4, 4), (6, 6), True),
        ("bug", (4, 5), (6, 6), False),
        ("bug", (4, 5), (5, 4), False),
        ("brute", (4, 5), (7, 6), True),
        ("brute", (4, 4), (7, 5), False),
    ],
)
def test_flanking_takes_opposite_sides_or_corners(target, attacker, ally, flanks):
    table = Table()
    soldier, monster, _ = table.army("soldier", attacker), table.monster(target, (5, 5)), table.army("soldier", ally)
    assert table.attack(soldier, monster, MISS, slot=2)["bonus"] == 5 + 2 * flanks


def test_a_vehicle_does_not_help_to_flank():
    table = Table()
    soldier, bug, _ = table.army("soldier", (4, 5)), table.monster("bug", (5, 5)), table.army("car", (6, 5))
    assert table.attack(soldier, bug, MISS, slot=2)["bonus"] == 5
