"""The ships that come with the first one: a squadron, and each tender's PFs (MXSM1.42)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from pydantic import BeforeValidator

from ...ecs.slug import slug
from ...ecs.space.components import Starship
from ...ecs.space.craft import Pf, Tender
from ...ecs.traits import Card
from ..limits import MOST_UNITS
from ..tables import Table
from .commanders_options import Limits

SHARED = ("side", "at", "heading", "speed", "weapon_status")


def names_listed(listed: object) -> object:
    """A list of names, or one text with commas or plus signs between them."""
    if isinstance(listed, str):
        listed = listed.replace("+", ",").split(",")
    return [slug(str(name)) for name in listed if str(name).strip()] if isinstance(listed, list | tuple) else listed


LISTED = BeforeValidator(names_listed, json_schema_input_type=list[str] | str)


def escorts(leader: Table, kinds: object, taken: Sequence[str]) -> dict[str, Table]:
    """A unit for each kind, set up as the leader is, and named "destroyer", "destroyer-2" and so on."""
    kinds, units = names_listed(kinds), dict[str, Table]()
    for kind in kinds[: MOST_UNITS + 1] if isinstance(kinds, list) else ():  # enough to be refused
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
