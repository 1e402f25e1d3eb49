from support.bot_trials import flown, spawned
from support.space_table import MONSTER, SHIP


def test_a_weasel_takes_the_plasma_off_a_weak_shield_and_fire_control_comes_back():
    settings = {"ship.ready_shuttles": "wild-weasel", "ship.shields": 2}
    table = flown("mitrax-heavy-cruiser", 1, settings, attacks=("breath",))
    assert table.column("target", "retarget") == spawned(table, "wild-weasel") != []
    assert not table.events("damage", unit=SHIP, weapon="plasma-g")
    assert not table.events("removed", reason="guidance lost")
    assert table.events("attack", unit=SHIP, target=MONSTER)
