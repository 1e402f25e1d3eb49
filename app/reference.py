"""`python -m matinee.app.reference docs` writes the pages of the manual that are made from declarations."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NotRequired, get_args, get_origin, get_type_hints

from matinee.ecs.events import Event, declared_in
from matinee.scenarios.descriptions import description_of, field_comments
from matinee.scenarios.games import GAMES
from matinee.scenarios.reference import documents

from . import api_reference
from .cuts.keys import json_schema

# An event page is written by hand down to this line.
MARKER = "<!-- The rest is made from the declarations by: python -m matinee.app.reference docs -->\n"


def pages(folder: Path) -> dict[str, str]:
    """Return the text that each generated file should have, by its name."""
    made = documents() | {"cut.schema.json": json.dumps(json_schema(), indent=1) + "\n"}
    made["python-reference.md"] = api_reference.page()
    for game in GAMES:
        name = f"events-{game}.md"
        preface = (folder / name).read_text("utf-8").partition(MARKER)[0]
        made[name] = preface + MARKER + "\n" + "\n".join(_event_table(game)) + "\n"
    return made


def _event_table(game: str) -> Iterator[str]:
    yield "| Type | Meaning | Fields |\n|---|---|---|"
    for name, declaration in sorted(declared_in(game).items()):
        meaning = description_of(declaration.fields)
        yield f"| `{name}` | {meaning} | {'<br>'.join(_fields(declaration.fields))} |"


def _fields(kind: type) -> Iterator[str]:
    comments = field_comments(kind)
    for name, hint in get_type_hints(kind, include_extras=True).items():
        if name in Event.__annotations__:
            continue
        is_optional = get_origin(hint) is NotRequired
        (hint,) = get_args(hint) if is_optional else (hint,)
        choices = [f"`{choice}`" for choice in get_args(hint)] if get_origin(hint) is Literal else []
        notes = ["optional" if is_optional else "", "or null" if type(None) in get_args(hint) else "", *choices]
        note = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
        yield f"`{name}`{note}" + (f": {comments[name]}" if name in comments else "")


if __name__ == "__main__":
    docs = Path(*sys.argv[1:2])
    for page, text in pages(docs).items():
        (docs / page).write_text(text, "utf-8", newline="\n")
