from support.space_positions import shots
from support.space_table import FRONT, LEFT, RACK, RIGHT, SHIP, Table, ahead, dummy

from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mounts import Shot


def test_a_weapon_fires_only_into_its_arc():
    table = Table(dummy((23, 20)))
    table.refuses(Firing, shots(LEFT), "outside that weapon's arc")
    table.fire(RIGHT, FRONT)
    assert table.column("slot", "attack") == [RIGHT, FRONT]


def test_only_direct_fire_weapons_fire_and_only_at_enemies():
    table = Table(dummy(ahead(3)))
    table.refuses(Firing, shots(RACK), "not a working direct-fire weapon")
    table.refuses(Firing, shots(99), "not a working direct-fire weapon")
    table.refuses(Firing, Fire((Shot(FRONT, SHIP),)), "not an enemy")
