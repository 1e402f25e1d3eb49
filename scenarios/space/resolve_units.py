"""The units that a file names bring escorts and PFs with them, and each gets its whole card."""

from typing import NamedTuple

from pydantic import ValidationError

from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.slug import slug
from matinee.scenarios.card_names import kind_meant
from matinee.scenarios.cards import CardFile, derived
from matinee.scenarios.limits import MOST_UNITS
from matinee.scenarios.problems import Problem, ScenarioError
from matinee.scenarios.tables import Key, Table, merged

from .budget import committed
from .commanders_options import Prices
from .refits import refit_for, versions
from .squadron import classes_listed, escorts
from .unit import Unit


class _Entry(NamedTuple):
    unit: Table
    named_at: Key  # The file names its class here. A PF is put down to whatever brought its tender.


def resolve_units(
    written: dict[str, Table], squadron: object, cards: dict[str, Table], year: object, prices: object
) -> dict[str, Table]:
    """List the units with a class, then the squadron, then each tender's PFs. The rest of `written` changes those."""
    entries = {name: _Entry(unit, ("units", name, "class")) for name, unit in written.items() if "class" in unit}

    def bring(leader: Table, kinds: object, named_at: Key) -> None:
        for name, escort in escorts(leader, kinds, list(entries)).items():
            entries[name] = _Entry(merged(escort, written.get(name, {})), named_at)

    flagship = next((unit for unit, _ in entries.values() if slug(str(unit.get("side"))) == "ship"), {})
    bring(flagship, squadron, ("squadron",))
    units: dict[str, Table] = {}
    while len(units) < len(entries):  # The entries grow as tenders bring their PFs.
        name = list(entries)[len(units)]
        unit, named_at = entries[name]
        units[name] = _resolved(unit, cards, year, prices, name, named_at)
        if isinstance(tender := units[name].get("tender"), dict) and len(entries) <= MOST_UNITS:
            flotilla = classes_listed(tender.get("flotilla", []), cards)
            units[name] = merged(units[name], {"tender": {"flotilla": flotilla}})
            bring(units[name], flotilla, named_at[:2])
    if misplaced := [name for name in written if name not in units]:
        text = f'The unit {misplaced[0]!r} needs a class. Add a line such as class = "mitrax-heavy-cruiser".'
        raise ScenarioError(Problem(("units", misplaced[0]), text, (("squadron",),)))
    return units


def _resolved(unit: Table, cards: dict[str, Table], year: object, prices: object, name: str, named_at: Key) -> Table:
    """Take the class's card, then the refit's changes, and then the unit's own."""
    if (kind := kind_meant(str(unit["class"]), cards)) not in cards:
        raise ScenarioError(Problem(named_at, str(unknown("unit", str(unit["class"]), cards)), (("cards", kind),)))
    offered = versions(kind, cards[kind])

    def refitted(refit: str) -> Table:
        return shields_all_round(derived(refit, unit | {"class": kind, "refit": refit}, offered))

    try:
        refit = refit_for(unit, offered, year, lambda refit: _paid_first(refitted(refit), cards, year, prices))
    except MatineeError as error:
        raise ScenarioError(Problem(("units", name, "refit"), str(error))) from None
    return refitted(refit)


def _paid_first(unit: Table, cards: dict[str, Table], year: object, prices: object) -> float:
    try:
        drones = {kind: CardFile.model_validate(card).card(kind) for kind, card in cards.items() if card.get("drone")}
        return committed(Unit.model_validate(unit), drones, Prices.model_validate(prices), int(str(year)))
    except ValidationError:
        return 0  # The schema reports the fault.


def shields_all_round(card: Table) -> Table:
    """Let one number stand for all six shields."""
    boxes = shields.get("boxes") if isinstance(shields := card.get("shields"), dict) else None
    facings = boxes if isinstance(boxes, list) else [boxes]
    return merged(card, {"shields": {"boxes": facings * 6}}) if boxes is not None and len(facings) == 1 else card
