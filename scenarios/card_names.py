"""People name a card by its key or its printed name, in the plural, and with a number first."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from matinee.ecs.slug import slug

from .limits import MOST_FIGURES
from .tables import Table

SEVERAL = re.compile(r"(\d{1,9})\s*+(?:[xX\N{MULTIPLICATION SIGN}]\s++|(?<=\s))(\S.*)")
# Each pair is the ending of a plural and that of its singular.
PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))


def number_and_name(entry: str) -> tuple[int, str]:
    """Read "tank", "2 riflemen" or "3 x giant ant"."""
    several = SEVERAL.fullmatch(entry.strip())
    return (int(several[1]), slug(several[2])) if several else (1, slug(entry))


def kind_meant(typed: str, cards: Mapping[str, Table]) -> str:
    """A key comes before a printed name. What fits no card, or several, is left for the caller to refuse."""
    name = slug(typed)
    singulars = (name.removesuffix(plural) + single for plural, single in PLURALS if name.endswith(plural))
    for form in (name, *singulars):
        if form in cards:
            return form
        named = [kind for kind, card in cards.items() if slug(str(card.get("name", kind))) == form]
        if len(named) == 1:
            return named[0]
    return name


def kinds_listed(written: Any) -> Any:
    """Read a list of names, or one text with commas. A number may come first: "2 riflemen", "3 x giant ant"."""
    entries = [entry for entry in written.split(",") if entry.strip()] if isinstance(written, str) else written
    if not isinstance(entries, list | tuple) or not all(isinstance(entry, str) for entry in entries):
        return written  # The schema will refuse it.
    kinds: list[str] = []
    for entry in entries:
        number, kind = number_and_name(entry)
        if len(kinds) + number > MOST_FIGURES:
            raise ValueError(f"a list may have {MOST_FIGURES} figures at most, so list fewer")
        kinds += [kind] * number
    return tuple(kinds)


Kinds = Annotated[tuple[str, ...], BeforeValidator(kinds_listed, json_schema_input_type=str | list[str])]
