"""A save keeps who steers each ship, and the orders that stand until they are changed."""

from collections.abc import Mapping

from matinee.saves.saved_world import StandingOrders
from matinee.systems.space.orders import Scramble

from .course import Course
from .pending_orders import PendingOrders
from .presets import PRESETS


def to_save(pending: Mapping[int, PendingOrders], preset: int) -> dict[int, StandingOrders]:
    return {
        unit: StandingOrders(
            helmsman=orders.course.helmsman,
            throttle=orders.throttle,
            preset=PRESETS[preset].name,
            launching=[(order.craft, order.heading, order.speed) for order in orders.launching],
            recalled=sorted(orders.recalled),
        )
        for unit, orders in pending.items()
    }


def preset_from_save(saved: Mapping[int, StandingOrders]) -> int:
    names = {orders.preset for orders in saved.values()}
    return next((number for number, preset in enumerate(PRESETS) if preset.name in names), 0)


def from_save(saved: Mapping[int, StandingOrders]) -> dict[int, PendingOrders]:
    return {
        unit: PendingOrders(
            Course(helmsman=orders.helmsman),
            throttle=orders.throttle,
            launching=[Scramble(*order) for order in orders.launching],
            recalled=set(orders.recalled),
        )
        for unit, orders in saved.items()
    }
