"""A sequence of play is written as phases, and then laid out flat so that a battle's place in it is one number."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from .house_rules import HouseRule, check_places, with_house_rules
from .phases import Phase, System, systems_in
from .world import World

Condition = Callable[[World], bool]


@dataclass(frozen=True, eq=False)
class Part:
    """A part gives its steps a name. A phase that runs at several places is told apart by the part that it is in."""

    name: str
    steps: Sequence["Step"]


@dataclass(frozen=True)
class When:
    """These steps are skipped unless the condition holds as they come up."""

    condition: Condition
    steps: Sequence["Step"]
    needs: type | None = None  # While no unit has this component, the condition is false and is not even tried.


@dataclass(frozen=True)
class While:
    """These steps run again and again for as long as the condition holds before the first of them."""

    condition: Condition
    steps: Sequence["Step"]


Step = Phase | Part | When | While


class _Jump(NamedTuple):
    condition: Condition
    taken_if: bool
    to: int
    needs: type | None = None


class Schedule:
    """A schedule holds every system of a game, and any house rules, in the order in which they run."""

    def __init__(self, sequence: Part, rules: Sequence[type[HouseRule]] = ()) -> None:
        self.sequence, self.rules = sequence, rules
        self.steps: list[type[System] | _Jump] = []
        self.phases: dict[str, range] = {}  # Each phase's places are kept under a name such as "round/initiative".
        self.systems = {phase: systems_in(phase) for phase in phases_of(sequence.steps)}
        check_places(rules, [kind.key for kinds in self.systems.values() for kind in kinds])
        self.systems = {phase: with_house_rules(kinds, rules) for phase, kinds in self.systems.items()}
        self._lay_out([sequence], "")
        self.kinds = [kind for kinds in self.systems.values() for kind in kinds]
        self.needed = {step.needs for step in self.steps if step.needs}
        self.next_places = lru_cache(maxsize=1000)(self._next_places)

    def _lay_out(self, steps: Sequence[Step], part: str) -> None:
        for step in steps:
            first = len(self.steps)
            if isinstance(step, Part):
                self._lay_out(step.steps, f"{step.name}/")
            elif isinstance(step, Phase):
                if (name := part + step.name.lower()) in self.phases:
                    raise ValueError(f"The phase {name} runs twice. Put each in a Part of its own.")
                self.steps += self.systems[step]
                self.phases[name] = range(first, len(self.steps))
            else:
                self.steps.append(_Jump(step.condition, False, first))
                self._lay_out(step.steps, part)
                if isinstance(step, While):
                    self.steps.append(_Jump(step.condition, True, first + 1))
                needs = step.needs if isinstance(step, When) else None
                self.steps[first] = _Jump(step.condition, False, len(self.steps), needs)

    def _next_places(self, in_play: frozenset[type]) -> list[int]:
        """For each place, give the first one from there on that has anything to work on."""
        following = list(range(len(self.steps) + 1))
        for place, step in reversed(list(enumerate(self.steps))):
            if step.needs and step.needs not in in_play:
                following[place] = following[step.to if isinstance(step, _Jump) else place + 1]
        return following

    def key_at(self, place: int) -> str | None:
        step = self.steps[place]
        return None if isinstance(step, _Jump) else step.key

    def named_place(self, place: int) -> tuple[str, list[str]]:
        """A save keeps its place as the phase that it is in, and the keys of the systems that have run there."""
        name, places = next((name, places) for name, places in self.phases.items() if place - 1 in places)
        return name, list(filter(None, map(self.key_at, range(places.start, place))))

    def place_named(self, phase: str, done: Sequence[str]) -> int:
        """Play goes on after the last of the phase's systems that has run, however they have been reordered since."""
        places = self.phases[phase]
        return max((place + 1 for place in places if self.key_at(place) in done), default=places.start)

    def decisions(self) -> list[type]:
        """The kinds of decision are listed in the order in which they first come up."""
        return list(dict.fromkeys(kind.asks for kind in self.kinds if kind.asks))


def phases_of(steps: Sequence[Step]) -> Iterator[Phase]:
    for step in steps:
        yield from [step] if isinstance(step, Phase) else phases_of(step.steps)


# Battles of one game with the same house rules share a schedule.
_cached_schedule: Callable[[Part, Sequence[type[HouseRule]]], Schedule] = lru_cache(maxsize=16)(Schedule)


def schedule_of(sequence: Part, *rules: type[HouseRule]) -> Schedule:
    return _cached_schedule(sequence, rules)


class Runner:
    """A runner takes one world through a schedule."""

    def __init__(self, schedule: Schedule, world: World) -> None:
        self.schedule, self.world = schedule, world
        self._processes: list[Callable[[], None] | None] = []  # A jump has None.
        self._next: list[int] = []
        world.schedule, world.component_types_changed = schedule, True

    def run(self) -> None:
        """Play on until the battle needs a decision or is over."""
        world, steps = self.world, self.schedule.steps
        while not (world.decisions or world.over):
            if world.component_types_changed:
                self._skip_idle_systems()
            place = self._next[world.place]
            world.place = place + 1
            if process := self._processes[place]:
                process()
            else:
                condition, taken_if, to, _ = steps[place]  # type: ignore[misc]
                if condition(world) == taken_if:
                    world.place = to

    def _skip_idle_systems(self) -> None:
        world, schedule = self.world, self.schedule
        if not self._processes:  # Many clones are never played, so they make no systems.
            made: dict[object, Callable[[], None]] = {kind: kind(world).process for kind in schedule.kinds}
            self._processes = list(map(made.get, schedule.steps))
        world.component_types_changed = False
        self._next = schedule.next_places(world.in_play(schedule.needed))
