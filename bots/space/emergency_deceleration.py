"""The veteran never brakes, because its energy plan counts on the speed that it paid for."""

from matinee.bots.answers import answers
from matinee.systems.space.movement.emergency_deceleration import Deceleration
from matinee.systems.space.orders import Wait

answers(Deceleration)(lambda decision, world: Wait())
