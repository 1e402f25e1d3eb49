"""Every scenario file has these keys, whichever game it is for."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, ValidationInfo, model_validator

from matinee.ecs.dice import Dice
from matinee.ecs.errors import unknown
from matinee.ecs.schedule import Part
from matinee.ecs.traits import Card, between
from matinee.ecs.world import Location, Setting, World
from matinee.systems.boxes import Boxes
from matinee.systems.research import Labs
from matinee.systems.tail_defense import Swattable

from .cards import CardFile, Strict, all_cards
from .episode import EpisodeTable, LessonTable, episode_problems
from .goals.checks import plan_problems
from .goals.plan import Member, Plan
from .goals.tables import Label, ObjectiveTable, ReinforcementsTable, TriggerTable, Turns
from .limits import FORMAT, MOST_GOALS, MOST_LESSONS, MOST_TRIGGERS
from .problems import Problem, refuse
from .tables import Key, Table

Objectives = Annotated[tuple[ObjectiveTable, ...], Field(max_length=MOST_GOALS)]
Arrivals = Annotated[tuple[ReinforcementsTable, ...], Field(max_length=MOST_TRIGGERS)]
Triggers = Annotated[tuple[TriggerTable, ...], Field(max_length=MOST_TRIGGERS)]
Lessons = Annotated[tuple[LessonTable, ...], Field(max_length=MOST_LESSONS)]
FIELDS_ONLY = "fields only"  # As the context of a validation, this says that the caller will ask for `problems`.
# These short keys may follow a monster's name in a setting, as in dracolich.data_required.
MONSTER_FIGURES = {"data_required": "reconstitution.data_required", "tail_targets": "tail.targets"}


class Scenario(Strict):
    format: Annotated[int, *between(1, FORMAT)] = FORMAT  # This is the version of the file format.
    game: str  # It is played by this game's rules.
    title: Annotated[str, Field(min_length=1, max_length=120)]  # The title card shows this.
    tagline: Annotated[str, Field(max_length=300)] = ""  # This line goes under the title.
    place: Label = ""  # The film says that the battle is fought here.
    side_names: dict[str, Label] = Field({})  # Give a side a name to be shown by, as in army = "National Guard".
    turn_limit: Turns
    objectives: Objectives = ()  # Write each goal as [[objectives]].
    reinforcements: Arrivals = ()  # Write each group as [[reinforcements]].
    triggers: Triggers = ()  # Write each as [[triggers]].
    episode: EpisodeTable | None = None  # This makes the scenario a part of a serial.
    lessons: Lessons = ()  # Write each step of a tutorial as [[lessons]].
    cards: dict[str, CardFile]  # These are your own cards, and changes to ours, each as [cards.NAME].

    sequence: ClassVar[Part]
    sides: ClassVar[tuple[str, ...]]
    turn_name: ClassVar[str]
    # These replace needed keys at fault, so that checking goes on.
    placeholders: ClassVar[Table] = {"title": "Untitled"}

    @model_validator(mode="after")
    def _is_a_battle(self, info: ValidationInfo) -> Self:
        if info.context != FIELDS_ONLY:
            refuse(self.problems_in_play())
        return self

    def problems(self) -> Iterator[Problem]:
        """Find what keeps it from being played, though each field is good by itself."""
        for side in self.side_names.keys() - set(self.sides):
            yield Problem(("side_names", side), str(unknown("side", side, self.sides)))
        if self.has_a_plan:
            yield from plan_problems(self.plan, self.sides, self.turn_limit)
        yield from episode_problems(self.episode, self.lessons, self.game, self.sides)

    @property
    def has_a_plan(self) -> bool:
        return bool(self.objectives or self.reinforcements or self.triggers)

    @cached_property
    def plan(self) -> Plan:
        cards = {kind: {"name": card.name} for kind, card in self.cards.items()}
        starting = list(self.starting_units())
        return Plan(self.objectives, self.reinforcements, self.triggers, starting, cards, self.near, self.turn_name)

    @abstractmethod
    def starting_units(self) -> Iterator[Member]: ...

    @abstractmethod
    def near(self, at: Location, steps: int) -> Iterable[Location]:
        """List the squares or hexes of the map that are within some steps of one."""

    def latecomers(self) -> Iterator[tuple[str, Card]]:
        """List each card that may come into play after set-up, with its side."""
        cards = self.setting().cards
        for side, kind, _ in dict.fromkeys(self.plan.latecomers if self.has_a_plan else ()):
            if kind in cards:
                yield side, cards[kind]

    def problems_in_play(self) -> Iterator[Problem]:
        """Find the problems that still matter once a battle has begun, and so keep a saved one from being played on."""
        return self.problems()

    def warnings(self) -> Iterator[Problem]:
        """Find what is legal, but may not be what its author meant."""
        yield from ()

    def fielded(self) -> Iterator[tuple[Key, str, Card]]:
        """List each card that may come into play, with its place in the file and its side."""
        yield from ()

    def sends_swattable(self, card: Card) -> bool:
        """Tell whether a unit is, or can launch, something that a tail may swat."""
        return card.trait(Swattable) is not None

    def studies(self, card: Card) -> bool:
        """Tell whether a unit can gather data on a monster."""
        return card.trait(Labs) is not None or card.trait(Boxes) is not None

    def written_out(self, seed: int) -> Table:
        """Give what a new file should say in place of the keys that leave something to Matinee."""
        return {}

    @classmethod
    def resolved(cls, table: Table) -> Table:
        """Fill in all that the file only names."""
        return table | {"cards": all_cards(table["game"], table.get("cards", {}))}

    @classmethod
    def adjusted(cls, table: Table, filed: Table, keys: list[Key], built_in: bool) -> Table:
        """Change whatever else must follow, now that settings have been laid over these keys."""
        return table

    @classmethod
    def path_of(cls, key: str, table: Table) -> list[str]:
        """Find where in the file a setting's key points."""
        return key.split(".")

    @abstractmethod
    def main_settings(self) -> Table:
        """Give the keys that people change most, with their values."""

    @abstractmethod
    def new_world(self, dice: Dice) -> World:
        """Make a world with an empty board."""

    def announcement(self, world: World) -> dict[str, Any]:
        """Give what the `start` event says besides the name and the seed."""
        names = {side: name for side, name in self.side_names.items() if name}
        goals = list(self.plan.announced()) if self.objectives else []
        given = {"place": self.place, "side_names": names, "objectives": goals}
        shown = {"game": self.game, "title": self.title, "tagline": self.tagline}
        return shown | {key: value for key, value in given.items() if value}

    @abstractmethod
    def populate(self, world: World) -> None:
        """Add the units whose places the scenario fixes. The schedule sets up the rest."""

    def table(self) -> Table:
        """Give the whole scenario, which names no other file. Its battles share this table, so never change it."""
        return self._table

    def setting(self) -> Setting:
        return self._setting

    @cached_property
    def _table(self) -> Table:
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)

    @cached_property
    def _setting(self) -> Setting:
        return Setting(self.sides, self.turn_limit, {kind: card.card(kind) for kind, card in self.cards.items()})
