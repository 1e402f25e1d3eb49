"""Phases, which are the named parts of a sequence of play, and the systems that run in them."""

from collections.abc import Callable
from enum import Enum
from typing import ClassVar, TypeVar

import esper

from .ordering import Follows, in_order, keys_of
from .world import World


class Phase(Enum):
    """Each game lists its phases in a subclass, with a sentence for each. A save holds their names, so those stay."""


class System(esper.Processor):
    """A system is one rule. It keeps no state: it reads and writes the world, and emits events."""

    key: ClassVar[str]
    needs: ClassVar[type | None] = None  # While no unit has this component, the schedule skips the system.
    asks: ClassVar[type | None] = None  # This is the kind of decision that it may stop the battle for.

    def __init__(self, world: World) -> None:
        self.world = world


SystemT = TypeVar("SystemT", bound=type[System])

SYSTEMS: dict[Phase, dict[str, type[System]]] = {}
_FOLLOWS: dict[type[System], tuple[str, ...]] = {}


def system(
    key: str, *phases: Phase, after: Follows = (), needs: type | None = None, asks: type | None = None
) -> Callable[[SystemT], SystemT]:
    """Put a system in one or more phases, after the systems whose keys are given.

    Saves and house rules know a system by its key, so the class may be renamed freely.
    """

    def declare(kind: SystemT) -> SystemT:
        kind.key, kind.needs, kind.asks, _FOLLOWS[kind] = key, needs, asks, keys_of(after)
        for phase in phases:
            if SYSTEMS.setdefault(phase, {}).setdefault(key, kind) is not kind:
                raise ValueError(f"The phase {phase.name} already has a system with the key {key!r}.")
        return kind

    return declare


def systems_in(phase: Phase) -> list[type[System]]:
    """The systems of a phase run in the order of their `after`, and then of their keys."""
    systems, follows = SYSTEMS.get(phase, {}), {}
    for key, kind in systems.items():
        # A system that runs in several phases may follow a different one in each.
        elsewhere = {other for each in SYSTEMS.values() if each.get(key) is kind for other in each} - set(systems)
        follows[key] = [other for other in _FOLLOWS[kind] if other not in elsewhere]
    return [systems[key] for key in in_order(follows, f"the phase {phase.name}")]
