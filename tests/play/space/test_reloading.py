from support.space_positions import with_reloads
from support.space_table import MONSTER, SHIP

from matinee.play.space.weapon_status import drones_label
from matinee.systems.space.orders import Launch
from matinee.systems.space.weapons.drones import DroneLaunch

ALWAYS = {DroneLaunch: Launch(MONSTER)}


def test_play_counts_the_drones_on_the_rack_and_in_reserve():
    table = with_reloads()
    table.run_to(2, 0, ALWAYS)
    assert drones_label(table.world, SHIP) == "Drone (3+4)"
