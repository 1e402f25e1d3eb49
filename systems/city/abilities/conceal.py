"""Conceal: a hit on the unit may miss after all."""

from typing import Annotated

from matinee.ecs.events import D20Roll, UnitEvent, event
from matinee.ecs.traits import between, trait
from matinee.ecs.world import World
from matinee.systems.city.combat.modifiers import MISS_CHANCES, MissChance
from matinee.systems.city.pending import PendingAttack


@trait("conceal", game="city")
class Conceal:
    """A hit on it may miss after all."""

    hit_on: Annotated[int, *between(1, 20)] = 6  # A hit stands on this or more, on a second d20.
    card_text = "Conceal: a hit needs a second roll of {hit_on}"


@event(
    "conceal",
    game="city",
    told="{unit} rolls {roll} for concealment, {passed:so the attack misses after all/and the hit stands}.",
    rule="Concealment: a high d20 turns a hit into a miss",
)
class ConcealEvent(UnitEvent):
    """A figure that has just been hit rolls for concealment."""

    roll: D20Roll
    passed: bool  # true if the attack misses after all


@MISS_CHANCES.add("conceal")
def concealment(world: World, attack: PendingAttack) -> MissChance | None:
    def log(roll: int, missed: bool) -> None:
        world.emit("conceal", unit=attack.target, roll=roll, passed=missed)

    conceal = world.find(attack.target, Conceal)
    return MissChance(conceal.hit_on, log) if conceal else None
