"""The pages that are made from declarations are current."""

import json
from pathlib import Path

from support.command_line import BATTLE, python

import matinee
from matinee.app.api_reference import ATTRIBUTES

DOCS = Path(__file__).parents[2] / "docs"
SCRIPT = """
import json, pathlib, sys
from matinee.app.reference import pages
print(json.dumps(pages(pathlib.Path(sys.argv[1]))))
"""


def test_the_generated_pages_are_current():
    made = json.loads(python("-c", SCRIPT, DOCS))  # Other tests declare traits, so this needs a process of its own.
    assert set(made) == {
        "cut.schema.json",
        "events-city.md",
        "events-space.md",
        "python-reference.md",
        "scenario-reference.md",
        "scenario.schema.json",
    }
    stale = [name for name, text in made.items() if (DOCS / name).read_text("utf-8") != text]
    assert not stale, "Make them again: python -m matinee.app.reference docs"


def test_an_events_row_has_its_docstring_and_its_own_and_inherited_fields():
    row = next(line for line in (DOCS / "events-city.md").read_text("utf-8").splitlines() if "| `attack` |" in line)
    assert "A figure attacks another." in row
    assert "`damage`: before shields" in row
    assert "`passing` (optional): " in row


def test_every_attribute_in_the_python_reference_exists():
    world = matinee.Battle("manhattan", seed=1).world
    sweep = matinee.sweep("manhattan", battles=1, jobs=1)
    things = {
        "Cut": matinee.Cut(matinee.load(BATTLE), []),
        "Sweep": sweep,
        "Tally": sweep.tallies[0],
        "World": world,
        "HouseRule": matinee.rules.HouseRule(world),
        "Decision": world.decisions[0],
    }
    assert [
        (kind, name) for kind, names in ATTRIBUTES.items() for name in names if not hasattr(things[kind], name)
    ] == []
