"""One ship's orders are kept here, from when the player gives them until the rules ask for them."""

from dataclasses import dataclass, field
from typing import Any

from matinee.ecs.world import World
from matinee.systems.space.movement.emergency_deceleration import Brake
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Scramble
from matinee.systems.space.weapons.direct_fire import shot_refusal
from matinee.systems.space.weapons.mounts import Shot, fire_control_refusal

from .course import Course
from .queued_orders import QueuedOrder, after_the_moves, is_equipment, tried_out


@dataclass
class PendingOrders:
    course: Course
    volley: dict[int, Shot] = field(default_factory=dict)  # The shots are kept by slot.
    queued_orders: list[QueuedOrder] = field(default_factory=list)
    het: int | None = None  # A high energy turn is ordered to this heading.
    brake: Brake | None = None
    throttle: int | None = None  # This is a craft's speed from the next turn. Without one, the veteran chooses.
    # These two are standing orders, which do not hold the game up.
    launching: list[Scramble] = field(default_factory=list)  # Each is launched as soon as a door is free.
    recalled: set[int] = field(default_factory=set)  # These craft fly back, and land when they can.
    # These topics have raised an alert this turn. Each has how good the chance was.
    alerted: dict[tuple[str, int], float] = field(default_factory=dict)
    declined: set[str] = field(default_factory=set)  # In flight, these topics get no more cues this turn.
    agreed: set[str] = field(default_factory=set)  # The veteran sees to these topics for the rest of the turn.
    # These offers name no equipment, and the player has let them go by. Each has the tick when it was last made.
    let_go: list[tuple[Offer[Any], int]] = field(default_factory=list)

    @property
    def loaded(self) -> bool:
        return bool(self.volley or self.queued_orders)

    def cancel(self) -> None:
        self.volley, self.queued_orders = {}, []

    def new_turn(self) -> None:
        """Drop the turn's orders, but for those whose offer is next made before the moves of the new turn."""
        self.volley = {}
        self.queued_orders = [queued for queued in self.queued_orders if not is_equipment(type(queued.offer))]
        self.alerted.clear()
        self.agreed.clear()
        self.declined.clear()
        self.het = self.brake = None

    def offers(self, world: World, unit: int) -> list[Offer[Any]]:
        """List the ship's equipment menu: what it is fitted with, and any other offer that keeps being made."""
        fitted = [kind(world.side_of(unit), unit) for kind in after_the_moves() if is_equipment(kind)]
        others = [offer for offer, _ in self.let_go if self.has_let_go(world, offer)]
        return [offer for offer in fitted if world.has(unit, offer.fitted_with)] + others

    def let_go_by(self, world: World, offer: Offer[Any]) -> None:
        others = [(other, tick) for other, tick in self.let_go if other != offer and self.has_let_go(world, other)]
        self.let_go = [*others, (offer, world.clock.tick)]

    def has_let_go(self, world: World, offer: Offer[Any]) -> bool:
        """Tell whether the player has let this offer go by, and it has been made on every impulse since."""
        return any(other == offer and world.clock.tick - tick <= 1 for other, tick in self.let_go)

    def add(self, world: World, *orders: QueuedOrder) -> str | None:
        """Queue all of the orders, or queue none and say why not."""
        refusal = next(iter(tried_out(world, [*self.queued_orders, *orders]).reasons), None)
        if not refusal:
            self.queued_orders += orders
        return refusal

    def waiting_for(self, asked: type) -> list[QueuedOrder]:
        return [queued for queued in self.queued_orders if type(queued.offer) is asked]

    def take_back(self, world: World, unit: int, *queued_orders: QueuedOrder) -> None:
        """Take back some orders, and any others that depended on them."""
        for queued in queued_orders:
            self.queued_orders.remove(queued)
        self.drop_refused(world, unit)

    def drop_refused(self, world: World, unit: int) -> str | None:
        """Drop the orders that can no longer be carried out, and say why."""
        _, refused, reasons = tried_out(world, self.queued_orders)
        for queued in self.queued_orders:
            if queued.offer not in self.offers(world, unit):
                refused.append(queued)
                reasons.append(f"{queued.words}: that is no longer offered.")
        self.queued_orders = [queued for queued in self.queued_orders if queued not in refused]
        for slot, shot in list(self.volley.items()):
            if reason := fire_control_refusal(world, unit) or shot_refusal(world, unit, shot):
                reasons.append(reason)
                del self.volley[slot]
        return next(iter(reasons), None)
