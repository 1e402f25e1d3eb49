import pytest
from support.bot_trials import command
from support.space_table import SHIP, Table, ahead, monster


@pytest.mark.parametrize("bot", ["adviser", "bold", "cautious", "scholarly"])
def test_the_veteran_turns_a_fresh_shield_to_the_threat(bot):
    table = Table(
        monster(ahead(18), "breath", "eyes") | {"ship.shields": [0, 24, 24, 24, 24, 24], "turn_limit": 1}, start=False
    )
    command(bot, table)
    assert table.events("damage", unit=SHIP)
    assert not table.events("internal")
