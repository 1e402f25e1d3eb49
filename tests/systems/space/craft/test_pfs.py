from support.space_table import HOME, SHIP, Table, ahead, monster, unit

PF_YEAR = {"year": 179}


def test_a_tender_brings_its_flotilla_and_pfs_do_not_keep_the_side_in_the_battle():
    table = Table(PF_YEAR | {"ship.tender": ["pf-leader", "pf-scout", "pf"]})
    assert table.column("kind", "spawn", role="ship", at=HOME)[1:] == ["pf-leader", "pf-scout", "pf"]
    table.hit(SHIP, 400)
    assert table.column("winner", "end") == ["dracolich"]


def test_the_dracolich_hunts_ships_and_not_a_nearer_pf():
    table = Table(PF_YEAR | monster(ahead(9), "breath") | {"units.boat": unit("pf", "ship", ahead(7))})
    table.step()
    assert table.column("target", "spawn", role="plasma") == [SHIP]
