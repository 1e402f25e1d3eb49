"""The flow of impulses. It answers the rules' many small questions from the captain's standing orders."""

from collections.abc import Callable
from typing import Any

from ....ecs.orders import Decision, UnitDecision
from ....ecs.space.components import Helm, Position, Starship
from ....ecs.space.orders import Face, Fire, Launch, Wait
from ....systems.space.batteries import ReserveReinforcement
from ....systems.space.direct_fire import Firing, can_fire
from ....systems.space.drones import DroneLaunch
from ....systems.space.emergency_deceleration import Deceleration
from ....systems.space.energy import Allocation
from ....systems.space.high_energy_turn import Snap
from ....systems.space.movement import Steering
from ....systems.space.probes import ProbeLaunch
from ....systems.space.set_up import StartingHeading
from ....systems.space.tactical_maneuvers import Tactical
from ..game import Game
from .course import Course
from .lookout import Call, lookout
from .station import Station

QUESTIONS = (StartingHeading, Allocation, ReserveReinforcement)  # which only the captain can answer
AFTER_MOVEMENT = (DroneLaunch, ProbeLaunch, Deceleration, Firing)


class Conn:
    """It stops once an impulse, when all have moved and before any launch or fire, so what is shown can be shot at."""

    def __init__(self, game: Game, say: Callable[[str], None]) -> None:
        self.game, self.say = game, say
        self.paused, self.calls_wanted = False, True
        self.call: Call | None = None
        self._stations: dict[int, Station] = {}
        self._stops: set[tuple[int, int]] = set()
        spawned = (event["unit"] for event in game.events if event["type"] == "spawn" and event["side"] in game.humans)
        self._ship: int = next(iter(self.ships), 0) or next(spawned)

    @property
    def ships(self) -> list[int]:
        world = self.game.world
        own = [unit for unit, _ in world.query(Helm, Position) if world.side_of(unit) in self.game.humans]
        return sorted(own, key=lambda unit: not world.has(unit, Starship))

    @property
    def ship(self) -> int:
        """The one whose bridge this is. If the last is lost, the camera stays with the wreck."""
        if not self.game.world.exists(self._ship):
            self._ship = next(iter(self.ships), self._ship)
        return self._ship

    @property
    def station(self) -> Station:
        return self.station_of(self.ship)

    @property
    def question(self) -> UnitDecision[Any] | None:
        decision = self.game.decision
        return decision if self.game.yours and isinstance(decision, QUESTIONS) else None

    @property
    def flowing(self) -> bool:
        return not (self.paused or self.call or self.question or self.game.over)

    def station_of(self, unit: int) -> Station:
        if unit not in self._stations:
            self._stations[unit] = Station(Course())
        return self._stations[unit]

    def next_ship(self) -> None:
        ships = self.ships
        self._ship = ships[(ships.index(self.ship) + 1) % len(ships)]

    def forget(self) -> None:
        helmsmen = {unit: station.course.helmsman for unit, station in self._stations.items()}
        self._stations = {unit: Station(Course(helmsman=steers)) for unit, steers in helmsmen.items()}
        self.call, self.paused = None, not self.game.autopilot
        self._stops.clear()

    def answer(self, order: object) -> None:
        """The captain's answer to the question."""
        if isinstance(self.question, Allocation):
            self.station.called.clear()
            self.station.stand_down()
            self.station.het = self.station.brake = None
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
        if question := self.question:
            self._ship = question.unit
            return True
        if not isinstance(decision, UnitDecision):
            return True
        last_word = isinstance(decision, Tactical) and not can_fire(world, decision.unit)
        stop = world.clock.tick, decision.unit
        if not (isinstance(decision, AFTER_MOVEMENT) or last_word) or stop in self._stops:
            return False
        self._stops = {stop} | {other for other in self._stops if other[0] == stop[0]}
        station = self.station_of(decision.unit)
        station.course.think(world, decision.unit)
        if self.game.yours and self.calls_wanted and not station.loaded:
            self.call = lookout(world, decision.unit, station)
            self._ship = decision.unit if self.call else self._ship
        return True

    def _run_to_a_stop(self) -> None:
        turn = self.game.world.clock.turn
        while not self.arrive() and self.game.world.clock.turn == turn:
            self._answer_one()

    def _answer_one(self) -> None:
        game, decision = self.game, self.game.decision
        if not (game.yours and isinstance(decision, UnitDecision)):
            game.let_bot_answer()
            return
        station, idle = self.station_of(decision.unit), decision.default(game.world)
        by_hand = not (isinstance(decision, Steering) and station.course.helmsman)
        order = self._ordered(decision, station) or idle
        if refusal := decision.refusal(game.world, order):
            self.say(refusal)
            order = idle
        game.give(order, automatic=order == idle or not by_hand)

    def _ordered(self, decision: Decision[Any], station: Station) -> object:
        """Takes the order that waits for this decision, if there is one."""
        order: object = None
        match decision:
            case Steering(unit=unit):
                order = station.course.take(self.game.world, unit)
            case Tactical() if station.course.queue:
                order = station.course.queue.pop(0)
            case Snap() if station.het is not None:
                order, station.het = Face(station.het), None
            case DroneLaunch() if station.drone is not None:
                order, station.drone = Launch(station.drone), None
            case ProbeLaunch() if station.probe is not None:
                order, station.probe = Launch(station.probe), None
            case Deceleration():
                order, station.brake = station.brake or Wait(), None
            case Firing():
                order, station.volley = Fire(tuple(station.volley.values())), {}
        return order
