from support.bot_trials import flown
from support.space_table import MONSTER, ahead


def test_bombs_are_kept_while_the_monster_is_sure_to_rise_again():
    def lays_one(data):
        table = flown("mitrax-heavy-cruiser", 1, {"ship.options.t_bombs": 2}, at=17, data=data, bot="bold")
        return bool(table.events("spawn", role="mine"))

    assert (lays_one(data=0), lays_one(data=200)) == (False, True)


def test_a_large_mine_is_dropped_for_a_monster_that_comes_from_astern():
    settings = {"ship.options.large_mines": 1, "dracolich.at": ahead(-14), "ship.shields": [0, 0, 0, 40, 0, 0]}
    table = flown("mitrax-heavy-cruiser", 1, settings, attacks=("breath", "eyes"), data=200)
    assert table.column("unit", "damage", weapon="large-mine") == [MONSTER]
