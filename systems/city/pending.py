"""An order sets attacks and moves going, and they wait here until they are settled."""

from dataclasses import dataclass, field
from typing import Literal

from matinee.boards.squares import Area, Square
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World

Mode = Literal["walk", "charge", "rout"]


@dataclass(frozen=True, slots=True)
class PendingAttack:
    unit: int
    slot: int
    target: int
    occasion: str = "attack"  # This may also be charge, opportunity, or the ability that has earned the attack.


@dataclass(slots=True)
class PendingMove:
    """This is a move that has begun, and that other things may interrupt."""

    unit: int
    path: tuple[Square, ...]
    costs: list[int]
    mode: Mode = "walk"
    step: int = 0
    attack: PendingAttack | None = None  # This attack ends a charge.
    # These enemies have no attack of opportunity at the step that it is leaving.
    waived: list[int] = field(default_factory=list)
    routed_by: int | None = None
    trodden: Area = 0
    passing: int = 0  # It is leaving this later step, on which it cannot stop.
    last_alone: tuple[Square, ...] = ()  # It goes back to these squares after an attack at that later step.

    @property
    def arrived(self) -> bool:
        return self.step == len(self.path) - 1


@saved_as("agenda")
@dataclass(slots=True)
class PendingActions:
    """This is what an order has set going and is not yet settled."""

    attack: PendingAttack | None = None
    hit: PendingAttack | None = None  # This attack's damage is being dealt.
    moves: list[PendingMove] = field(default_factory=list)  # The last has interrupted those before it.


def move_under_way(world: World) -> PendingMove | None:
    moves = world.resource(PendingActions).moves
    return moves[-1] if moves else None
