"""A setting such as destroyer.armor starts with the name of the unit that it is for."""

import re
from collections.abc import Callable
from contextlib import suppress

from matinee.ecs.slug import slug
from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.problems import ScenarioError
from matinee.scenarios.tables import Table
from matinee.systems.unit_names import numbered

Resolver = Callable[[Table], Table]


def unit_meant(name: str, table: Table, resolved: Resolver, is_a_key: bool) -> str | None:
    """Find a unit by its key in the file, by an escort's class, or by the name that the commentary gives it."""
    units = table.get("units")
    if written := [each for each in units if slug(each) == slug(name)] if isinstance(units, dict) else []:
        return str(written[0])
    shown = {} if is_a_key or not _is_made_of_tables(table) else _shown_names(table, resolved)
    return shown.get(slug(name)) or (slug(name) if _may_be_an_escort(slug(name), table) else None)


def without_absent_escorts(table: Table, filed: Table, resolved: Resolver) -> Table:
    while _is_made_of_tables(table) and isinstance(filed.get("units", {}), dict):
        added = {name for name, unit in table.get("units", {}).items() if "class" not in unit}
        escorts = {name for name in added - filed.get("units", {}).keys() if _may_be_an_escort(name, table)}
        if not escorts or (absent := _first_without_a_class(table, resolved)) not in escorts:
            break
        table = table | {"units": {name: unit for name, unit in table["units"].items() if name != absent}}
    return table


def _first_without_a_class(table: Table, resolved: Resolver) -> object:
    try:
        resolved(table)
    except ScenarioError as error:
        key = error.problems[0].key
        return key[1] if len(key) == 2 and error.problems[0].depends_on == (("squadron",),) else None
    return None


def _shown_names(table: Table, resolved: Resolver) -> dict[str, str]:
    """Give each unit's key by the name that it is shown with. An escort's key wins over another unit's name."""
    with suppress(ScenarioError):  # Checking will report it.
        units = resolved(table)["units"]
        names = numbered({key: str(unit.get("name", key)) for key, unit in units.items()})
        return {slug(name): key for key, name in names.items()} | {slug(key): key for key in units}
    return {}


def _is_made_of_tables(table: Table) -> bool:
    """Tell whether the cards and units are all tables. Anything else cannot be resolved, and checking reports it."""
    sections = (table.get(section, {}) for section in ("cards", "units"))
    return all(isinstance(each, dict) and all(isinstance(it, dict) for it in each.values()) for each in sections)


def _may_be_an_escort(name: str, table: Table) -> bool:
    """An escort or a PF is named for its class, and a later setting may be what brings it."""
    own = table.get("cards")
    ships = [kind for kind, card in built_in_cards("space").items() if "starship" in card]
    return re.sub(r"-\d+$", "", name) in {*ships, *map(slug, own if isinstance(own, dict) else ())}
