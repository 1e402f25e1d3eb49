from support.bot_trials import order_of
from support.space_table import Table

from matinee.systems.space.movement.emergency_deceleration import Deceleration
from matinee.systems.space.orders import EnergyPlan, Wait


def test_the_veteran_does_not_brake():
    assert order_of("veteran", Table({"ship.speed": 8}, plan=EnergyPlan(speed=8)), Deceleration) == Wait()
