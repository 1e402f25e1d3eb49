"""A warning points out what is legal in a scenario, but probably a mistake."""

from collections.abc import Iterator

from matinee.scenarios.goals.checks import FORCES
from matinee.scenarios.problems import Problem
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.tables import Table
from matinee.systems.boxes import Boxes
from matinee.systems.reconstitution import Reconstitution

from .spelling import written_cards


def warnings_about(scenario: Scenario, written: Table) -> Iterator[Problem]:
    yield from scenario.warnings()
    fielded = list(scenario.fielded())
    for key, figures in written_cards(written):
        bearers = (card for place, _, card in fielded if key in (place, ("cards", card.kind)))
        if figures.get("labs") is not None and any(card.trait(Boxes) for card in bearers):
            text = "These are added to the ship's lab boxes. To set how many it has, use boxes.lab."
            yield Problem((*key, "labs"), text)
    for place, side, card in fielded:
        reconstitution = card.trait(Reconstitution)
        if (
            reconstitution
            and reconstitution.data_required
            and not any(scenario.studies(it) for _, by, it in fielded if by != side)
        ):
            text = f"No enemy can study the {card.kind}, so it can never be killed for good. Give one labs."
            yield Problem((*place, "reconstitution"), text, FORCES)
