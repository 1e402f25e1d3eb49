"""A sequence of play, laid out flat so that a battle's place in it is one number."""

from collections.abc import Callable, Iterator, Sequence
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
    names = list(_laid_out(steps))
    return list(filter(None, names[:place])), list(filter(None, names[place:]))


def place_named(steps: Sequence[Step], behind: Sequence[str], ahead: Sequence[str]) -> int | None:
    """The place just after the last system behind, whatever has been added or dropped since.

    None if that system is gone, or the others have changed their order.
    """
    names = list(_laid_out(steps))
    known, places = set(names), [0]
    if behind[-1] not in known:
        return None
    for name in (*behind, *ahead):
        try:
            places.append(names.index(name, places[-1]) + 1 if name in known else places[-1])
        except ValueError:
            return None
    return places[len(behind)]


def _laid_out(steps: Sequence[Step]) -> Iterator[str | None]:
    """The name at each place, or None where `Schedule` puts a jump."""
    for step in steps:
        if isinstance(step, When):
            yield from (None, *_laid_out(step.steps))
        elif isinstance(step, Repeat):
            yield from (*_laid_out(step.steps), None)
        else:
            yield step.__name__


class _Jump(System):
    def __init__(self, world: World, unless: Condition, to: int) -> None:
        super().__init__(world)
        self.unless, self.to = unless, to

    def process(self) -> None:
        if not self.unless(self.world):
            self.world.place = self.to


class Schedule:
    def __init__(self, steps: Sequence[Step], world: World) -> None:
        self.world = world
        self._systems = self._flattened(steps, 0)
        self._needs = tuple(system.needs for system in self._systems)
        self._needed = set(filter(None, self._needs))
        self._in_play = world.in_play(self._needed)
        self._next = _next_wanted(self._needs, self._in_play)

    def run(self) -> None:
        """Play on until the battle needs a decision or is over."""
        world, systems = self.world, self._systems
        while not (world.decisions or world.over):
            if world.recast:
                self._look_at_the_cast()
            place = self._next[world.place]
            world.place = place + 1
            systems[place].process()

    def _look_at_the_cast(self) -> None:
        self.world.recast, in_play = False, self.world.in_play(self._needed)
        if in_play != self._in_play:
            self._in_play, self._next = in_play, _next_wanted(self._needs, in_play)

    def _flattened(self, steps: Sequence[Step], first: int) -> list[System]:
        systems: list[System] = []
        for step in steps:
            here = first + len(systems)
            if isinstance(step, When):
                body = self._flattened(step.steps, here + 1)
                systems += [_Jump(self.world, step.condition, here + 1 + len(body)), *body]
            elif isinstance(step, Repeat):
                systems += [*self._flattened(step.steps, here), _Jump(self.world, step.until, here)]
            else:
                systems.append(step(self.world))
        return systems


@lru_cache(maxsize=1000)
def _next_wanted(needs: tuple[type | None, ...], in_play: frozenset[type]) -> list[int]:
    """For each place, the first from there on whose system has anything to work on."""
    following = [len(needs)]
    for place, need in reversed(list(enumerate(needs))):
        following.append(place if need is None or need in in_play else following[-1])
    return following[::-1]
