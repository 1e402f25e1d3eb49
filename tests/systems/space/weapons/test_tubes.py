from support.space_positions import loaded, plan_for
from support.space_table import MONSTER, PHOTON

from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mounts import Shot

STANDARD = Arming()
ONE_PHOTON = Fire((Shot(PHOTON, MONSTER),))


def test_a_tube_that_gets_no_energy_starts_over():
    table = loaded(STANDARD, 3)
    table.next_turn(EnergyPlan())
    table.next_turn(plan_for(STANDARD))
    table.refuses(Firing, ONE_PHOTON, "not armed")
