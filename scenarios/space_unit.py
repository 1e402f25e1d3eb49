"""A unit as a space scenario sets it up."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..ecs.space.components import Helm, Pursuit, Seeker, Speed, Starship
from ..ecs.traits import Card
from .cards import CardFile
from .commanders_options import Options, fitted_with
from .refits import STANDARD
from .squadron import names_listed
from .tables import slug

Coordinate = Annotated[int, Field(ge=-1000, le=1000)]
Direction = Annotated[Literal["A", "B", "C", "D", "E", "F"], BeforeValidator(lambda name: str(name).strip().upper())]


def _column_and_row(at: object) -> object:
    """A hex may be given as it is printed: 1321."""
    if isinstance(at, str | int) and str(at).isdecimal() and len(str(at)) in (3, 4):
        return divmod(int(at), 100)
    return at


def _numeral(status: object) -> object:
    return {"I": 1, "II": 2, "III": 3}.get(str(status).upper(), status)


class Unit(CardFile):
    """A card in its place. Any figure of the card may be changed here."""

    kind: Annotated[str, BeforeValidator(lambda name: slug(str(name))), Field(alias="class")]
    side: Annotated[Literal["ship", "dracolich"], BeforeValidator(lambda name: slug(str(name)))]
    at: Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_column_and_row)]
    heading: Direction | None = None  # without one, its side chooses
    speed: Speed | None = None  # without one, a ship lies still and anything else flies at its own
    weapon_status: Annotated[int, Field(ge=1, le=3), BeforeValidator(_numeral)] = 2
    refit: Annotated[str, BeforeValidator(lambda name: slug(str(name)))] = STANDARD
    bpv: Annotated[float, Field(gt=0, le=100_000)] | None = None  # allocated to the ship and its options
    options: Options = Options()
    ready_shuttles: Annotated[tuple[Literal["wild-weasel", "suicide-shuttle"], ...], BeforeValidator(names_listed)] = ()

    def outfitted(self) -> Card:
        return fitted_with(self.card(self.kind), self.options)

    @model_validator(mode="after")
    def _can_take_the_field(self) -> Self:
        card = self.card(self.kind)
        if not (self._has(Helm) or self._has(Pursuit)) or self._has(Seeker):
            raise ValueError(f"a {self.kind} can be launched, but not set up")
        if self._has(Helm) and self._has(Pursuit):
            raise ValueError("it can be steered by a helm or move by pursuit, not both")
        if (helm := card.trait(Helm)) and self.starting_speed() > helm.top_speed:
            raise ValueError(f"its speed can be {helm.top_speed} at most")
        return self

    def starting_speed(self) -> int:
        card = self.card(self.kind)
        if self.speed is not None:
            return self.speed
        if pursuit := card.trait(Pursuit):
            return pursuit.speed
        helm = card.trait(Helm)
        return helm.top_speed if helm and not card.trait(Starship) else 0

    def _has(self, trait: type) -> bool:
        return self.card(self.kind).trait(trait) is not None
