from support.space_table import Table


def test_regeneration_mends_boxes_that_damage_control_cannot():
    table = Table({"ship.regeneration": 1, "ship.boxes.cargo": 1})
    table.internals(7)
    table.run_to(2, 0)
    assert table.column("box", "repair") == ["cargo"]
