"""A plan is a scenario's goals, reinforcements and triggers, with every name and area worked out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from matinee.ecs.slug import slug
from matinee.ecs.world import Location, World
from matinee.scenarios.card_names import kind_meant
from matinee.scenarios.tables import Key, Table
from matinee.systems.events import ObjectiveFields
from matinee.systems.goals.objectives import Objective, Progress
from matinee.systems.goals.reinforcements import Reinforcements
from matinee.systems.goals.triggers import OnDeath, OnEntry, OnTurn, Trigger

from .tables import ObjectiveTable, ReinforcementsTable, TriggerTable
from .words import goal_in_words


class Member(NamedTuple):
    """This is one unit that the scenario sets up or may bring in."""

    side: str
    kind: str
    key: str = ""  # In space, a unit that is set up also has its key in [units].


@dataclass(frozen=True)
class Plan:
    objectives: Sequence[ObjectiveTable]
    reinforcements: Sequence[ReinforcementsTable]
    triggers: Sequence[TriggerTable]
    starting: Sequence[Member]
    cards: Mapping[str, Table]  # Each has its printed name.
    near: Callable[[Location, int], Iterable[Location]]  # This lists the places within some distance of one.
    turn_name: str

    def kinds(self, typed: Iterable[str]) -> tuple[str, ...]:
        return tuple(kind_meant(name, self.cards) for name in typed)

    def name_meant(self, typed: str) -> str:
        return typed if any(slug(member.key) == typed for member in self.starting) else kind_meant(typed, self.cards)

    @cached_property
    def arrivals(self) -> dict[Key, ReinforcementsTable | TriggerTable]:
        """Give each table that may bring in units, by its place in the file."""
        timed: dict[Key, ReinforcementsTable | TriggerTable] = {
            ("reinforcements", number): group for number, group in enumerate(self.reinforcements)
        }
        return timed | {("triggers", number): trigger for number, trigger in enumerate(self.triggers)}

    @cached_property
    def latecomers(self) -> list[Member]:
        return [Member(group.side, kind) for group in self.arrivals.values() for kind in self.kinds(group.units)]

    def members(self, name: str) -> list[Member]:
        meant = self.name_meant(name)
        return [each for each in (*self.starting, *self.latecomers) if meant in (each.kind, slug(each.key))]

    def named_by(self, goal: ObjectiveTable) -> list[Member]:
        """List the units that a goal is about, which are the enemy's if it is to destroy them."""
        names, is_ours = {self.name_meant(name) for name in goal.units}, goal.kind != "destroy"
        everyone = (*self.starting, *self.latecomers)
        return [
            each for each in everyone if {each.kind, slug(each.key)} & names and (each.side == goal.side) == is_ours
        ]

    def count_of(self, goal: ObjectiveTable) -> int:
        """A name that is listed several times, as by "3 civilians", asks for that many."""
        is_numbered = len(set(goal.units)) < len(goal.units)
        return goal.count or (len(goal.units) if is_numbered else len(self.named_by(goal))) + len(goal.buildings)

    def area_of(self, table: ObjectiveTable | TriggerTable) -> tuple[Location, ...]:
        return tuple(dict.fromkeys(each for at in table.area for each in self.near(at, table.within)))

    def _objective(self, number: int, goal: ObjectiveTable) -> Objective:
        names, count = tuple(dict.fromkeys(map(self.name_meant, goal.units))), self.count_of(goal)
        spare = len(self.named_by(goal)) - count if goal.kind != "destroy" else 0
        needed, area = 1 if goal.lasts_to_the_end else goal.turns or count, self.area_of(goal)
        terms = goal.optional, area, names, goal.buildings, spare, goal.by, goal.lasts_to_the_end
        return Objective(number, goal.side, goal.kind, needed, *terms)

    @cached_property
    def goals(self) -> list[Objective]:
        return [self._objective(number, goal) for number, goal in enumerate(self.objectives)]

    def announced(self) -> Iterator[ObjectiveFields]:
        for table, goal in zip(self.objectives, self.goals, strict=True):
            names = [str(self.cards[member.kind]["name"]) for member in self.named_by(table)]
            yield ObjectiveFields(
                side=goal.side,
                kind=goal.kind,
                text=table.text or goal_in_words(table, names, self.count_of(table), self.turn_name),
                needed=goal.needed,
                optional=goal.optional,
                area=goal.area,
                units=goal.names,
                buildings=goal.buildings,
            )

    def populate(self, world: World) -> None:
        for goal in self.goals:
            world.create(goal, Progress())
        for group in self.reinforcements:
            world.create(Reinforcements(group.side, group.turn, self.kinds(group.units), group.at))
        for trigger in self.triggers:
            brings = Reinforcements(trigger.side, 0, self.kinds(trigger.units), trigger.at) if trigger.units else None
            world.create(Trigger(trigger.say, trigger.speaker, brings), self._condition(trigger, world.setting.sides))

    def _condition(self, trigger: TriggerTable, sides: Sequence[str]) -> OnTurn | OnDeath | OnEntry:
        if trigger.turn:
            return OnTurn(trigger.turn)
        if trigger.death:
            return OnDeath(self.name_meant(trigger.death))
        who = trigger.entered_by
        return OnEntry(self.area_of(trigger), who if who in ("", *sides) else self.name_meant(who))
