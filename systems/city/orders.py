"""These orders answer more than one kind of decision in the city."""

from dataclasses import dataclass

from matinee.ecs.orders import Order


@dataclass(frozen=True, slots=True)
class Attack(Order):
    slot: int
    target: int


@dataclass(frozen=True, slots=True)
class Hold(Order):
    """End the turn, or let a free attack go by."""

    declines = True
