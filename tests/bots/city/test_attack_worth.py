import pytest
from support.bot_trials import veteran
from support.city_table import MISS, Table, line

from matinee.bots.built_in import make_bot
from matinee.bots.city.cadet import CityCadet
from matinee.bots.city.veteran import CityVeteran
from matinee.systems.city.orders import Attack

MORTAR = {"ranged": [line("mortar", 10, blast=1, dc=14, look="lob")]}


@pytest.mark.parametrize("bot", ["veteran", "cadet"])
def test_a_bot_uses_its_bayonet_rather_than_shell_itself(bot):
    table = Table()
    mortar, bug = table.army("soldier", (4, 3), **MORTAR), table.monster("bug", (5, 3))
    assert make_bot(bot, "city", "army", 1).choose(table.activate(mortar).decision, table.world) == Attack(1, bug)


def test_a_tank_stands_still_and_fires_both_guns():
    table = Table()
    tank, bug = table.army("tank", (5, 5), (4, 5)), table.monster("bug", (9, 5))
    assert veteran(table, tank) == Attack(1, bug)
    assert CityVeteran().choose(table.give(Attack(1, bug), MISS).decision, table.world) == Attack(0, bug)


def test_the_veteran_concentrates_on_the_wounded_and_the_cadet_shoots_at_the_nearest():
    table = Table()
    soldier, near, hurt = (
        table.army("soldier", (2, 5)),
        table.monster("bug", (9, 2)),
        table.monster("bug", (12, 9), wounds=40),
    )
    assert veteran(table, soldier).target == hurt
    assert CityCadet().choose(table.decision, table.world).target == near


def test_a_mortar_does_not_shell_its_own_side():
    table = Table()
    mortar, _, _ = table.army("mortar", (2, 5)), table.monster("bug", (9, 5)), table.army("car", (9, 6))
    clear = table.monster("bug", (15, 2))
    assert veteran(table, mortar) == Attack(0, clear)
