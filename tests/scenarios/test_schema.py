import json
import tomllib
from pathlib import Path

import jsonschema
import pytest
from support.scenario_files import CITY, SPACE, changed

from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.loading import BUILT_IN, built_in_scenarios

DOCS = Path(__file__).parents[2] / "docs"
EDITOR = jsonschema.Draft202012Validator(json.loads((DOCS / "scenario.schema.json").read_text("utf-8")))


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
