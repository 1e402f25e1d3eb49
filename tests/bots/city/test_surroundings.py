import pytest
from support.city_table import Table

from matinee.bots.built_in import make_bot


@pytest.mark.parametrize("bot", ["veteran", "cadet"])
def test_a_bot_squeezes_out_by_the_gap_that_it_can_clear_and_not_the_nearer_long_one(bot):
    table = Table({"#": [(8, 0, 14, 1), (8, 3, 14, 4), (8, 5, 8, 15), (8, 17, 8, 19)]})
    brute, _ = table.monster("brute", (5, 2), figure={"speed": 5}), table.army("car", (17, 2))
    player = make_bot(bot, "city", "monsters", 1)
    for _ in range(3):
        table.activate(brute).give(player.choose(table.decision, table.world))
    assert table.squares(brute)[0][0] > 8
