"""The store holds the units and their components. It is the only module that keeps data in esper."""

import weakref
from collections.abc import Callable, Iterable
from itertools import count
from operator import itemgetter
from threading import RLock
from typing import Any, TypeVar, overload

import esper

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")

DERIVED_FROM: dict[type, list[Callable[..., object]]] = {}  # These functions look at a kind. See derived.py.

_serials = count()
_esper = RLock()


class Store:
    """esper keeps its worlds in module globals, so each change and each new query first makes this one current.

    Two threads may each use a store of their own, since they take turns at esper.
    """

    def __init__(self) -> None:
        self.component_types_changed = True  # A kind of component has come or gone since the schedule last looked.
        self.answers: dict[Callable[..., object], Any] = {}  # The functions in `DERIVED_FROM` keep theirs here.
        self._last_unit = 0
        self._parts: dict[int, dict[type, Any]] = {}  # This index lets a component be read without a switch.
        self._counts: dict[type, int] = {}
        self._queries_of: dict[type, set[tuple[type, ...]]] = {}
        self._queries: dict[tuple[type, ...], list[Any]] = {}
        self._name = f"matinee-{next(_serials)}"
        with _esper:
            self._enter()
        self._forget_world = weakref.finalize(self, _forget, self._name)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _note_change(self, kinds: Iterable[type], by: int) -> None:
        """Count components that have come, gone or been replaced, and forget what was derived from their kinds."""
        counts, answers = self._counts, self.answers
        for kind in kinds:
            before = counts.get(kind, 0)
            counts[kind] = before + by
            if not (before and before + by):
                self.component_types_changed = True
            if answers and kind in DERIVED_FROM:
                for function in DERIVED_FROM[kind]:
                    answers.pop(function, None)

    def _bearing_on(self, parts: dict[type, Any]) -> list[tuple[type, ...]]:
        """List the cached queries that find a unit with these components."""
        return list(filter(set(parts).issuperset, self._queries))

    def _forget_queries(self, kind: type) -> None:
        """Forget only the queries that name this component. esper would forget them all."""
        for kinds in self._queries_of.pop(kind, ()):
            self._queries.pop(kinds, None)

    # A query's list is replaced and never changed, since a system may be going through it.

    def create(self, *components: object) -> int:
        with _esper:
            self._enter()
            unit = self._last_unit = esper.create_entity(*components)
        parts = self._parts[unit] = {type(component): component for component in components}
        self._note_change(parts, 1)
        for kinds in self._bearing_on(parts):
            self._queries[kinds] = [*self._queries[kinds], (unit, tuple(map(parts.get, kinds)))]
        return unit

    def delete(self, unit: int) -> None:
        with _esper:
            self._enter()
            esper.delete_entity(unit, immediate=True)  # A deferred deletion would still turn up in queries.
        parts = self._parts.pop(unit)
        self._note_change(parts, -1)
        for kinds in self._bearing_on(parts):
            self._queries[kinds] = [row for row in self._queries[kinds] if row[0] != unit]

    def add(self, unit: int, component: object) -> None:
        with _esper:
            self._enter()
            esper.add_component(unit, component)
        kind, parts = type(component), self._parts[unit]
        self._note_change([kind], kind not in parts)
        parts[kind] = component
        self._forget_queries(kind)

    def discard(self, unit: int, kind: type) -> None:
        if self.has(unit, kind):
            with _esper:
                self._enter()
                esper.remove_component(unit, kind)
            del self._parts[unit][kind]
            self._note_change([kind], -1)
            self._forget_queries(kind)

    def exists(self, unit: int) -> bool:
        return unit in self._parts

    def get(self, unit: int, kind: type[A]) -> A:
        return self._parts[unit][kind]  # type: ignore[no-any-return]

    def find(self, unit: int, kind: type[A]) -> A | None:
        """Give a component, if the unit is still there and has one."""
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
        """Give those of these components that some unit has."""
        return frozenset(filter(self._counts.get, kinds))

    @overload
    def query(self, a: type[A], /) -> list[tuple[int, tuple[A]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
    def query(self, *kinds: type) -> list[Any]:
        """List the units that have all these components. They are sorted by id, as esper's order depends on history."""
        try:
            return self._queries[kinds]
        except KeyError:
            return self._new_query(kinds)

    def _new_query(self, kinds: tuple[type, ...]) -> list[Any]:
        found = self._queries[kinds] = self._ask_esper(kinds) if all(map(self._counts.get, kinds)) else []
        for kind in kinds:
            self._queries_of.setdefault(kind, set()).add(kinds)
        return found

    def _ask_esper(self, kinds: tuple[type, ...]) -> list[Any]:
        with _esper:
            self._enter()
            return sorted(esper.get_components(*kinds), key=itemgetter(0))

    def snapshot(self) -> list[tuple[object, ...] | None]:
        """List the components of every unit that there has been, by id. A unit that is gone has None."""
        units = range(1, self._last_unit + 1)
        return [tuple(self._parts[unit].values()) if unit in self._parts else None for unit in units]

    def clear(self) -> None:
        """Make the store as it was when new, so that ids begin again."""
        self._forget_world()
        Store.__init__(self)

    def restore(self, snapshot: Iterable[Iterable[object] | None]) -> None:
        """Fill an empty store. Ids are handed out in order, so units that are gone take theirs too."""
        for components in snapshot:
            if components is None:
                self.delete(self.create())
            else:
                self.create(*components)


def _forget(name: str) -> None:
    with _esper:
        if esper.current_world == name:
            esper.switch_world("default")
        esper.delete_world(name)
