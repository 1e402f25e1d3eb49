"""The flow of impulses. It answers the rules' many small questions from the captain's standing orders."""

from collections.abc import Callable
from typing import Any

from ....ecs.orders import UnitDecision
from ....ecs.space.orders import Face, Fire, Recover, Steer, Throttle
from ....systems.space.batteries import ReserveReinforcement
from ....systems.space.direct_fire import Firing, can_fire
from ....systems.space.emergency_deceleration import Deceleration
from ....systems.space.energy import Allocation
from ....systems.space.high_energy_turn import HighEnergyTurn
from ....systems.space.movement import Steering
from ....systems.space.set_up import StartingHeading
from ....systems.space.shuttles import CraftLaunch, CraftSpeed, Recovery, top_speed
from ....systems.space.tactical_maneuvers import TacticalManeuver
from ....systems.space.weapons import enemies
from ....systems.transport import passengers
from ..game import Game
from .course import Course, homeward
from .errands import SEQUENCE, topic_of
from .gear import GEAR_FOR
from .lookout import Call, lookout
from .squadron import Squadron
from .station import Station

QUESTIONS = (StartingHeading, Allocation, ReserveReinforcement)  # which only the captain can answer


class Conn:
    """It stops once an impulse, when all have moved and before any launch or fire, so what is shown can be shot at."""

    def __init__(self, game: Game, say: Callable[[str], None]) -> None:
        self.game, self.say, self.squadron = game, say, Squadron(game)
        self.paused, self.calls_wanted = False, True
        self.call: Call | None = None
        self._stations: dict[int, Station] = {}
        self._stop: tuple[int, set[int]] = 0, set()  # its tick, and the enemies that were there to be seen
        self._turn = game.world.clock.turn
        spawned = (event["unit"] for event in game.events if event["type"] == "spawn" and event["side"] in game.humans)
        self._ship: int = next(iter(self.squadron.commanded or self.ships), 0) or next(spawned)

    @property
    def ships(self) -> list[int]:
        return self.squadron.ships

    @property
    def ship(self) -> int:
        """The one whose bridge this is. If the last is lost, the camera stays with the wreck."""
        if self._ship not in (ships := self.ships) and ships:
            bereft = self.squadron.commands(self._ship) and not self.game.world.exists(self._ship)
            self._ship = (self.squadron.commanded or ships)[0]
            if bereft:
                self.squadron.assign(self._ship, to_the_captain=True)
        return self._ship

    @property
    def station(self) -> Station:
        return self.station_of(self.ship)

    @property
    def question(self) -> UnitDecision[Any] | None:
        decision = self.game.decision
        if self.game.yours and isinstance(decision, QUESTIONS) and self.squadron.commands(decision.unit):
            return decision
        return None

    @property
    def flowing(self) -> bool:
        return not (self.paused or self.call or self.question or self.game.over)

    @property
    def loaded(self) -> list[int]:
        """Those with orders that wait for the captain's word."""
        return [unit for unit in self.squadron.commanded if self.station_of(unit).loaded]

    def station_of(self, unit: int) -> Station:
        if unit not in self._stations:
            self._stations[unit] = Station(Course())
        return self._stations[unit]

    def visit(self, unit: int) -> None:
        self._ship = unit

    def next_ship(self) -> None:
        ships = self.ships
        self._ship = ships[(ships.index(self.ship) + 1) % len(ships)]

    def assign(self, unit: int, *, to_the_captain: bool) -> None:
        self.squadron.assign(unit, to_the_captain=to_the_captain)
        if not to_the_captain:
            self._stations.pop(unit, None)
            self.call = self.call if self.loaded else None

    def stand_down(self) -> None:
        for station in self._stations.values():
            station.stand_down()
        self.call = None

    def forget(self) -> None:
        helmsmen = {unit: station.course.helmsman for unit, station in self._stations.items()}
        self._stations = {unit: Station(Course(helmsman=steers)) for unit, steers in helmsmen.items()}
        self.call, self.paused, self._stop = None, not self.game.autopilot, (0, set())

    def answer(self, order: object) -> None:
        """The captain's answer to the question."""
        self.game.give(order)
        self._run_to_a_stop()

    def go_on(self) -> None:
        """Carry out what has been ordered, and play to the next stop."""
        self.call = None
        if not (self.game.over or self.question):
            self._answer_one()
            self._run_to_a_stop()

    def arrive(self) -> bool:
        """Whether this is a place to stop that has only now been reached."""
        decision, world = self.game.decision, self.game.world
        if world.clock.turn != self._turn:
            self._turn = world.clock.turn
            for station in self._stations.values():
                station.new_turn()
        if question := self.question:
            self._ship = question.unit
            return True
        if not isinstance(decision, UnitDecision) or not self.ships:
            return True
        last_word = isinstance(decision, TacticalManeuver) and not any(can_fire(world, unit) for unit in self.ships)
        if not (isinstance(decision, SEQUENCE) or last_word):
            return False
        # The tractors are asked before the monster breathes, so a new torpedo is worth a second stop.
        foes = set(enemies(world, self.ship))
        if self._stop[0] == world.clock.tick and foes <= self._stop[1]:
            return False
        self._stop = world.clock.tick, foes
        if not self.game.autopilot:
            self._look_out()
        return True

    def _look_out(self) -> None:
        """One call serves the whole squadron."""
        world, calls = self.game.world, dict[int, Call]()
        for unit in self.squadron.commanded:
            station = self.station_of(unit)
            station.course.think(world, unit)
            if refusal := station.weed(world, unit):
                self.say(refusal)
            if self.calls_wanted and not station.loaded and (call := lookout(world, unit, station)):
                calls[unit] = call
        if calls:
            self._ship = self.ship if self.ship in calls else next(iter(calls))
            self.call = calls[self._ship]

    def _run_to_a_stop(self) -> None:
        turn = self.game.world.clock.turn
        while not self.arrive() and self.game.world.clock.turn == turn:
            self._answer_one()

    def _answer_one(self) -> None:
        game, decision = self.game, self.game.decision
        if not (game.yours and isinstance(decision, UnitDecision)):
            game.let_bot_answer()
            return
        order = self._ordered(decision) if self.squadron.commands(decision.unit) else None
        if order and (refusal := decision.refusal(game.world, order)):
            self.say(refusal)
            order = None
        idle = decision.default(game.world)
        game.give(order or self._unbidden(decision) or idle, automatic=order in (None, idle))

    def _ordered(self, decision: UnitDecision[Any]) -> object:
        """Takes the order that waits for this decision, if there is one."""
        station, order = self.station_of(decision.unit), None
        for errand in station.waiting_for(type(decision))[:1]:
            station.errands.remove(errand)
            station.called.pop((errand.topic, 0), None)  # a captain who agreed will want to hear of the next
            if errand.advised and (gear := GEAR_FOR.get(errand.asked)) and gear.routine:
                station.agreed.add(errand.topic)
            return errand.order
        match decision:
            case Steering(unit=unit) if not station.course.helmsman:
                return station.course.take(self.game.world, unit)
            case TacticalManeuver() if station.course.queue:
                return station.course.queue.pop(0)
            case HighEnergyTurn() if station.het is not None:
                heading, station.het = station.het, None
                return Face(heading)
            case Deceleration():
                order, station.brake = station.brake, None
            case Firing():
                shots, station.volley = tuple(station.volley.values()), {}
                return Fire(shots)
        return order

    def _unbidden(self, decision: UnitDecision[Any]) -> object:
        """What is done with no word from the captain: a standing order, or what is left to the veteran."""
        station = self.station_of(decision.unit)
        if isinstance(decision, Steering):
            station.course.leaning = Steer.STRAIGHT
        if order := self._standing(decision):
            return order
        helmsmans = station.course.helmsman and isinstance(decision, Steering | TacticalManeuver | HighEnergyTurn)
        if helmsmans or isinstance(decision, CraftSpeed) or not self.squadron.commands(decision.unit):
            return self.game.advice()
        if station.agreed and topic_of(type(decision), order := self.game.advice()) in station.agreed:
            return order
        return None

    def _standing(self, decision: UnitDecision[Any]) -> object:
        world, unit, station = self.game.world, decision.unit, self.station_of(decision.unit)
        home = next((ship for ship in self.ships if unit in self.station_of(ship).recalled), None)
        match decision:
            case Steering() if home:
                return homeward(world, unit, home)
            case CraftSpeed() if home or station.throttle is not None:
                fastest = top_speed(world, unit)
                return Throttle(fastest if home or station.throttle is None else min(station.throttle, fastest))
            case Recovery():
                for craft in sorted(station.recalled):
                    if not decision.refusal(world, Recover(craft)):
                        station.recalled.remove(craft)
                        return Recover(craft)
            case CraftLaunch():
                station.launching = [order for order in station.launching if order.craft in passengers(world, unit)]
                return next((order for order in station.launching if not decision.refusal(world, order)), None)
        return None
