"""What every scenario file has, whichever game it is for."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from ..ecs.components import Setting
from ..ecs.dice import Dice
from ..ecs.schedule import Step
from ..ecs.world import World
from .cards import CardFile, Strict, deck
from .tables import Table


class Scenario(Strict):
    format: Literal[1] = 1
    game: str
    title: Annotated[str, Field(min_length=1, max_length=120)]
    tagline: Annotated[str, Field(max_length=300)] = ""
    turn_limit: Annotated[int, Field(ge=1, le=1000)]
    cards: dict[str, CardFile]

    schedule: ClassVar[Sequence[Step]]
    sides: ClassVar[tuple[str, ...]]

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
        """As a battle file keeps it: whole, so that it names no other file."""
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)

    def setting(self) -> Setting:
        return Setting(self.sides, self.turn_limit, {kind: card.card(kind) for kind, card in self.cards.items()})
