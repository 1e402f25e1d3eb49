from support.bot_trials import flown
from support.space_table import MONSTER, new_battle, play


def test_the_web_catches_the_monster_short_of_the_ship():
    table = flown("web-spinner", 2, at=17)
    assert set(table.times("trapped", unit=MONSTER)) - set(table.times("attack", weapon="claw"))


def test_a_ship_is_hurt_less_for_its_web():
    def internals(fitted):
        settings = {"ship.class": "web-spinner", "ship.web_spinner": fitted}
        logs = (play(new_battle(seed, settings)) for seed in range(4))
        return sum(event["type"] == "internal" for log in logs for event in log)

    assert internals(True) < internals(False)
