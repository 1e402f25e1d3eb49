from support.bot_trials import command
from support.space_table import SHIP, Table, ahead, monster


def test_the_veteran_fires_phasers_at_plasma_that_its_shield_will_not_stop():
    table = Table(monster(ahead(6), "breath", moves=False) | {"ship.shields": [2] * 6, "turn_limit": 1})
    command("veteran", table)
    assert "ph-1" in table.column("weapon", "attack", target=3)
    assert table.column("amount", "damage", unit=SHIP)[0] < 20
