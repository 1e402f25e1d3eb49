from support.space_positions import shots
from support.space_table import FRONT, Table, ahead, dummy

from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.direct_fire import Firing


def test_a_weapon_fires_once_a_turn():
    table = Table(dummy(ahead(3)))
    table.refuses(Firing, shots(FRONT, FRONT), "only one shot")
    table.fire(FRONT)
    table.run_to(1, 31)
    table.refuses(Firing, shots(FRONT), "fired this turn")


def test_a_weapon_fired_on_impulse_32_is_next_ready_on_impulse_8():
    table = Table(dummy(ahead(3)))
    table.run_to(1, 31)
    table.fire(FRONT)
    table.run_to(2, 6)
    table.refuses(Firing, shots(FRONT), "8 impulses")
    table.run_to(2, 7)
    table.fire(FRONT)
    assert table.times("attack") == [(1, 32), (2, 8)]


def test_nothing_fires_without_fire_control():
    table = Table(dummy(ahead(3)), plan=EnergyPlan(fire_control=False))
    table.until(Firing)
    assert table.now == (2, 1)
    assert table.times("lock_on") == [(2, 0)]
