"""A space scenario gives each unit a card, a side and a place."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from matinee.ecs.slug import slug
from matinee.ecs.traits import Card, CardName, between
from matinee.scenarios.cards import CardFile
from matinee.scenarios.coordinates import Location
from matinee.systems.space.components import Speed
from matinee.systems.space.entrances import own_speed

from .commanders_options import Options, fitted_with
from .refits import STANDARD
from .squadron import LISTED

Direction = Annotated[Literal["A", "B", "C", "D", "E", "F"], BeforeValidator(lambda name: str(name).strip().upper())]


def _numeral(status: object) -> object:
    return {"I": 1, "II": 2, "III": 3}.get(str(status).upper(), status)


Numeral = Literal[1, 2, 3, "I", "II", "III"]
Status = Annotated[int, *between(1, 3), BeforeValidator(_numeral, json_schema_input_type=Numeral)]
Bpv = Annotated[float, Field(gt=0, le=100_000)]
Readied = Literal["wild-weasel", "suicide-shuttle"]


class Unit(CardFile):
    """A unit is a card in its place. Any figure of the card may be changed here."""

    kind: Annotated[CardName, Field(alias="class")]  # This is its card.
    side: Annotated[Literal["ship", "dracolich"], BeforeValidator(lambda name: slug(str(name)))]  # It fights for this.
    at: Location  # Give its column and row, or its number as printed: "1321".
    heading: Direction | None = None  # Without one, its side chooses.
    speed: Speed | None = None  # Without one, a ship lies still and anything else flies at its own.
    weapon_status: Status = 2  # Its weapons are readier the higher this is.
    refit: CardName = STANDARD  # It may be lighter or heavier. The default is the heaviest that its bpv leaves.
    bpv: Bpv | None = None  # This pays for the ship, its options and its drones' speed.
    options: Options = Options()  # Its commander buys these.
    ready_shuttles: Annotated[tuple[Readied, ...], LISTED] = ()  # Each is "wild-weasel" or "suicide-shuttle".

    def outfitted(self) -> Card:
        return fitted_with(self.card(self.kind), self.options)

    def starting_speed(self) -> int:
        return own_speed(self.card(self.kind)) if self.speed is None else self.speed
