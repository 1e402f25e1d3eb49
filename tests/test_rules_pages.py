"""The rules pages say what is there."""

import re
from functools import reduce
from pathlib import Path

import pytest

from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.space.commanders_options import Options

ROOT = Path(__file__).parents[1]
RULES, SHIPS = ((ROOT / "docs" / name).read_text("utf-8") for name in ("rules-dracolich.md", "dracolich-ships.md"))
MANHATTAN = (ROOT / "docs" / "rules-manhattan.md").read_text("utf-8")
CLAUSES = {
    "1.1",
    "1.2",
    "1.3",
    "1.4",
    "1.41",
    "1.42",
    "1.43",
    "1.44",
    *(f"1.44{n}" for n in range(1, 10)),
    "1.5",
    "1.6",
}


def test_every_clause_has_a_row_that_names_its_system():
    rows = re.findall(r"^\| (1\.\d+) \|.+\|(.+)\|$", RULES, re.MULTILINE)
    assert {clause for clause, system in rows if ".py`" in system} == CLAUSES


@pytest.mark.parametrize(("game", "page"), [("space", RULES + SHIPS), ("city", MANHATTAN)], ids=["space", "city"])
def test_every_file_that_is_named_exists(game, page):
    names = re.findall(r"`([\w/.]+\.(?:py|toml))`", page)
    folders = ROOT, ROOT / "systems" / game
    assert names and [name for name in names if not any((folder / name).exists() for folder in folders)] == []


def test_every_unconfirmed_figure_has_a_setting_that_exists():
    table = RULES.partition("### Unconfirmed figures")[2].partition("\n## ")[0]
    settings = [re.findall(r"`([\w.-]+)`", row) for row in re.findall(r"^\|.+\|(.+)\|$", table, re.MULTILINE)[2:]]
    scenario = load_scenario("dracolich", {"ship.displacer": True, "ship.stasis_field": True}).model_dump()
    figures = scenario | scenario["units"]
    assert settings and all(settings)
    assert all(reduce(dict.get, key.split("."), figures) is not None for keys in settings for key in keys)


def test_every_class_is_listed_with_its_year_and_every_option_by_name():
    ships = {kind: card for kind, card in built_in_cards("space").items() if "starship" in card and "pf" not in card}
    assert [kind for kind, card in ships.items() if f"| `{kind}` | {card['in_service']} |" not in SHIPS] == []
    assert [option for option in Options.model_fields if f"| `{option}` |" not in SHIPS] == []
