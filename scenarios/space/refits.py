"""Lighter and heavier versions of a ship (MXSM1.6 E)."""

from contextlib import suppress

from ...ecs.errors import unknown
from ...ecs.slug import slug
from ..cards import built_in_cards, spelled_out
from ..tables import Table, merged

STANDARD = "standard"


def versions(kind: str, card: Table) -> dict[str, Table]:
    """A class's card in each of its refits."""
    refits = built_in_cards("refits").get(kind, {})
    return {STANDARD: card} | {name: merged(card, spelled_out(changes)) for name, changes in refits.items()}


def refit_for(unit: Table, offered: dict[str, Table], year: object) -> str:
    """The one that is named or else, if the ship is allocated a BPV, the heaviest that this and the year allow."""
    if "refit" in unit:
        if (name := slug(str(unit["refit"]))) not in offered:
            raise unknown(f"refit of the {unit['class']}", str(unit["refit"]), offered)
        return name
    with suppress(LookupError, TypeError, ValueError):  # a figure that is absent or wrong is for the schema to report
        bpv = {name: card["starship"]["bpv"] for name, card in offered.items()}
        ready = [name for name, card in offered.items() if card["in_service"]["year"] <= int(str(year))]
        affordable = [name for name in ready if bpv[name] <= float(unit["bpv"])]
        return max(affordable, key=bpv.__getitem__) if affordable else min(ready, key=bpv.__getitem__)
    return STANDARD
