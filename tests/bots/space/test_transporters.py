from support.bot_trials import flown
from support.space_table import MONSTER, SHIP


def test_t_bombs_go_off_under_the_monster_and_the_dropped_shield_is_not_hit():
    table = flown("mitrax-heavy-cruiser", 1, {"ship.options.t_bombs": 2}, at=17, attacks=("breath", "eyes"), data=200)
    assert table.column("unit", "damage", weapon="t-bomb").count(MONSTER) == 2
    assert table.events("shield_dropped")
    assert not any(hit["absorbed"]["armor"] for hit in table.events("damage", unit=SHIP))
