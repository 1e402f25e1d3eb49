"""A unit card is written in TOML, and lists any traits from either game."""

import tomllib
from dataclasses import fields
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from matinee.ecs.errors import unknown
from matinee.ecs.slug import slug
from matinee.ecs.traits import TRAITS, Card

from .card_names import kind_meant
from .problems import Problem, ScenarioError
from .tables import Key, Table, merged

# A format 1 file may use these keys for cards of its own, so ours give way to them.
ADDED_LATER = ("civilians", "bus", "freighter")


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class CardFile(Strict):
    """A card says how the unit looks, and lists any traits."""

    model_config = ConfigDict(extra="allow")  # The extra keys are the traits, which a user's code may add to.

    name: Annotated[str, Field(min_length=1, max_length=80)]  # Users see this name.
    model: str = ""  # Name one of ours, or a .glb or .gltf file. Without one, the picture picks a body to suit.
    scale: Annotated[float, Field(gt=0, le=20)] = 1  # This sizes the model. No rule reads it.
    color: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = None  # Write it as "#c04030".
    about: str = ""  # The warband screen shows this line.

    @property
    def traits(self) -> dict[str, Any]:
        """Give the traits by key, with None for those that the card lacks."""
        return self.model_extra or {}

    @model_validator(mode="after")
    def _read_traits(self) -> Self:
        assert self.model_extra is not None
        read = vars(traits_model().model_validate(self.model_extra))
        self.model_extra.clear()  # They are put back in the order of their keys.
        self.model_extra.update(read)
        return self

    def card(self, kind: str) -> Card:
        traits = tuple(trait for trait in self.traits.values() if trait is not None)
        return Card(kind, self.name, self.model, self.scale, self.color, traits)


def traits_model() -> type[Strict]:
    """Give the schema of all the traits that have been declared so far."""
    return _model_of(tuple(TRAITS.items()))


@lru_cache(maxsize=1)
def _model_of(traits: tuple[tuple[str, type], ...]) -> type[Strict]:
    optional: dict[str, Any] = {key: (kind | None, None) for key, kind in sorted(traits)}
    return create_model("Traits", __base__=Strict, **optional)


@cache
def built_in_cards(name: str) -> dict[str, Table]:
    """Read one of the files in cards/, which hold each game's cards and the refits."""
    return tomllib.loads((files(__package__) / "cards" / f"{name}.toml").read_text("utf-8"))


def first_figure_of(key: str) -> str | None:
    """Name the field that a trait's shorthand gives. A ship's sheet of boxes has none."""
    return None if key not in TRAITS or key == "boxes" else next((field.name for field in fields(TRAITS[key])), None)


def spelled_out(card: Table) -> Table:
    """Undo a card's shorthand: `armor = 20` gives a trait's first figure; true and false add and remove it."""

    def figures(key: str, value: Any) -> Any:
        if key not in TRAITS or value is None or isinstance(value, dict):
            return value
        if isinstance(value, bool):
            return {} if value else None
        return {first: value} if (first := first_figure_of(key)) else value

    return {key: figures(key, value) for key, value in card.items()}


def derived(base: str, changes: Table, cards: dict[str, Table], named_at: Key = ()) -> Table:
    """Make a card that is like another, but for some changes."""
    if slug(base) not in cards:
        raise ScenarioError(Problem(named_at, str(unknown("unit", base, cards)), (("cards", slug(base)),)))
    return merged(spelled_out(cards[slug(base)]), spelled_out(changes))


def all_cards(game: str, written: dict[str, Table]) -> dict[str, Table]:
    """Give our cards for a game with a scenario's own, which may change ours, be `like` another, or be new."""
    cards = {kind: spelled_out(card) for kind, card in built_in_cards(game).items()}
    waiting = {slug(name): card for name, card in written.items()}
    whole = {kind: card for kind, card in waiting.items() if "name" in card or card.get("like", kind) != kind}
    own = {*whole, *(slug(str(card.get("name"))) for card in whole.values())}
    cards = {kind: card for kind, card in cards.items() if not (kind in ADDED_LATER and kind in own)}

    def add(kind: str) -> None:
        card = waiting.pop(kind)
        base = kind_meant(str(card["like"]), waiting | cards) if "like" in card else kind
        changes = {key: value for key, value in card.items() if key != "like"}
        if slug(base) in waiting and slug(base) not in cards:  # The base card comes later in the file.
            add(slug(base))
        is_new = "like" not in card and kind not in cards
        cards[kind] = spelled_out(changes) if is_new else derived(base, changes, cards, ("cards", kind, "like"))

    while waiting:
        add(next(iter(waiting)))
    return cards
