import pytest
from support.city_positions import taken
from support.city_table import HIT, Table, has, line


@pytest.mark.parametrize(
    ("traits", "roll", "fire", "damage"),
    [
        ({"immune": ["fire"]}, HIT, 10, 0),
        ({"immune": ["cold"]}, HIT, 10, 10),
        ({"immune": ["criticals"]}, 20, 10, 10),
        ({"vulnerable": ["fire"]}, HIT, 5, 5),
        ({"vulnerable": ["fire"]}, HIT, 25, 35),
    ],
)
def test_immunity_stops_all_and_vulnerability_adds_five_for_each_ten(traits, roll, fire, damage):
    table = Table()
    soldier = table.army("soldier", (2, 5), ranged=[line("flame", fire, type="fire")])
    has(table.attack(soldier, table.monster("bug", (9, 5), **traits), roll), hit=True, damage=damage)
    assert sum(taken(table).values()) == damage
