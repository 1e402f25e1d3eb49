"""The first ship may bring a squadron, and each tender brings its PFs (MXSM1.42)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice

from pydantic import BeforeValidator

from matinee.ecs.traits import Card
from matinee.scenarios.card_names import kind_meant, number_and_name
from matinee.scenarios.limits import MOST_UNITS
from matinee.scenarios.tables import Table
from matinee.systems.space.components import Starship
from matinee.systems.space.craft.pfs import Pf, Tender

from .commanders_options import Limits

SHARED = ("side", "at", "heading", "speed", "weapon_status")


def names_listed(listed: object) -> object:
    """Read a list of names, or one text with commas or plus signs between them. A number may come first: "2 pf"."""
    if isinstance(listed, str):
        listed = listed.replace("+", ",").split(",")
    if not isinstance(listed, list | tuple):
        return listed
    entries = (number_and_name(str(entry)) for entry in listed if str(entry).strip())
    names = (name for number, name in entries for _ in range(number))
    return list(islice(names, MOST_UNITS + 1))  # One too many is enough to be refused.


LISTED = BeforeValidator(names_listed, json_schema_input_type=list[str] | str)


def classes_listed(listed: object, cards: dict[str, Table]) -> object:
    """Give the key of each card that a list names."""
    names = names_listed(listed)
    return [kind_meant(name, cards) for name in names] if isinstance(names, list) else names


def escorts(leader: Table, kinds: object, taken: Sequence[str]) -> dict[str, Table]:
    """Make a unit for each kind, set up as the leader is, and named "destroyer", "destroyer-2" and so on."""
    units = dict[str, Table]()
    for kind in kinds if isinstance(kinds, list) else ():
        names = (kind if number == 1 else f"{kind}-{number}" for number in count(1))
        name = next(name for name in names if name not in taken and name not in units)
        units[name] = {"class": kind} | {key: leader[key] for key in SHARED if key in leader}
    return units


def pf_refusals(side: list[Card], limits: Limits) -> Iterator[str]:
    versions = Counter(pf.version for card in side if (pf := card.trait(Pf)))
    ships = [card for card in side if card.trait(Starship) and not card.trait(Pf)]
    tenders = sum(card.trait(Tender) is not None for card in ships)
    for version in ("leader", "scout"):
        if versions[version] and not tenders:
            yield f"a {version} PF needs a tender in the squadron (MXSM1.42). Add a pf-tender, or take a plain pf"
        elif versions[version] > tenders:
            yield f"each tender brings one {version} PF at most (MXSM1.42). Take fewer"
    most = tenders * limits.pfs_per_tender + (len(ships) - tenders) * limits.pfs_per_ship
    if versions.total() > most:
        yield f"the squadron can carry {most} PFs, not {versions.total()} (MXSM1.42). Take fewer, or add a tender"
