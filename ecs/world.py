"""The world holds all of a battle's state."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from .blows import Blow
from .copying import copied
from .dice import Dice
from .events import Event
from .saved_names import saved_as
from .store import Store
from .traits import Card

A = TypeVar("A")
Location = tuple[int, int]  # This is a square or a hex, by its column and its row.


@saved_as("side")
@dataclass(frozen=True, slots=True)
class Side:
    name: str


@dataclass(frozen=True, slots=True)
class Setting:
    """The scenario fixes these for the whole battle."""

    sides: tuple[str, ...]
    turn_limit: int
    cards: dict[str, Card]


@dataclass(slots=True)
class Clock:
    turn: int = 0
    impulse: int | None = None  # This is None in a game without impulses.
    tick: int = 0  # Delays are counted in ticks, which are impulses in space and rounds in the city.


class Board(Protocol):
    """A board tells the rules that work in either game what they need to know about the map. It keeps no state."""

    def distance(self, world: "World", unit: int, other: int) -> int: ...

    def effective_range(self, world: "World", unit: int, other: int) -> int: ...

    def in_sight(self, world: "World", unit: int, other: int) -> bool: ...

    def location(self, world: "World", unit: int) -> tuple[Location, ...]:
        """List the squares or the hex that a unit is on. A craft in a bay is on none."""

    def entered(self, world: "World", unit: int) -> tuple[Location, ...]:
        """List those, and any that it has just passed through. A shuttle or a torpedo enters nothing."""

    def is_built_on(self, world: "World", at: Location) -> bool: ...


class World(Store):
    """The world adds to the units all else that a battle has: its clock, dice, resources and log."""

    def __init__(self, setting: Setting, board: Board, clock: Clock, dice: Dice) -> None:
        super().__init__()
        self.setting, self.board, self.clock, self.dice = setting, board, clock, dice
        self.schedule: Any = None  # The runner leaves its `Schedule` here, so that a clone can be played on.
        self.place = 0  # This is the next step of the schedule.
        self.decisions: list[Any] = []  # Each is a `Decision`, whose module imports this one.
        self.blows: list[Blow] = []
        self.events: list[Event] = []
        self.over = False
        self._resources: dict[type, Any] = {}

    def resource(self, kind: type[A]) -> A:
        """Give the battle's one object of a kind, made with its defaults if none was provided."""
        try:
            return self._resources[kind]  # type: ignore[no-any-return]
        except KeyError:
            self.provide(made := kind())
            return made

    def provide(self, resource: object) -> None:
        self._resources[type(resource)] = resource

    def side_of(self, unit: int) -> str:
        return self._parts[unit][Side].name  # type: ignore[no-any-return]

    def distance(self, unit: int, other: int) -> int:
        return self.board.distance(self, unit, other)

    def ask(self, decision: object) -> None:
        """Stop for an order once the running system is done."""
        self.decisions.append(decision)

    def emit(self, event: str, /, **fields: Any) -> None:
        clock = self.clock
        if clock.impulse is None:
            logged: Any = {"type": event, "turn": clock.turn, **fields}
        else:
            logged = {"type": event, "turn": clock.turn, "impulse": clock.impulse, **fields}
        logged["type"] = event  # A field called `type` must not turn the event into one of another type.
        self.events.append(logged)

    def clone(self, dice: Dice | None = None) -> "World":
        """Make a separate world that will go on exactly as this one would, unless it is given other dice."""
        twin = World(self.setting, self.board, copied(self.clock), dice or self.dice.clone())
        twin._copy_state(self)
        return twin

    def go_back_to(self, earlier: "World") -> None:
        """Become what an earlier clone is. Whoever holds this world, or its log, goes on holding the right one."""
        log = self.events
        self.clear()
        self.clock, self.dice = copied(earlier.clock), earlier.dice.clone()
        self._copy_state(earlier)
        log[:], self.events = self.events, log

    def _copy_state(self, other: "World") -> None:
        self.schedule, self.place, self.over = other.schedule, other.place, other.over
        self.decisions, self.events = list(other.decisions), list(other.events)
        self.blows, self._resources = copied(other.blows), copied(other._resources)
        self.restore(None if unit is None else map(copied, unit) for unit in other.snapshot())

    def resources(self) -> tuple[object, ...]:
        return tuple(self._resources.values())
