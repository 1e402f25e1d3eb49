"""Preferences survive a damaged file."""

import pytest

from matinee.ui.preferences import Preferences


@pytest.mark.parametrize(
    ("text", "volume", "calm"),
    [
        ('{"volume": 3, "reduced_motion": true, "novelty": 1}', 3, True),
        ('{"volume": 99, "reduced_motion": true, "quality": "best", "variants": 7}', 8, True),
        ('{"volume": 3, "reduced_mo', 8, False),
        ("[1]", 8, False),
        ("\udcff\x00", 8, False),
    ],
)
def test_damage_to_the_preferences_loses_only_what_is_damaged(text, volume, calm, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    Preferences().keep()
    next(tmp_path.rglob("preferences.json")).write_bytes(text.encode(errors="surrogateescape"))
    preferences = Preferences.load()
    assert preferences == Preferences(volume=volume, reduced_motion=calm)
    preferences.keep()
    assert Preferences.load() == preferences
