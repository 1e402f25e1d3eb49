"""Choosing the most dramatic of several battles."""

import matinee
from matinee.app.drama import drama


def test_mines_weasels_and_shuttles_do_not_count_as_a_sides_strength():
    events = matinee.simulate("dracolich", seed=1, settings={"ship.hangar": []}).to_dicts()
    laid = {"type": "spawn", "turn": 1, "impulse": 1, "side": "ship"}
    extras = [
        laid | {"unit": 901, "role": "mine", "layer": 1},
        laid | {"unit": 902, "role": "weasel", "carrier": 1, "hp": 6},
        laid | {"unit": 903, "role": "craft", "carrier": 1, "hp": 6},
    ]
    assert drama([*events[:3], *extras, *events[3:]]) == drama(events)
