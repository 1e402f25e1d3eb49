"""What is legal in a scenario but odd: above all, a trait that has no meaning where it is."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ... import ecs
from ...ecs.components import Boxes, Labs, Passenger, Reconstitution, Swattable, Tail, Transport
from ...ecs.space.craft import Craft
from ...ecs.traits import TRAITS, Card
from ...systems.space.bay import berths
from ..games import GAMES
from ..problems import Problem
from ..scenario import Scenario
from ..tables import Key, Table
from .spelling import written_cards

PLACES = {"space": "in space", "city": "in the city"}
FORCES: tuple[Key, ...] = (("warbands",), ("points",), ("units",), ("cards",))


class Need(NamedTuple):
    """What some other unit must be for a trait to do anything."""

    friendly: bool
    met_by: Callable[[Scenario, Card], object]
    lack: str


NEEDS: dict[type, Need] = {
    Tail: Need(False, lambda scenario, card: scenario.sends_swattable(card), "no enemy has anything for it to swat"),
    Swattable: Need(False, lambda _, card: card.trait(Tail), "no enemy has a tail"),
    Labs: Need(False, lambda _, card: card.trait(Reconstitution), "no enemy has reconstitution, so none is studied"),
    Transport: Need(
        True, lambda _, card: card.trait(Passenger) or card.trait(Craft), "nothing on its side is a passenger"
    ),
    Passenger: Need(True, lambda _, card: berths(card), "nothing on its side is a transport"),
}


def game_of(trait: type) -> str | None:
    """The one game whose rules read a trait. None for those of both, and for a user's own."""
    if trait is Boxes:  # the shared rules read it, but only space has a chart to lose boxes by
        return "space"
    return next((game for game in GAMES if trait.__module__.startswith(f"{ecs.__name__}.{game}.")), None)


def oddities(scenario: Scenario, written: Table) -> Iterator[Problem]:
    """Of traits, only those that the file gives are judged: our own cards are used in all sorts of company."""
    yield from scenario.oddities()
    fielded = list(scenario.fielded())
    for key, trait in _written_traits(written):
        if (home := game_of(trait)) and home != scenario.game:
            yield Problem(key, f"It has no meaning {PLACES[scenario.game]}, only {PLACES[home]}. Remove it.")
        elif trait is Labs and any(
            card.trait(Boxes) for place, _, card in fielded if key[:2] in (place, ("cards", card.kind))
        ):
            yield Problem(key, "These are added to the ship's lab boxes. To set how many it has, use boxes.lab.")
        elif need := NEEDS.get(trait):
            for side in {side for place, side, card in fielded if key[:2] in (place, ("cards", card.kind))}:
                others = (card for _, other, card in fielded if (other == side) == need.friendly)
                if not any(need.met_by(scenario, card) for card in others):
                    yield Problem(key, f"It has no meaning here: {need.lack}. Remove it, or change the forces.", FORCES)
    for place, side, card in fielded:
        undead = card.trait(Reconstitution)
        if undead and undead.data_required and not any(scenario.studies(it) for _, by, it in fielded if by != side):
            text = f"No enemy can study the {card.kind}, so it can never be killed for good. Give one labs."
            yield Problem((*place, "reconstitution"), text, FORCES)


def _written_traits(written: Table) -> Iterator[tuple[Key, type]]:
    for place, card in written_cards(written):
        for key, figures in card.items():
            if key in TRAITS and figures is not None:
                yield (*place, key), TRAITS[key]
