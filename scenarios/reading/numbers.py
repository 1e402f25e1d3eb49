"""A number such as 1.000 is one to some people and a thousand to others, so a whole number may not be written so."""

import re
from collections.abc import Iterator

from matinee.scenarios.problems import Problem
from matinee.scenarios.schema_fields import field_at
from matinee.scenarios.tables import Key

from .toml_text import THOUSANDS, Ambiguous


def ambiguous_numbers(game: str, value: object, key: Key = ()) -> Iterator[Problem]:
    """Where a fraction or text is wanted, the dot is taken as it stands."""
    if isinstance(value, dict | list):
        for part, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from ambiguous_numbers(game, item, (*key, part))
        return
    text = f"{value:.3f}" if isinstance(value, Ambiguous) else value.strip() if isinstance(value, str) else ""
    if THOUSANDS.fullmatch(text) and field_at(game, key).get("type") not in ("number", "string"):
        small, large = re.sub(r"\.?0+$", "", text), text.replace(".", "")
        yield Problem(key, f"{text} could be {small} or {large}. Write a whole number without the dot.")
