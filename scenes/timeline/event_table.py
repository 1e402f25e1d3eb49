"""Rule files register their functions by type of event, so that no list of them is kept by hand."""

from collections.abc import Callable
from functools import cache
from typing import Concatenate, Generic, ParamSpec, TypeGuard, TypeVar, cast

from matinee.ecs.events import TYPE_OF, Event, EventT

ContextT = TypeVar("ContextT")
ResultT = TypeVar("ResultT")
P = ParamSpec("P")

Reader = Callable[Concatenate[ContextT, EventT, P], ResultT]


class EventTable(Generic[ContextT, P, ResultT]):
    """Each function in the table takes a context, an event of its own type and any further arguments."""

    def __init__(self) -> None:
        self._readers: dict[tuple[str, str | None], Reader[ContextT, Event, P, ResultT]] = {}

    def on(
        self, kind: type[EventT], role: str | None = None
    ) -> Callable[[Reader[ContextT, EventT, P, ResultT]], Reader[ContextT, EventT, P, ResultT]]:
        """Register a function. With a `role`, it takes the usual one's place for the events of units in that role."""

        def register(reader: Reader[ContextT, EventT, P, ResultT]) -> Reader[ContextT, EventT, P, ResultT]:
            if (TYPE_OF[kind], role) in self._readers:
                raise ValueError(f"This table already has a function for the event {TYPE_OF[kind]!r}.")
            self._readers[TYPE_OF[kind], role] = cast("Reader[ContextT, Event, P, ResultT]", reader)
            return reader

        return register

    def find(self, event: Event, role: str | None = None) -> Reader[ContextT, Event, P, ResultT] | None:
        return self._readers.get((event["type"], role)) or self._readers.get((event["type"], None))


def extends(event: Event, base: type[EventT]) -> TypeGuard[EventT]:
    """Tell whether an event's type declares the fields of a base, such as `TargetEvent`, so that they can be read."""
    fields: type = base
    return _declares(event["type"], fields)


@cache
def _declares(name: str, base: type) -> bool:
    declarations = [fields for fields, its_name in TYPE_OF.items() if its_name == name]
    return all(base.__annotations__.items() <= fields.__annotations__.items() for fields in declarations)
