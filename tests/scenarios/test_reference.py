import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import jsonschema
import pytest
from scenario_files import CITY, SPACE, changed, saved

from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.loading import BUILT_IN, Draft, built_in_scenarios
from matinee.scenarios.reference import documents

DOCS = Path(__file__).parents[2] / "docs"
EDITOR = jsonschema.Draft202012Validator(json.loads((DOCS / "scenario.schema.json").read_text("utf-8")))


def test_the_schema_and_the_reference_page_are_current():
    # In a process of its own, as other tests declare traits.
    script = "import json; from matinee.scenarios.reference import documents; print(json.dumps(documents()))"
    made = json.loads(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)
    stale = [name for name, text in made.items() if (DOCS / name).read_text("utf-8") != text]
    assert len(made) == 2
    assert not stale, "Make them again: python -m matinee.scenarios.reference docs"


def test_a_fields_declaration_gives_its_range_default_and_meaning():
    row = "| `points` | a whole number from 1 to 2000 | `50` | That each side may spend. |"
    assert row in documents()["scenario-reference.md"]


def test_every_trait_says_what_it_is():
    assert re.findall(r"\*\*`(\w+)`\*\* \|  \|  \|  \|", (DOCS / "scenario-reference.md").read_text("utf-8")) == []


def test_an_editor_accepts_our_scenarios_and_cards_as_they_are_written():
    EDITOR.check_schema(EDITOR.schema)
    for text in (CITY, SPACE, *((BUILT_IN / f"{name}.toml").read_text("utf-8") for name in built_in_scenarios())):
        EDITOR.validate(tomllib.loads(text))
    for game, text in {"city": CITY, "space": SPACE}.items():
        EDITOR.validate(tomllib.loads(text) | {"cards": built_in_cards(game)})


@pytest.mark.parametrize(
    "text",
    [
        changed(CITY, ("points = 30", "points = 0")),
        changed(CITY, ("armor = 5", "armour = 5")),
        changed(CITY, ("armor = 5", "armor = -5")),
        changed(CITY, ("bonus = 6", "bonsu = 6")),
        changed(SPACE, ("year", "points")),
        changed(SPACE, ('side = "ship"', "")),
    ],
    ids=range(6),
)
def test_an_editor_marks_a_fault(text):
    assert not EDITOR.is_valid(tomllib.loads(text))


def test_the_manuals_examples_are_sound(tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / "scenario-files.md").read_text("utf-8"), re.DOTALL)
    reports = [Draft(saved(tmp_path, text)).checked() for text in examples]
    assert [(report.errors, report.warnings) for report in reports] == [([], [])] * 2
