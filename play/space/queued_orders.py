"""An order for the equipment is queued until the rules make their offer, later in the impulse."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

from matinee.ecs.dice import Dice
from matinee.ecs.schedule import Schedule, schedule_of
from matinee.ecs.world import World
from matinee.play.option_list import names_in
from matinee.systems.space.offers import Offer, can_act
from matinee.systems.space.phases import SpacePhase
from matinee.systems.space.schedule import SEQUENCE

from .words import mid_sentence


def after_the_moves() -> tuple[type, ...]:
    """List the kinds of decision that an impulse asks once everything has moved, in the schedule's order."""
    return _after_the_moves(schedule_of(SEQUENCE))


@lru_cache(maxsize=1)
def _after_the_moves(schedule: Schedule) -> tuple[type, ...]:
    phases = list(schedule.systems)
    phases = phases[phases.index(SpacePhase.BEAMS) : phases.index(SpacePhase.END_OF_IMPULSE) + 1]
    asked = {system.asks for phase in phases for system in schedule.systems[phase]}
    return tuple(kind for kind in schedule.decisions() if kind in asked)


def place_in_impulse(kind: type) -> int:
    """A kind that the schedule does not list after the moves, such as a house rule's, comes last."""
    kinds = after_the_moves()
    return kinds.index(kind) if kind in kinds else len(kinds)


def is_equipment(kind: type) -> bool:
    """Tell whether a kind of decision is always in the equipment menu of a ship that is fitted with it."""
    return issubclass(kind, Offer) and bool(kind.equipment) and kind in after_the_moves()


def is_available(world: World, offer: Offer[Any]) -> bool:
    return world.has(offer.unit, offer.fitted_with) and can_act(world, offer.unit) and offer.is_open(world)


def refusal_of(world: World, offer: Offer[Any], order: object) -> str | None:
    """Say why an order cannot be queued, which may be that the offer would not be made."""
    if isinstance(target := getattr(order, "target", None), int) and not world.exists(target):
        return "Its target is gone."
    if not can_act(world, offer.unit):
        return "It takes no orders in stasis, or while it is routing."
    return offer.unready(world) or offer.objection(world, order)


class QueuedOrder(NamedTuple):
    offer: Offer[Any]
    order: Any
    words: str
    advised: bool = False  # The veteran chose it.

    @classmethod
    def of(cls, world: World, offer: Offer[Any], order: Any, *, advised: bool = False) -> Self:
        return cls(offer, order, offer.describe(world, order, names_in(world)), advised)

    @property
    def topic(self) -> str:
        return topic_of(type(self.offer), self.order)


def order_phrases(orders: Iterable[QueuedOrder]) -> list[str]:
    """Put orders into words for the middle of a sentence. One that is repeated is told once, with its count."""
    counts = Counter(mid_sentence(queued.words) for queued in orders)
    return [words if count == 1 else f"{words} ({count} times)" for words, count in counts.items()]


def topic_of(asked: type, order: object) -> str:
    return f"{asked.__name__} {type(order).__name__}"


def trial_copy(world: World) -> World:
    """Copy the world with other dice, so that trying an order tells nothing of the rolls to come."""
    twin = world.clone()
    twin.dice = Dice(0)
    return twin


class Trial(NamedTuple):
    world: World  # This is the world as the orders would leave it.
    refused: list[QueuedOrder]
    reasons: list[str]


def tried_out(world: World, orders: Iterable[QueuedOrder]) -> Trial:
    trial, refused, reasons = world, [], []
    for queued in sorted(orders, key=lambda queued: place_in_impulse(type(queued.offer))):
        if reason := refusal_of(trial, queued.offer, queued.order):
            refused.append(queued)
            reasons.append(reason)
        else:
            trial = trial_copy(world) if trial is world else trial
            queued.offer.carry_out(trial, queued.order)
    return Trial(trial, refused, reasons)


def world_for(world: World, orders: Sequence[QueuedOrder], offer: Offer[Any]) -> World:
    """Show the world as it will be when one more order for this offer is carried out, as far as that is certain."""
    earlier = (each for each in orders if place_in_impulse(type(each.offer)) <= place_in_impulse(type(offer)))
    return tried_out(world, (each for each in earlier if not each.offer.decided_by_dice)).world
