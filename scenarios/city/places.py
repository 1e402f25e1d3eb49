"""These are the keys of [[places]]."""

from matinee.scenarios.card_names import Kinds
from matinee.scenarios.cards import Strict
from matinee.scenarios.coordinates import Location
from matinee.scenarios.goals.tables import Name


class PlacesTable(Strict):
    """These figures of a warband start where the scenario says. Their player sets up the rest."""

    side: Name  # They are in this side's warband.
    units: Kinds  # List their cards: ["tank", "2 riflemen"].
    at: Location  # The first stands on this square, and the others as near to it as they can.
