"""These are the keys of [[objectives]], [[reinforcements]] and [[triggers]]."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from matinee.ecs.slug import slug
from matinee.ecs.traits import between
from matinee.scenarios.card_names import Kinds
from matinee.scenarios.cards import Strict
from matinee.scenarios.coordinates import Location
from matinee.scenarios.limits import LARGEST_AREA, MOST_FIGURES, MOST_TURNS, WIDEST_MARGIN
from matinee.systems.events import GoalKind
from matinee.systems.goals.triggers import LONGEST_LINE


def _slugged(name: object) -> object:
    return slug(name) if isinstance(name, str) else name


def one_line(text: object) -> object:
    return " ".join(text.split()) if isinstance(text, str) else text


Turns = Annotated[int, *between(1, MOST_TURNS)]
Name = Annotated[str, BeforeValidator(_slugged)]
Label = Annotated[str, Field(max_length=60), BeforeValidator(one_line)]
Line = Annotated[str, Field(max_length=LONGEST_LINE), BeforeValidator(one_line)]
Locations = Annotated[tuple[Location, ...], Field(max_length=LARGEST_AREA)]
Margin = Annotated[int, *between(0, WIDEST_MARGIN)]
Number = Annotated[int, *between(1, MOST_FIGURES)]


class ObjectiveTable(Strict):
    """A side wins by meeting any one of its goals."""

    side: Name  # This side has the goal.
    kind: Annotated[GoalKind, BeforeValidator(_slugged)]
    area: Locations = ()  # To hold or escort, list the squares or hexes: [[11, 2], [12, 2]].
    within: Margin = 0  # The area also takes in all that is this near to those.
    turns: Turns | None = None  # Hold for this many turns running, or survive to the end of this turn.
    by: Turns | None = None  # It fails if it has not been met when this turn ends.
    units: Kinds = ()  # Name those to escort, destroy or keep alive, by their cards or their keys in [units].
    buildings: Locations = ()  # To destroy buildings, give one square of each.
    count: Number | None = None  # This many of those are enough. Without it, all are needed.
    optional: bool = False  # If true, meeting it does not end the battle.
    text: Line = ""  # Players read this in place of Matinee's own words for the goal.

    @property
    def lasts_to_the_end(self) -> bool:
        """An optional goal to keep units alive needs no turn, since a win meets it."""
        return self.kind == "survive" and self.optional and bool(self.units) and not self.turns


class ReinforcementsTable(Strict):
    """These units come in as a turn begins. They cost no points."""

    side: Name  # They fight for this side.
    turn: Turns  # They come in on this turn.
    units: Kinds  # List their cards: ["tank", "2 riflemen"].
    at: Location | None = None  # They come in here, or else where their side began.


class TriggerTable(Strict):
    """A trigger fires once, on one of `turn`, `death` and `area`."""

    turn: Turns | None = None  # It fires as this turn begins.
    death: Name = ""  # It fires when the first unit of this name is eliminated.
    area: Locations = ()  # It fires when a unit enters one of these squares or hexes.
    within: Margin = 0  # The area also takes in all that is this near to those.
    entered_by: Name = ""  # Only this side, or a unit of this name, counts as entering.
    say: Line = ""  # This line is shown, and spoken in a narrated film.
    speaker: Label = ""  # This is who says it.
    side: Name = ""  # The units fight for this side.
    units: Kinds = ()  # These come in on the trigger's `turn`, or else as the next turn begins.
    at: Location | None = None  # They come in here, or else where their side began.
