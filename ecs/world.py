"""The world: all of a battle's state, and the only module that talks to esper."""

import weakref
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from operator import itemgetter
from typing import Any, ClassVar, Protocol, TypeVar, overload

import esper

from .components import Blow, Setting, Side
from .copying import copied
from .dice import Dice
from .events import Event
from .orders import Decision

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

_serials = count()


@dataclass(slots=True)
class Clock:
    turn: int = 0
    impulse: int | None = None  # None in a game without impulses
    tick: int = 0  # impulses, or else turns, since the start: what delays are counted in


class Board(Protocol):
    """What the rules that work in either game need to know about the map. It keeps no state."""

    def distance(self, world: "World", unit: int, other: int) -> int: ...

    def in_sight(self, world: "World", unit: int, other: int) -> bool: ...


class World:
    """esper keeps its worlds in module globals, so each change and each new query first makes this one current."""

    def __init__(self, setting: Setting, board: Board, clock: Clock, dice: Dice) -> None:
        self.setting, self.board, self.clock, self.dice = setting, board, clock, dice
        self.place = 0  # the next step of the schedule
        self.decisions: list[Decision[Any]] = []
        self.blows: list[Blow] = []
        self.events: list[Event] = []
        self.over = False
        self.recast = True  # a kind of component has come or gone since the schedule last looked
        self._resources: dict[type, Any] = {}
        self._last_unit = 0
        self._parts: dict[int, dict[type, Any]] = {}  # an index of esper's, so that reading one needs no switch
        self._counts: dict[type, int] = {}
        self._queries_of: dict[type, set[tuple[type, ...]]] = {}
        self._queries: dict[tuple[type, ...], list[Any]] = {}
        self._name = f"matinee-{next(_serials)}"
        self._enter()
        weakref.finalize(self, _forget, self._name)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _count(self, kinds: Iterable[type], by: int) -> None:
        counts = self._counts
        for kind in kinds:
            before = counts.get(kind, 0)
            counts[kind] = before + by
            if not (before and before + by):
                self.recast = True

    def _bearing_on(self, parts: dict[type, Any]) -> list[tuple[type, ...]]:
        """The remembered queries that find a unit with these components."""
        return list(filter(set(parts).issuperset, self._queries))

    def _forget_queries(self, kind: type) -> None:
        """Only those that this component bears on. esper forgets them all."""
        for kinds in self._queries_of.pop(kind, ()):
            self._queries.pop(kinds, None)

    # Units and their components. A query's list is replaced and never changed, since a system may be going through it.

    def create(self, *components: object) -> int:
        self._enter()
        unit = self._last_unit = esper.create_entity(*components)
        parts = self._parts[unit] = {type(component): component for component in components}
        self._count(parts, 1)
        for kinds in self._bearing_on(parts):
            self._queries[kinds] = [*self._queries[kinds], (unit, tuple(map(parts.get, kinds)))]
        return unit

    def delete(self, unit: int) -> None:
        self._enter()
        esper.delete_entity(unit, immediate=True)  # a deferred one would still turn up in queries
        parts = self._parts.pop(unit)
        self._count(parts, -1)
        for kinds in self._bearing_on(parts):
            self._queries[kinds] = [row for row in self._queries[kinds] if row[0] != unit]

    def add(self, unit: int, component: object) -> None:
        self._enter()
        esper.add_component(unit, component)
        kind, parts = type(component), self._parts[unit]
        self._count([kind], kind not in parts)
        parts[kind] = component
        self._forget_queries(kind)

    def discard(self, unit: int, kind: type) -> None:
        if self.has(unit, kind):
            self._enter()
            esper.remove_component(unit, kind)
            del self._parts[unit][kind]
            self._count([kind], -1)
            self._forget_queries(kind)

    def exists(self, unit: int) -> bool:
        return unit in self._parts

    def get(self, unit: int, kind: type[A]) -> A:
        return self._parts[unit][kind]  # type: ignore[no-any-return]

    def find(self, unit: int, kind: type[A]) -> A | None:
        """A component, if the unit is still there and has one."""
        try:
            return self._parts[unit].get(kind)
        except KeyError:
            return None

    def has(self, unit: int, kind: type) -> bool:
        try:
            return kind in self._parts[unit]
        except KeyError:
            return False

    def in_play(self, kinds: Iterable[type]) -> frozenset[type]:
        """Those of these components that some unit has."""
        return frozenset(filter(self._counts.get, kinds))

    @overload
    def query(self, a: type[A], /) -> list[tuple[int, tuple[A]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
    def query(self, *kinds: type) -> list[Any]:
        """The units that have all these components, by id: esper's own order depends on history."""
        found = self._queries.get(kinds)
        if found is None:
            found = self._queries[kinds] = self._ask_esper(kinds) if all(map(self._counts.get, kinds)) else []
            for kind in kinds:
                self._queries_of.setdefault(kind, set()).add(kinds)
        return found

    def _ask_esper(self, kinds: tuple[type, ...]) -> list[Any]:
        self._enter()
        return sorted(esper.get_components(*kinds), key=itemgetter(0))

    # What the rules ask of the battle as a whole

    def resource(self, kind: type[A]) -> A:
        """The battle's one object of a kind, made with its defaults if none was provided."""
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

    def ask(self, decision: Decision[Any]) -> None:
        """Stop for an order once the running system is done."""
        self.decisions.append(decision)

    def emit(self, event: str, /, **fields: Any) -> None:
        clock = self.clock
        if clock.impulse is None:
            self.events.append({"type": event, "turn": clock.turn, **fields})
        else:
            self.events.append({"type": event, "turn": clock.turn, "impulse": clock.impulse, **fields})

    def clone(self) -> "World":
        """A world that will go on exactly as this one would, and apart from it."""
        twin = World(self.setting, self.board, copied(self.clock), self.dice.clone())
        twin.place, twin.over = self.place, self.over
        twin.decisions, twin.events = list(self.decisions), list(self.events)
        twin.blows, twin._resources = copied(self.blows), copied(self._resources)
        twin.repopulate(None if unit is None else map(copied, unit) for unit in self.census())
        return twin

    def census(self) -> list[tuple[object, ...] | None]:
        """The components of every unit there has been, in the order of their ids: None for one that is gone."""
        units = range(1, self._last_unit + 1)
        return [tuple(self._parts[unit].values()) if unit in self._parts else None for unit in units]

    def repopulate(self, census: Iterable[Iterable[object] | None]) -> None:
        """Fill an empty world. Ids are handed out in order, so the dead take theirs too."""
        for components in census:
            if components is None:
                self.delete(self.create())
            else:
                self.create(*components)

    def resources(self) -> tuple[object, ...]:
        return tuple(self._resources.values())


class System(esper.Processor):
    """One rule. It keeps no state: it reads and writes the world, and emits events."""

    needs: ClassVar[type | None] = None  # a component; while no unit has it, the schedule passes this system by

    def __init__(self, world: World) -> None:
        self.world = world


def _forget(name: str) -> None:
    if esper.current_world == name:
        esper.switch_world("default")
    esper.delete_world(name)
