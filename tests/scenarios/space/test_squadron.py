from support.space_table import SHIP, Table, ahead, dummy


def test_a_squadron_pools_its_data_and_loses_with_its_last_ship():
    table = Table(dummy(ahead(2)) | {"squadron": "test-cruiser"})
    table.run_to(1, 32)
    table.roll(1, 6)
    table.run_to(2, 0)
    assert table.column("total", "research") == [4 * 8, 4 * 8 + 4 * 3]
    table.hit(SHIP, 400)
    assert not table.events("end")
    table.hit(3, 400)
    assert table.column("winner", "end") == ["dracolich"]
