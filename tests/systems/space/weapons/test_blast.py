from support.space_positions import mined
from support.space_table import MONSTER, ahead, monster, powered, unit

from matinee.systems.space.weapons.mines import Lay, MineLaying


def test_a_blast_hits_friend_and_foe_and_one_hex_sets_off_one_mine():
    boat = {"units.boat": unit("shuttle", "ship", ahead(4))}
    table = mined(monster(ahead(10)) | boat, plan=powered(transporters=2))
    table.order(MineLaying, Lay(at=ahead(5)))
    table.run_to(1, 4)
    assert table.column("unit", "damage", amount=10) == [MONSTER, 3]
