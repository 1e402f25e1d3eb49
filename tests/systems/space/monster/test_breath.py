from support.space_table import MONSTER, SHIP, Table, ahead, monster


def test_breath_comes_on_reaching_20_hexes():
    table = Table(monster(ahead(25), "breath"))
    table.run_to(1, 32)
    (torpedo,) = table.events("spawn", kind="plasma-g")
    assert (torpedo["impulse"], torpedo["at"], torpedo["target"]) == (5, ahead(20), SHIP)


def test_breath_outlives_the_dracolich():
    table = Table(monster(ahead(8), "breath"))
    table.step()
    table.hit(MONSTER, 150)
    table.run_to(1, 8)
    assert table.column("amount", "damage", unit=SHIP) == [20]
