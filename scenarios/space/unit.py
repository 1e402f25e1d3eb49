"""A unit as a space scenario sets it up."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ...ecs.slug import slug
from ...ecs.space.components import Helm, Pursuit, Speed, Starship
from ...ecs.traits import Card, CardName, between
from ..cards import CardFile
from .commanders_options import Options, fitted_with
from .refits import STANDARD
from .squadron import LISTED

Coordinate = Annotated[int, *between(-1000, 1000)]
Direction = Annotated[Literal["A", "B", "C", "D", "E", "F"], BeforeValidator(lambda name: str(name).strip().upper())]


def _column_and_row(at: object) -> object:
    """A hex may be given as it is printed: 1321."""
    if isinstance(at, str | int) and str(at).isdecimal() and len(str(at)) in (3, 4):
        return divmod(int(at), 100)
    return at


def _numeral(status: object) -> object:
    return {"I": 1, "II": 2, "III": 3}.get(str(status).upper(), status)


ColumnAndRow = tuple[Coordinate, Coordinate]
Hex = Annotated[ColumnAndRow, BeforeValidator(_column_and_row, json_schema_input_type=ColumnAndRow | int | str)]
Numeral = Literal[1, 2, 3, "I", "II", "III"]
Status = Annotated[int, *between(1, 3), BeforeValidator(_numeral, json_schema_input_type=Numeral)]
Readied = Literal["wild-weasel", "suicide-shuttle"]


class Unit(CardFile):
    """A card in its place. Any figure of the card may be changed here."""

    kind: Annotated[CardName, Field(alias="class")]  # its card
    side: Annotated[Literal["ship", "dracolich"], BeforeValidator(lambda name: slug(str(name)))]  # that it fights for
    at: Hex  # its column and row, or its number as printed: "1321"
    heading: Direction | None = None  # without one, its side chooses
    speed: Speed | None = None  # without one, a ship lies still and anything else flies at its own
    weapon_status: Status = 2  # how ready its weapons are, from the least
    refit: CardName = STANDARD  # a lighter or heavier version of its class; without one, the heaviest within its bpv
    bpv: Annotated[float, Field(gt=0, le=100_000)] | None = None  # allocated to the ship and its options
    options: Options = Options()  # what its commander buys
    ready_shuttles: Annotated[tuple[Readied, ...], LISTED] = ()  # each "wild-weasel" or "suicide-shuttle"

    def outfitted(self) -> Card:
        return fitted_with(self.card(self.kind), self.options)

    def starting_speed(self) -> int:
        card = self.card(self.kind)
        if self.speed is not None:
            return self.speed
        if pursuit := card.trait(Pursuit):
            return pursuit.speed
        helm = card.trait(Helm)
        return helm.top_speed if helm and not card.trait(Starship) else 0
