from support.bot_trials import flown, spawned
from support.space_table import MONSTER

TOUGH = {"dracolich.hit_points": 900}


def test_a_flotilla_keeps_up_fires_and_pools_its_data():
    table = flown("pf-tender", 1, TOUGH | {"year": 180}, at=17)
    pfs = {*spawned(table, "pf"), *spawned(table, "pf-leader"), *spawned(table, "pf-scout")}
    assert len(pfs) == 4
    assert pfs <= set(table.column("unit", "attack", target=MONSTER))
    assert sum(table.column("points", "research", unit=spawned(table, "pf-scout")[0]))
