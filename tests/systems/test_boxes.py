from support.space_table import SHIP, Table

from matinee.systems.boxes import rating


def test_a_track_worsens_but_keeps_its_last_box():
    table = Table({"ship.boxes": {"bridge": 0, "sensor": [6, 3]}})
    assert table.internals(2) + table.internals(2) == ["sensor", "damage_control"]
    assert rating(table.world, SHIP, "sensor") == 3
