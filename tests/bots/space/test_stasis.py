import pytest
from support.bot_trials import flown
from support.goal_battles import logged, void
from support.space_table import SHIP, ahead

from matinee import Battle


@pytest.mark.parametrize("start", [ahead(10), ahead(-10)])
def test_the_stasis_field_stops_the_monster_one_hex_short_of_its_claws(start):
    table = flown("stasis-cruiser", 1, {"dracolich.at": start})
    assert table.column("range", "stasis") == [1]
    assert table.events("attack", unit=SHIP, weapon="disruptor")
    assert not table.events("attack", weapon="claw")


def test_of_two_monsters_the_bigger_is_frozen_at_the_fields_reach_and_held_while_the_other_is_fought():
    monster = {"class": "dracolich", "side": "dracolich", "breath": False}
    units = {
        "ship": {"class": "stasis-cruiser", "side": "ship", "at": [30, 15], "heading": "A"},
        "small": monster | {"at": [30, 27]},
        "big": monster | {"at": [30, 1], "hit_points": 300},
    }
    ship, small, big = 1, 2, 3
    battle = Battle(void(units=units, turn_limit=2), seed=1, bots={"ship": "veteran"})
    battle.finish()
    assert logged(battle, "stasis", "target", "range") == [(big, 5)]
    assert not logged(battle, "stasis_off")
    assert set(logged(battle, "attack", "unit", "target")) >= {(ship, small), (small, ship)}
    assert (big,) not in logged(battle, "attack", "unit")
