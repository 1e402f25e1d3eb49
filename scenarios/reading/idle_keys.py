"""This file finds the keys that cannot affect a battle. A key matters unless there is a reason why it cannot."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

from matinee.ecs.traits import GAME_OF, TRAITS, Card
from matinee.scenarios.city import idle_keys as city
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.idle import ONLY_SHOWN, Idle, idle_because
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.space import idle_keys as space
from matinee.scenarios.space.scenario import SpaceScenario
from matinee.scenarios.tables import Key, Table, leaves, value_at
from matinee.systems.boxes import Boxes
from matinee.systems.reconstitution import Reconstitution
from matinee.systems.research import Labs
from matinee.systems.space.components import Craft
from matinee.systems.space.craft.shuttle_bay import bay_capacity
from matinee.systems.tail_defense import Swattable, Tail
from matinee.systems.transport import Passenger, Transport

from .spelling import written_cards

PLACES = {"space": "in space", "city": "in the city"}
SHOWN = ("title", "tagline", "place", "side_names", "time_of_day")
SHOWN_OF_A_CARD = ("name", "model", "scale", "color", "about")
# These decide which cards and units there are, so they must keep their values while the others are traced.
UNTRACED = ("like", "name", "tender", "starship", "in_service")
# A trait does nothing while this figure of it is 0.
AMOUNTS = {"tail": "targets", "breath": "count", "eyes": "count", "claws": "count"}


class Need(NamedTuple):
    """A need says what some other unit must be for a trait to do anything."""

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
    Passenger: Need(True, lambda _, card: bay_capacity(card), "nothing on its side is a transport"),
}


class Fielded(NamedTuple):
    side: str
    card: Card


@dataclass(frozen=True)
class _Mark:
    """A mark takes the place of a key's value, to show which units inherit it."""

    key: Key


def idle_keys(scenario: Scenario, written: Table) -> Iterator[Idle]:
    yield from (idle_because((key,), ONLY_SHOWN, has_a_use=True) for key in SHOWN)
    if isinstance(scenario, CityScenario):
        yield from city.idle_rules(scenario)
    elif isinstance(scenario, SpaceScenario):
        yield from space.idle_rules(scenario)
    fielded = [(place, Fielded(side, card)) for place, side, card in scenario.fielded()]
    inheritors, everyone = _inheritors(scenario, written, fielded), [each for _, each in fielded]
    for place, card in written_cards(written):
        if not inheritors[place]:
            yield _out_of_play(scenario, place)
            continue
        yield from (idle_because((*place, key), ONLY_SHOWN, has_a_use=True) for key in SHOWN_OF_A_CARD)
        for key in filter(TRAITS.__contains__, card):
            yield from _idle_trait(scenario, (*place, key), inheritors[place], everyone)
        for figure in _traced(place, card):
            if not inheritors[figure]:
                yield idle_because(figure, "every unit with this card has a figure of its own in place of this one")


def _out_of_play(scenario: Scenario, place: Key) -> Idle:
    if isinstance(scenario, CityScenario):
        return city.idle_card(scenario, str(place[1]))
    return idle_because(place, f"no {place[1]} is in play")


def _idle_trait(scenario: Scenario, key: Key, inheritors: list[Fielded], everyone: list[Fielded]) -> Iterator[Idle]:
    name = str(key[-1])
    trait = TRAITS[name]
    if (home := GAME_OF[trait]) and home != scenario.game:
        exceptions = ((*key, "lab"),) if trait is Boxes else ()  # Lab boxes gather data on either board.
        text = f"It has no meaning {PLACES[scenario.game]}, only {PLACES[home]}. Remove it."
        yield Idle(key, text, exceptions=exceptions, depends_on=())
    elif (need := NEEDS.get(trait)) and not _is_met(need, scenario, inheritors, everyone):
        guides_recruiting = trait is Transport and isinstance(scenario, CityScenario) and scenario.builds_a_warband()
        if not guides_recruiting:
            yield Idle(key, f"It has no meaning here: {need.lack}. Remove it, or change the forces.")
    elif (amount := AMOUNTS.get(name)) and all(
        getattr(inheritor.card.trait(trait), amount, None) == 0 for inheritor in inheritors
    ):
        yield idle_because(key, f"{name}.{amount} is 0")._replace(exceptions=((*key, amount),))


def _is_met(need: Need, scenario: Scenario, inheritors: list[Fielded], everyone: list[Fielded]) -> bool:
    sides = {inheritor.side for inheritor in inheritors}
    others = (other.card for side in sides for other in everyone if (other.side == side) == need.friendly)
    return any(need.met_by(scenario, card) for card in others)


def _inheritors(scenario: Scenario, written: Table, fielded: list[tuple[Key, Fielded]]) -> dict[Key, list[Fielded]]:
    """Find the units in play that get each written card and each of its figures, through any `like` or `class`."""
    marked = deepcopy(written)
    for place, card in written_cards(marked):
        for key in list(_traced(place, card)):
            value_at(marked, key[:-1])[key[-1]] = _Mark(key)
        if place[0] == "units" and isinstance(scenario, SpaceScenario):  # Marks have no price to choose a refit by.
            card["refit"] = scenario.units[str(place[1])].refit
        card[place] = _Mark(place)  # type: ignore[index]  # no key of a file can be the same as this one
    resolved, inheritors = scenario.resolved(marked), defaultdict[Key, list[Fielded]](list)
    for place, unit in fielded:
        for mark in set(_marks_in(value_at(resolved, place))):
            inheritors[mark.key].append(unit)
    return inheritors


def _traced(place: Key, card: Table) -> Iterator[Key]:
    """A unit's own figures always reach it, so only a card's are traced."""
    for key, value in leaves(card, place) if place[0] == "cards" else ():
        if key[2:] and key[2] not in UNTRACED and value not in (None, {}):
            yield key


def _marks_in(value: object) -> Iterator[_Mark]:
    if isinstance(value, _Mark):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _marks_in(item)
