from support.bot_trials import order_of
from support.space_table import Table

from matinee.systems.space.movement.high_energy_turn import HighEnergyTurn
from matinee.systems.space.orders import EnergyPlan, Wait


def test_the_veteran_makes_no_high_energy_turn_even_one_that_is_paid_for():
    assert order_of("veteran", Table({"ship.speed": 8}, plan=EnergyPlan(speed=8, hets=1)), HighEnergyTurn) == Wait()
