from support.city_table import Table, line

from matinee.play.city.shots import shots

MORTAR = {"ranged": [line("mortar", 10, blast=1, dc=14, look="lob")]}


def test_play_lists_the_firer_among_those_caught_and_offers_that_shot_last():
    table = Table()
    mortar, bug = table.army("soldier", (4, 3), **MORTAR), table.monster("bug", (5, 3))
    bayonet, bomb = shots(table.activate(mortar).world, mortar)[bug]
    assert (bayonet.name, [victim.target for victim in bomb.victims]) == ("bayonet", [mortar, bug])
