"""The reference page for scenario files and their JSON Schema are made here, and written by app/reference.py."""

import json
from collections.abc import Container, Iterable, Iterator

from matinee.ecs.traits import GAME_OF, TRAITS
from matinee.scenarios.reading.idle_keys import PLACES

from .cards import CardFile, first_figure_of
from .games import GAMES
from .schema import json_schema
from .schema_fields import field_at, followed, in_words
from .tables import Table

PREFACE = """\
# Scenario reference

Every key of a [scenario file](scenario-files.md). This page and [the JSON Schema](scenario.schema.json) are made from
the declarations that load the files: `python -m matinee.app.reference docs` makes them again.
"""
SHORTHAND = """\
`trait = true` gives a trait with its defaults, and `trait = false` takes it away. A bare value gives the key that is
marked *, so `armor = 20` is `armor = { boxes = 20 }`.
"""


def documents() -> dict[str, str]:
    """Give the text of each file, by its name."""
    schema = json.dumps(json_schema(), indent=1, ensure_ascii=False)
    return {"scenario-reference.md": "\n".join(_page()), "scenario.schema.json": f"{schema}\n"}


def _page() -> Iterator[str]:
    yield PREFACE
    card = json_schema()["$defs"][CardFile.__name__]
    for game in GAMES:
        yield f'## game = "{game}"\n'
        yield from _table(_rows(field_at(game, ()), "", leaving_out=card["properties"]))
    yield "## Cards\n"
    yield "Each is a table, `[cards.NAME]`, of these keys and any traits. A unit in space takes all but `like` too.\n"
    yield from _table(_rows(card, "", leaving_out=TRAITS))
    yield SHORTHAND
    for home, heading in [(None, "in either game"), *PLACES.items()]:
        yield f"## Traits {heading}\n"
        rows: list[tuple[str, ...]] = []
        for key in sorted(key for key, trait in TRAITS.items() if GAME_OF[trait] == home):
            figures = followed(card["properties"][key])
            rows.append((f"**`{key}`**", "", "", figures.get("description", "")))
            first = first_figure_of(key)
            starred = f"`{key}.{first}`" if first and figures["properties"][first].get("type") != "boolean" else ""
            rows += [(name + " *" * (name == starred), *rest) for name, *rest in _rows(figures, f"{key}.")]
        yield from _table(rows)


def _rows(table: Table, prefix: str, leaving_out: Container[str] = ()) -> Iterator[tuple[str, ...]]:
    is_card = "hit_points" in table.get("properties", ())
    needed = table.get("required") or table.get("x-needed", ())
    for key, field in table.get("properties", {}).items():
        if is_card and key in leaving_out:
            continue
        inner, name = followed(field), f"{prefix}{key}"
        has_default = "default" in field and "properties" not in inner
        default = f"`{json.dumps(field['default'])}`" if has_default else "needed" * (key in needed)
        yield f"`{name}`", in_words(field), default, field.get("description") or inner.get("description", "")
        for below, path in (
            (inner, f"{name}."),
            (field.get("items"), f"{name}[]."),
            (field.get("additionalProperties"), f"{name}.NAME."),
        ):
            if isinstance(below, dict) and key != "cards":
                yield from _rows(followed(below), path, leaving_out)


def _table(rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    yield "| Key | Takes | Default | Meaning |\n|---|---|---|---|"
    yield from (f"| {' | '.join(cell.replace('|', '/') for cell in row)} |" for row in rows)
    yield ""
