"""A refit is a lighter or heavier version of a ship (MXSM1.6 E)."""

from collections.abc import Callable
from contextlib import suppress

from matinee.ecs.errors import unknown
from matinee.ecs.slug import slug
from matinee.scenarios.cards import built_in_cards, spelled_out
from matinee.scenarios.tables import Table, merged

STANDARD = "standard"


def versions(kind: str, card: Table) -> dict[str, Table]:
    """Give a class's card in each of its refits."""
    refits = built_in_cards("refits").get(kind, {})
    return {STANDARD: card} | {name: merged(card, spelled_out(changes)) for name, changes in refits.items()}


def refit_for(unit: Table, offered: dict[str, Table], year: object, paid_first: Callable[[str], float]) -> str:
    """Pick the refit that is named or else, if the ship is allocated a BPV, the heaviest that this and the year allow.

    `paid_first` gives the price of all else that was asked for, with a refit of that name.
    """
    if "refit" in unit:
        if (name := slug(str(unit["refit"]))) not in offered:
            raise unknown(f"refit of the {unit['class']}", str(unit["refit"]), offered)
        return name
    with suppress(LookupError, TypeError, ValueError):  # The schema reports a figure that is absent or wrong.
        bpv = {name: card["starship"]["bpv"] for name, card in offered.items()}
        allocated = float(unit["bpv"])
        ready = [name for name, card in offered.items() if card["in_service"]["year"] <= int(str(year))]
        affordable = [name for name in ready if bpv[name] + paid_first(name) <= allocated]
        return max(affordable, key=bpv.__getitem__) if affordable else min(ready, key=bpv.__getitem__)
    return STANDARD
