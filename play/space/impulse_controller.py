"""The controller lets impulses flow, and answers the rules' many small decisions from the player's pending orders."""

from collections.abc import Callable
from typing import Any

from matinee.ecs.decisions import Decision, UnitDecision
from matinee.play.game import Game
from matinee.play.option_list import unit_of
from matinee.systems.components import Expendable
from matinee.systems.space.craft.shuttles import CraftLaunch, CraftSpeed, Recover, Recovery, Throttle, top_speed
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.batteries import ReserveReinforcement
from matinee.systems.space.movement.emergency_deceleration import Deceleration
from matinee.systems.space.movement.high_energy_turn import HighEnergyTurn
from matinee.systems.space.movement.steering import Steering
from matinee.systems.space.movement.tactical_maneuvers import TacticalManeuver
from matinee.systems.space.offers import Offer
from matinee.systems.space.orders import Face, Steer, Wait
from matinee.systems.space.set_up import StartingHeading
from matinee.systems.space.weapons.direct_fire import Fire, Firing, can_fire
from matinee.systems.space.weapons.mounts import enemies
from matinee.systems.spawning import spawns_in
from matinee.systems.transport import passengers

from .alerts import Alert, next_alert
from .chances import Chance, chance_for
from .course import Course, steer_home
from .pending_orders import PendingOrders
from .presets import PRESETS
from .queued_orders import after_the_moves, is_equipment, topic_of
from .squadron import Squadron
from .standing_orders import from_save, preset_from_save, to_save

# The helm and the weapons panel hold the answers to these, so the game need not stop to ask them.
FROM_THE_PANELS = (Steering, TacticalManeuver, HighEnergyTurn, Deceleration, Firing, CraftSpeed)
# In flight the crew answers these, unless the game is paused.
LEFT_TO_THE_CREW = (StartingHeading, Allocation, ReserveReinforcement)
FIRST_CUE = 4  # A flight has no cue for the equipment before this impulse, so that steering comes first.


