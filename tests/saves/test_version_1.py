"""Files written by the first release open in this one, and its unfinished games play on from where they stood."""

import json
from pathlib import Path

import pytest
from fixtures.stored_games import TimesBurned, next_decisions, resumed

import matinee
from matinee.ui import preferences

FOLDER = Path(__file__).parents[1] / "fixtures" / "version-1"
NEXT_DECISIONS = json.loads((FOLDER / "next-decisions.json").read_text())


@pytest.mark.parametrize("name", NEXT_DECISIONS)
def test_a_released_save_plays_on_from_its_place_to_the_end(name):
    battle, so_far = resumed(FOLDER / name), matinee.load(FOLDER / name).to_dicts()
    assert next_decisions(battle.clone()) == NEXT_DECISIONS[name]
    events = battle.finish().to_dicts()
    assert events[: len(so_far)] == so_far
    assert events[-1]["type"] == "end"


def test_there_is_a_released_save_at_every_public_kind_of_decision():
    public = [getattr(game, name) for game in (matinee.city, matinee.space) for name in game.__all__]
    kinds = {kind.__name__ for kind in public if isinstance(kind, type) and issubclass(kind, matinee.rules.Decision)}
    assert {asked[0].split()[0] for asked in NEXT_DECISIONS.values()} == kinds


def test_a_released_save_keeps_the_state_of_its_house_rule():
    ((_, (burned,)),) = resumed(FOLDER / "city-house-rule.battle").world.query(TimesBurned)
    assert burned.count == 2  # It was saved as round 3 began.


def test_released_preferences_are_read_whole(monkeypatch):
    monkeypatch.setattr(preferences, "_path", lambda: FOLDER / "preferences.json")
    stored = json.loads((FOLDER / "preferences.json").read_text())
    assert preferences.Preferences.load().model_dump(include=set(stored)) == stored


def test_a_released_file_opens_though_a_house_rule_gave_one_of_our_types_other_fields(tmp_path):
    replay = matinee.load(FOLDER / "city-odd-event.battle")
    assert {"type": "house-rule:poisoned", "turn": 1, "unit": 1} in replay.to_dicts()
    replay.save(tmp_path / "again.battle")
    assert matinee.load(tmp_path / "again.battle").to_dicts() == replay.to_dicts()
