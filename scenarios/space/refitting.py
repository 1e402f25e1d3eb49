"""A ship's refit is chosen again when its options change after the scenario has been read."""

from matinee.scenarios.cards import CardFile
from matinee.scenarios.tables import Table

from .refits import versions
from .resolve_units import resolve_units, shields_all_round
from .scenario import SpaceScenario
from .unit import Unit


def refitted(scenario: SpaceScenario, before: Unit, after: Unit) -> Unit:
    """A refit that the allocation bought follows the new options. One that was named instead is kept."""
    if before.bpv is None or _with_the_refit_it_buys(scenario, before).refit != before.refit:
        return after
    bought = _with_the_refit_it_buys(scenario, after)
    return after if bought.refit == after.refit else bought


def _with_the_refit_it_buys(scenario: SpaceScenario, unit: Unit) -> Unit:
    cards = scenario.table()["cards"]
    printed = CardFile.model_validate(shields_all_round(versions(unit.kind, cards[unit.kind])[unit.refit]))
    own = _changes(_as_table(printed), _as_table(unit))
    del own["refit"]
    return Unit.model_validate(resolve_units({"ship": own}, (), cards, scenario.year, scenario.prices)["ship"])


def _as_table(card: CardFile) -> Table:
    return card.model_dump(mode="json", by_alias=True)


def _changes(printed: Table, figures: Table) -> Table:
    """Give the figures that differ from the card's."""
    return {
        key: _changes(old, new) if isinstance(old := printed.get(key), dict) and isinstance(new, dict) else new
        for key, new in figures.items()
        if new != printed.get(key)
    }
