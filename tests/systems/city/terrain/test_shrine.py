import pytest
from support.city_table import HIT, Table, has


@pytest.mark.parametrize(
    ("side", "kind", "blessed"), [("monsters", "brute", True), ("army", "bug", True), ("army", "soldier", False)]
)
def test_only_monsters_gain_plus_two_and_magic_damage_from_a_sacred_circle(side, kind, blessed):
    table = Table({"o": [(5, 5)]})
    unit = table.put(side, kind, (5, 5))
    target = table.put("army" if side == "monsters" else "monsters", "bug", (4, 5), damage_resistance=5)
    assert table.attack(unit, target, HIT, *[20] * (not blessed))["bonus"] == 5 + 2 * blessed
    has(table.one("damage"), taken=10 if blessed else 5)
