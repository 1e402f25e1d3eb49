"""From the units that a file names to all that take the field, each with its whole card."""

from typing import NamedTuple

from ...ecs.errors import MatineeError, unknown
from ...ecs.slug import slug
from ..cards import derived
from ..limits import MOST_UNITS
from ..problems import Problem, ScenarioError
from ..tables import Key, Table, merged
from .refits import refit_for, versions
from .squadron import escorts


class _Entry(NamedTuple):
    unit: Table
    named_at: Key  # where the file names its class; a PF is put down to whatever brought its tender


def line_up(written: dict[str, Table], squadron: object, cards: dict[str, Table], year: object) -> dict[str, Table]:
    """Those with a class, then the squadron, then each tender's PFs. The rest of `written` are changes to those."""
    entries = {name: _Entry(unit, ("units", name, "class")) for name, unit in written.items() if "class" in unit}

    def bring(leader: Table, kinds: object, named_at: Key) -> None:
        for name, escort in escorts(leader, kinds, list(entries)).items():
            entries[name] = _Entry(merged(escort, written.get(name, {})), named_at)

    flagship = next((unit for unit, _ in entries.values() if slug(str(unit.get("side"))) == "ship"), {})
    bring(flagship, squadron, ("squadron",))
    units: dict[str, Table] = {}
    while len(units) < len(entries):  # which grow as tenders bring their PFs
        name = list(entries)[len(units)]
        unit, named_at = entries[name]
        units[name] = _resolved(unit, cards, year, name, named_at)
        if isinstance(tender := units[name].get("tender"), dict) and len(entries) <= MOST_UNITS:
            bring(units[name], tender.get("flotilla"), named_at[:2])
    if strays := [name for name in written if name not in units]:
        text = f'The unit {strays[0]!r} needs a class. Add a line such as class = "mitrax-heavy-cruiser".'
        raise ScenarioError(Problem(("units", strays[0]), text, (("squadron",),)))
    return units


def _resolved(unit: Table, cards: dict[str, Table], year: object, name: str, named_at: Key) -> Table:
    """Its class's card, then the refit's changes, then its own."""
    if (kind := slug(str(unit["class"]))) not in cards:
        raise ScenarioError(Problem(named_at, str(unknown("unit", str(unit["class"]), cards)), (("cards", kind),)))
    offered = versions(kind, cards[kind])
    try:
        refit = refit_for(unit, offered, year)
    except MatineeError as error:
        raise ScenarioError(Problem(("units", name, "refit"), str(error))) from None
    return shields_all_round(derived(refit, unit | {"refit": refit}, offered))


def shields_all_round(card: Table) -> Table:
    """One number stands for all six."""
    boxes = shields.get("boxes") if isinstance(shields := card.get("shields"), dict) else None
    facings = boxes if isinstance(boxes, list) else [boxes]
    return merged(card, {"shields": {"boxes": facings * 6}}) if boxes is not None and len(facings) == 1 else card