class ImpulseController:
    """Play stops once an impulse, after all moves and before any launch or fire, so what is shown can be shot at."""

    def __init__(self, game: Game, say: Callable[[str], None]) -> None:
        self.game, self.say, self.squadron = game, say, Squadron(game)
        self.paused, self.alerts_on = False, True
        self.alert: Alert | None = None
        self.flying = False  # If true, a chance is offered where an alert would stop the game.
        self.chance: Chance | None = None
        # In flight, each turn begins with the preset that has this place in the list.
        self.standing_plan = preset_from_save(game.standing_orders())
        self.wants_form = False  # If true, the next turn begins with the energy form instead.
        self.is_thinking = False  # Play is between two stops, and waits for a bot.
        self._pending = from_save(game.standing_orders())
        game.standing_orders = lambda: to_save(self._pending | {self.ship: self.pending}, self.standing_plan)
        self._stop: tuple[int, set[int]] = 0, set()  # This holds the last stop's tick, and the enemies seen there.
        self._turn = game.world.clock.turn
        spawned = (unit for unit, spawn in spawns_in(game.events).items() if spawn["side"] in game.humans)
        self._ship: int = next(iter(self.squadron.commanded or self.ships), 0) or next(spawned)

    @property
    def ships(self) -> list[int]:
        return self.squadron.ships

    @property
    def ship(self) -> int:
        """This is the ship whose panels are shown. If the last is lost, the camera stays with the wreck."""
        if self._ship not in (ships := self.ships) and ships:
            was_lost = self.squadron.commands(self._ship) and not self.game.world.exists(self._ship)
            self._ship = (self.squadron.commanded or ships)[0]
            if was_lost:
                self.squadron.assign(self._ship, to_the_captain=True)
        return self._ship

    @property
    def is_alone(self) -> bool:
        """No enemy is in play, though more are due. The player only steers, and the crew does the rest."""
        world = self.game.world
        if self.game.over or not self.ships:
            return False
        return all(world.has(enemy, Expendable) for enemy in enemies(world, self.ship))

    @property
    def pending(self) -> PendingOrders:
        return self.pending_for(self.ship)

    @property
    def question(self) -> Decision[Any] | None:
        """This is the decision that waits for the player, unless a panel, the menu or the veteran answers it."""
        decision = self.game.decision
        if decision is None or not self.game.yours or self._needs_no_question(decision):
            return None
        unit = unit_of(decision)
        return None if unit in self.ships and unit not in self.squadron.commanded else decision

    def _needs_no_question(self, decision: Decision[Any]) -> bool:
        if isinstance(decision, FROM_THE_PANELS) or is_equipment(type(decision)):
            return True
        if isinstance(decision, LEFT_TO_THE_CREW) and self.is_alone:
            return True
        if isinstance(decision, LEFT_TO_THE_CREW):
            return self.flying and not self.paused and not (self.wants_form and isinstance(decision, Allocation))
        return isinstance(decision, Offer) and self.pending_for(decision.unit).has_let_go(self.game.world, decision)

    @property
    def flowing(self) -> bool:
        return not (self.paused or self.alert or self.question or self.game.over)

    @property
    def loaded(self) -> list[int]:
        """List the ships whose orders wait for the player to confirm them."""
        return [unit for unit in self.squadron.commanded if self.pending_for(unit).loaded]

    def pending_for(self, unit: int) -> PendingOrders:
        if unit not in self._pending:
            self._pending[unit] = PendingOrders(Course())
        return self._pending[unit]

    def visit(self, unit: int) -> None:
        self._ship = unit

    def next_ship(self) -> None:
        ships = self.ships
        self._ship = ships[(ships.index(self.ship) + 1) % len(ships)]

    def assign(self, unit: int, *, to_the_captain: bool) -> None:
        self.squadron.assign(unit, to_the_captain=to_the_captain)
        if not to_the_captain:
            self._pending.pop(unit, None)
            self.alert = self.alert if self.loaded else None

    def cancel(self) -> None:
        for pending in self._pending.values():
            pending.cancel()
        self.alert = None

    def forget(self) -> None:
        helmsmen = {unit: pending.course.helmsman for unit, pending in self._pending.items()}
        self._pending = {unit: PendingOrders(Course(helmsman=steers)) for unit, steers in helmsmen.items()}
        self.alert, self.paused, self._stop = None, not self.game.autopilot, (0, set())
        self.chance, self.is_thinking = None, False

    def answer(self, order: object) -> None:
        """Give the player's answer to the question. An offer that is let go by joins the ship's equipment menu."""
        offer, world = self.question, self.game.world
        if isinstance(offer, Offer) and order == Wait() and offer.unit in self.ships:
            pending = self.pending_for(offer.unit)
            pending.let_go_by(world, offer)
            pending.alerted |= {(topic_of(type(offer), choice), 0): 1 for choice in offer.choices(world)}
        self.game.give(order)
        self.wants_form &= not isinstance(offer, Allocation) or isinstance(self.game.decision, Allocation)
        self.run_to_a_stop()

    def go_on(self) -> None:
        """Carry out what has been ordered, and play to the next stop."""
        self.alert = self.chance = None
        if not (self.game.over or self.question):
            self._answer_one()
            if not self.is_thinking:
                self.run_to_a_stop()

    def arrive(self) -> bool:
        """Tell whether play has just reached a place to stop, and raise any alert there."""
        decision, world = self.game.decision, self.game.world
        if world.clock.turn != self._turn:
            self._turn = world.clock.turn
            for pending in self._pending.values():
                pending.new_turn()
        if question := self.question:
            self._ship = next((ship for ship in self.ships if ship == unit_of(question)), self._ship)
            return True
        if decision is None or not self.ships:
            return True
        last_word = isinstance(decision, TacticalManeuver) and not any(can_fire(world, unit) for unit in self.ships)
        if not (type(decision) in after_the_moves() or last_word):
            return False
        # The tractors are asked before the monster breathes, so a new torpedo is worth a second stop.
        foes = set(enemies(world, self.ship))
        if self._stop[0] == world.clock.tick and foes <= self._stop[1]:
            return False
        self._stop = world.clock.tick, foes
        if not (self.game.autopilot or self.is_alone):
            self._check_for_alerts()
        return True

    def _check_for_alerts(self) -> None:
        """One alert serves the whole squadron."""
        world, alerts = self.game.world, dict[int, Alert]()
        for unit in self.squadron.commanded:
            pending = self.pending_for(unit)
            pending.course.think(world, unit)
            if refusal := pending.drop_refused(world, unit):
                self.say(refusal)
            if self.alerts_on and not (self.flying or pending.loaded) and (alert := next_alert(world, unit, pending)):
                alerts[unit] = alert
        if self.flying and self.alerts_on:
            ships = {unit: self.pending_for(unit) for unit in self.squadron.commanded}
            self.chance = chance_for(world, ships, self.ship, with_equipment=world.clock.tick >= FIRST_CUE)
        if alerts:
            self._ship = self.ship if self.ship in alerts else next(iter(alerts))
            self.alert = alerts[self._ship]

    def run_to_a_stop(self) -> None:
        """This breaks off while a bot thinks. Call it again in each frame until `is_thinking` is false."""
        turn, self.is_thinking = self.game.world.clock.turn, False
        while not (self.is_thinking or self.arrive()) and self.game.world.clock.turn == turn:
            self._answer_one()

    def _answer_one(self) -> None:
        game, decision = self.game, self.game.decision
        if not game.yours:
            self.is_thinking = not game.think()
            return
        if not (isinstance(decision, UnitDecision) and self._needs_no_question(decision)):
            game.give(game.advice(), automatic=True)  # It is about a ship that is left to the veteran.
            return
        if isinstance(decision, Offer) and not is_equipment(type(decision)):
            self.pending_for(decision.unit).let_go_by(game.world, decision)
        order = self._ordered(decision) if self.squadron.commands(decision.unit) else None
        if order is not None and (refusal := decision.refusal(game.world, order)):
            self.say(refusal)
            order = None
        idle = decision.default(game.world)
        automatic = order in (None, idle)
        if order is None:
            order = self._without_an_order(decision)
        game.give(idle if order is None else order, automatic=automatic)

    def _ordered(self, decision: UnitDecision[Any]) -> object:
        """Take the order that waits for this decision, if there is one."""
        pending, order = self.pending_for(decision.unit), None
        for queued in [queued for queued in pending.queued_orders if queued.offer == decision][:1]:
            pending.queued_orders.remove(queued)
            pending.alerted.pop((queued.topic, 0), None)  # A player who agreed will want the next alert too.
            if queued.advised and queued.offer.routine:
                pending.agreed.add(queued.topic)
            return queued.order
        match decision:
            case Steering(unit=unit) if not pending.course.helmsman:
                return pending.course.take(self.game.world, unit)
            case TacticalManeuver():
                return pending.course.queue.pop(0) if pending.course.queue else pending.course.held
            case HighEnergyTurn() if pending.het is not None:
                heading, pending.het = pending.het, None
                return Face(heading)
            case Deceleration():
                order, pending.brake = pending.brake, None
            case Firing():
                shots, pending.volley = tuple(pending.volley.values()), {}
                return Fire(shots)
        return order

    def _without_an_order(self, decision: UnitDecision[Any]) -> object:
        """With no order from the player, follow a standing order, or the veteran in what is left to it."""
        pending = self.pending_for(decision.unit)
        if isinstance(decision, Steering):
            pending.course.helmsmans_move = Steer.STRAIGHT
        if (order := self._standing(decision)) is not None:
            return order
        helmsmans = pending.course.helmsman and isinstance(decision, Steering | TacticalManeuver | HighEnergyTurn)
        if helmsmans or isinstance(decision, CraftSpeed) or not self.squadron.commands(decision.unit):
            return self.game.advice()
        if pending.agreed and topic_of(type(decision), order := self.game.advice()) in pending.agreed:
            return order
        return None

    def _standing(self, decision: UnitDecision[Any]) -> object:
        world, unit, pending = self.game.world, decision.unit, self.pending_for(decision.unit)
        home = next((ship for ship in self.ships if unit in self.pending_for(ship).recalled), None)
        match decision:
            case Allocation() if not self.is_alone:
                plan = PRESETS[self.standing_plan].plan(world, unit)
                return self.game.advice() if decision.refusal(world, plan) else plan
            case Allocation() | StartingHeading() | ReserveReinforcement():
                return self.game.advice()
            case Steering() if home:
                return steer_home(world, unit, home)
            case CraftSpeed() if home or pending.throttle is not None:
                fastest = top_speed(world, unit)
                return Throttle(fastest if home or pending.throttle is None else min(pending.throttle, fastest))
            case Recovery():
                for craft in sorted(pending.recalled):
                    if not decision.refusal(world, Recover(craft)):
                        pending.recalled.remove(craft)
                        return Recover(craft)
            case CraftLaunch():
                pending.launching = [order for order in pending.launching if order.craft in passengers(world, unit)]
                return next((order for order in pending.launching if not decision.refusal(world, order)), None)
        return None
