"""The veteran never makes a high energy turn, because the ship could break down."""

from matinee.bots.answers import answers
from matinee.systems.space.movement.high_energy_turn import HighEnergyTurn
from matinee.systems.space.orders import Wait

answers(HighEnergyTurn)(lambda decision, world: Wait())
