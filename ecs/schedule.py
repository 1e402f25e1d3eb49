"""A sequence of play, laid out flat so that a battle's place in it is one number."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache

from .world import System, World

Condition = Callable[[World], bool]


@dataclass(frozen=True)
class When:
    """Steps that are skipped unless a condition holds as they come up."""

    condition: Condition
    steps: Sequence["Step"]


@dataclass(frozen=True)
class Repeat:
    """Steps that run once, and then again until a condition holds after the last of them."""

    steps: Sequence["Step"]
    until: Condition = lambda world: False


Step = type[System] | When | Repeat


def names_in(steps: Sequence[Step]) -> list[str]:
    """The systems, in order. One that runs at several places is listed at each."""
    return list(filter(None, _laid_out(steps)))


def named_place(steps: Sequence[Step], place: int) -> tuple[list[str], list[str]]:
    """The systems behind a place and those ahead of it, which is how a saved battle keeps it."""
    names = _laid_out(steps)
    return list(filter(None, names[:place])), list(filter(None, names[place:]))


def place_named(steps: Sequence[Step], behind: Sequence[str], ahead: Sequence[str]) -> int | None:
    """The place just after the last system behind, whatever has been added or dropped since.

    None if that system is gone, or the others have changed their order.
    """
    names = _laid_out(steps)
    known, places = set(names), [0]
    if behind[-1] not in known:
        return None
    for name in (*behind, *ahead):
        try:
            places.append(names.index(name, places[-1]) + 1 if name in known else places[-1])
        except ValueError:
            return None
    return places[len(behind)]


def _laid_out(steps: Sequence[Step]) -> list[str | None]:
    """The name at each place, or None at a jump."""
    return [None if isinstance(step, _Jump) else step.__name__ for step in _flattened(steps)]


@dataclass(frozen=True)
class _Jump:
    unless: Condition
    to: int


def _flattened(steps: Sequence[Step], first: int = 0) -> list[type[System] | _Jump]:
    flat: list[type[System] | _Jump] = []
    for step in steps:
        here = first + len(flat)
        if isinstance(step, When):
            body = _flattened(step.steps, here + 1)
            flat += [_Jump(step.condition, here + 1 + len(body)), *body]
        elif isinstance(step, Repeat):
            flat += [*_flattened(step.steps, here), _Jump(step.until, here)]
        else:
            flat.append(step)
    return flat


class Schedule:
    def __init__(self, steps: Sequence[Step], world: World) -> None:
        flat = _flattened(steps)
        self._jumps = {place: step for place, step in enumerate(flat) if isinstance(step, _Jump)}
        self._systems = [None if isinstance(step, _Jump) else step for step in flat]
        self._needs = tuple([system.needs if system else None for system in self._systems])
        self._needed = set(filter(None, self._needs))
        self._ways: dict[frozenset[type], list[int]] = {}
        self._take_up(world)

    def for_clone(self, world: World) -> "Schedule":
        twin = copy(self)
        twin._take_up(world)
        return twin

    def run(self) -> None:
        """Play on until the battle needs a decision or is over."""
        world, jumps = self.world, self._jumps
        while not (world.decisions or world.over):
            if world.recast:
                self._look_at_the_cast()
            place = self._next[world.place]
            process, world.place = self._processes[place], place + 1
            if process:
                process()
            elif not (jump := jumps[place]).unless(world):
                world.place = jump.to

    def _take_up(self, world: World) -> None:
        self.world, world.recast = world, True
        self._processes: list[Callable[[], None] | None] = []  # None at a jump
        self._next: list[int] = []

    def _look_at_the_cast(self) -> None:
        world = self.world
        if not self._processes:
            processes = {system: system(world).process for system in set(self._systems) if system}
            self._processes = [processes[system] if system else None for system in self._systems]
        world.recast, in_play = False, world.in_play(self._needed)
        if in_play not in self._ways:
            self._ways[in_play] = _next_wanted(self._needs, in_play)
        self._next = self._ways[in_play]


@lru_cache(maxsize=1000)
def _next_wanted(needs: tuple[type | None, ...], in_play: frozenset[type]) -> list[int]:
    """For each place, the first from there on whose system has anything to work on."""
    following = [len(needs)]
    for place, need in reversed(list(enumerate(needs))):
        following.append(place if need is None or need in in_play else following[-1])
    return following[::-1]
