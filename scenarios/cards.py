"""Unit cards as they are written in TOML. A card lists any traits, from either game."""

import tomllib
from dataclasses import fields
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from ..ecs import components  # noqa: F401 - declaring a trait is what lets a card list it
from ..ecs.city import components as city_components  # noqa: F401
from ..ecs.errors import unknown
from ..ecs.slug import slug
from ..ecs.space import components as space_components  # noqa: F401
from ..ecs.traits import TRAITS, Card
from .problems import Problem, ScenarioError
from .tables import Key, Table, merged


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class CardFile(Strict):
    """A card: how the unit looks, and any traits."""

    model_config = ConfigDict(extra="allow")  # the traits, which a user's code may add to at any time

    name: Annotated[str, Field(min_length=1, max_length=80)]  # as the commentary and the picture give it
    model: str = ""  # one of ours, or a .glb or .gltf file; without one, the picture picks a body to suit
    scale: Annotated[float, Field(gt=0, le=20)] = 1  # of the model; no rule reads it
    color: Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")] | None = None  # of its livery, such as "#c04030"
    about: str = ""  # a line for the warband screen

    @property
    def traits(self) -> dict[str, Any]:
        """By key, with None for those that it lacks."""
        return self.model_extra or {}

    @model_validator(mode="after")
    def _read_traits(self) -> Self:
        assert self.model_extra is not None
        read = vars(trait_sheet().model_validate(self.model_extra))
        self.model_extra.clear()  # so that they come in the order of their declarations
        self.model_extra.update(read)
        return self

    def card(self, kind: str) -> Card:
        traits = tuple(trait for trait in self.traits.values() if trait is not None)
        return Card(kind, self.name, self.model, self.scale, self.color, traits)


def trait_sheet() -> type[Strict]:
    """The schema of all the traits that have been declared so far."""
    return _sheet_of(tuple(TRAITS), tuple(TRAITS.values()))


@lru_cache(maxsize=1)
def _sheet_of(keys: tuple[str, ...], kinds: tuple[type, ...]) -> type[Strict]:
    optional: dict[str, Any] = {key: (kind | None, None) for key, kind in zip(keys, kinds, strict=True)}
    return create_model("Traits", __base__=Strict, **optional)


@cache
def built_in_cards(name: str) -> dict[str, Table]:
    """One of the files in cards/: a game's, or the refits."""
    return tomllib.loads((files(__package__) / "cards" / f"{name}.toml").read_text("utf-8"))


def first_figure_of(key: str) -> str | None:
    """The field that a trait's shorthand gives. A ship's sheet of boxes has none."""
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
    """A card that is like another, but for some changes."""
    if slug(base) not in cards:
        raise ScenarioError(Problem(named_at, str(unknown("unit", base, cards)), (("cards", slug(base)),)))
    return merged(spelled_out(cards[slug(base)]), spelled_out(changes))


def deck(game: str, written: dict[str, Table]) -> dict[str, Table]:
    """Our cards for a game, with a scenario's own: changes to ours, cards `like` another, or new ones."""
    cards = {kind: spelled_out(card) for kind, card in built_in_cards(game).items()}
    waiting = {slug(name): card for name, card in written.items()}

    def add(kind: str) -> None:
        card = waiting.pop(kind)
        base, changes = str(card.get("like", kind)), {key: value for key, value in card.items() if key != "like"}
        if slug(base) in waiting and slug(base) not in cards:  # it comes later in the file
            add(slug(base))
        is_new = "like" not in card and kind not in cards
        cards[kind] = spelled_out(changes) if is_new else derived(base, changes, cards, ("cards", kind, "like"))

    while waiting:
        add(next(iter(waiting)))
    return cards
