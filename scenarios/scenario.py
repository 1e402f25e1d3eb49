"""What every scenario file has, whichever game it is for."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, ValidationInfo, model_validator

from ..ecs.components import Boxes, Labs, Setting, Swattable
from ..ecs.dice import Dice
from ..ecs.schedule import Step
from ..ecs.traits import Card, between
from ..ecs.world import World
from .cards import CardFile, Strict, deck
from .limits import FORMAT, MOST_TURNS
from .problems import Problem, refuse
from .tables import Key, Table

Turns = Annotated[int, *between(1, MOST_TURNS)]
FIELDS_ONLY = "fields only"  # as the context of a validation: the caller will ask for `problems` itself
# Short keys for a monster's figures, which may follow its name in a setting, as in dracolich.data_required.
MONSTER_FIGURES = {"data_required": "reconstitution.data_required", "tail_targets": "tail.targets"}


class Scenario(Strict):
    format: Annotated[int, *between(1, FORMAT)] = FORMAT  # the version of the file format
    game: str  # whose rules it is played by
    title: Annotated[str, Field(min_length=1, max_length=120)]  # for the title card
    tagline: Annotated[str, Field(max_length=300)] = ""  # a line under the title
    turn_limit: Turns
    cards: dict[str, CardFile]  # your own cards, and changes to ours, each as [cards.NAME]

    schedule: ClassVar[Sequence[Step]]
    sides: ClassVar[tuple[str, ...]]
    stand_ins: ClassVar[Table] = {"title": "Untitled"}  # for needed keys that are at fault, so that checking goes on

    @model_validator(mode="after")
    def _is_a_battle(self, info: ValidationInfo) -> Self:
        if info.context != FIELDS_ONLY:
            refuse(self.problems())
        return self

    def problems(self) -> Iterator[Problem]:
        """What keeps it from being played, though each field is good by itself."""
        yield from ()

    def oddities(self) -> Iterator[Problem]:
        """What is legal, but may not be what its author meant."""
        yield from ()

    def fielded(self) -> Iterator[tuple[Key, str, Card]]:
        """Each card that may come into play, with its place in the file and its side."""
        yield from ()

    def sends_swattable(self, card: Card) -> bool:
        """Whether a unit is, or can launch, something that a tail may swat."""
        return card.trait(Swattable) is not None

    def studies(self, card: Card) -> bool:
        """Whether a unit can gather data on a monster."""
        return card.trait(Labs) is not None or card.trait(Boxes) is not None

    def written_out(self, seed: int) -> Table:
        """What a new file should say in place of the keys that leave something to Matinee."""
        return {}

    @classmethod
    def resolved(cls, table: Table) -> Table:
        """The file as written, with all that it only names filled in."""
        return table | {"cards": deck(table["game"], table.get("cards", {}))}

    @classmethod
    def adjusted(cls, table: Table, keys: list[str]) -> Table:
        """The file once settings have changed these keys, with whatever else must follow from that."""
        return table

    @classmethod
    def path_of(cls, key: str, table: Table) -> list[str]:
        """Where in the file a setting's key points."""
        return key.split(".")

    @abstractmethod
    def main_settings(self) -> Table:
        """The keys that people change most, with their values."""

    @abstractmethod
    def new_world(self, dice: Dice) -> World:
        """An empty board."""

    def announcement(self, world: World) -> dict[str, Any]:
        """What the `start` event says besides the name and the seed."""
        return {"game": self.game, "title": self.title, "tagline": self.tagline}

    @abstractmethod
    def populate(self, world: World) -> None:
        """Add the units whose places the scenario fixes. The schedule sets up the rest."""

    def table(self) -> Table:
        """As a battle file keeps it: whole, so that it names no other file. Its battles share it: never change it."""
        return self._table

    def setting(self) -> Setting:
        return self._setting

    @cached_property
    def _table(self) -> Table:
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)

    @cached_property
    def _setting(self) -> Setting:
        return Setting(self.sides, self.turn_limit, {kind: card.card(kind) for kind, card in self.cards.items()})
