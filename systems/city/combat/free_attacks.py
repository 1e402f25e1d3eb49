"""A free attack is one that a rule grants outside a unit's own actions."""

from typing import ClassVar

from matinee.ecs.decisions import UnitDecision
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.pending import PendingAttack


class FreeAttack(UnitDecision[Attack | Hold]):
    """A unit chooses one attack, or lets the chance go by. Play shows the odds of each."""

    answered_by = (Attack, Hold)
    occasion: ClassVar[str]  # Modifiers and the log know the attack by this word.

    def pending(self, order: Attack) -> PendingAttack:
        return PendingAttack(self.unit, order.slot, order.target, self.occasion)
