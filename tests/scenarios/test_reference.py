import re
from pathlib import Path

from support.scenario_files import saved

from matinee.scenarios.loading import Draft
from matinee.scenarios.reference import documents

DOCS = Path(__file__).parents[2] / "docs"


def test_a_fields_declaration_gives_its_range_default_and_meaning():
    row = '| `points` | a whole number from 1 to 2000, or "match" | `50` | Each side may spend this many. With'
    assert row in documents()["scenario-reference.md"]


def test_every_trait_says_what_it_is():
    assert re.findall(r"\*\*`(\w+)`\*\* \|  \|  \|  \|", (DOCS / "scenario-reference.md").read_text("utf-8")) == []


def test_the_manuals_examples_are_sound(tmp_path):
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / "scenario-files.md").read_text("utf-8"), re.DOTALL)
    reports = [Draft(saved(tmp_path, text)).checked() for text in examples]
    assert [(report.errors, report.warnings) for report in reports] == [([], [])] * 2
