"""This works out all that the veteran would order between this impulse's moves and the next one's."""

from typing import Any, NamedTuple

from matinee.bots.space.veteran import SpaceAdviser
from matinee.ecs.decisions import UnitDecision
from matinee.ecs.world import World
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Wait
from matinee.systems.space.weapons.direct_fire import Firing, can_fire
from matinee.systems.space.weapons.mounts import Shot

from .queued_orders import QueuedOrder, after_the_moves, is_available, place_in_impulse, trial_copy

MOST_REPEATS = 100  # A house rule's offer may never close, and the window must not hang on it.


class Advice(NamedTuple):
    queued_orders: list[QueuedOrder]
    shots: tuple[Shot, ...]


def veterans_choice(asked: type[UnitDecision[Any]], world: World, unit: int) -> Any:
    return SpaceAdviser().choose(asked(world.side_of(unit), unit), world)


def veterans_orders(world: World, unit: int, offers: list[Offer[Any]]) -> Advice:
    """Choose each order in the world that the earlier ones would leave."""
    trial, orders, shots = world, list[QueuedOrder](), tuple[Shot, ...]()
    now = type(world.decisions[0])
    first = place_in_impulse(now) if now in after_the_moves() else 0
    to_come = [each for each in (*offers, Firing(world.side_of(unit), unit)) if place_in_impulse(type(each)) >= first]
    for asked in sorted(to_come, key=lambda each: place_in_impulse(type(each))):
        if not isinstance(asked, Offer):
            shots = veterans_choice(Firing, trial, unit).shots if can_fire(trial, unit) else ()
            continue
        for _ in range(MOST_REPEATS):
            if not is_available(trial, asked) or (order := SpaceAdviser().choose(asked, trial)) == Wait():
                break
            orders.append(QueuedOrder.of(trial, asked, order, advised=True))
            trial = trial_copy(world) if trial is world else trial
            asked.carry_out(trial, order)
    return Advice(orders, shots)
