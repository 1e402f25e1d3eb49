"""The end screen's figures are counted from the log."""

from matinee import simulate
from matinee.play.battle_statistics import figures


def test_the_figures_are_counted_by_side():
    events = [
        {"type": "start", "game": "space"},
        {"type": "spawn", "unit": 1, "side": "ship"},
        {"type": "spawn", "unit": 2, "side": "dracolich"},
        {"type": "spawn", "unit": 3, "side": "dracolich", "role": "plasma", "launcher": 2},
        {"type": "attack", "unit": 1, "hit": False},
        {"type": "attack", "unit": 1, "hit": True},
        {"type": "damage", "unit": 3, "source": 1, "amount": 4, "taken": 4},
        {"type": "destroyed", "unit": 3},
        {"type": "damage", "unit": 2, "source": 1, "amount": 150, "taken": 150},
        {"type": "destroyed", "unit": 2},
        {"type": "reforming", "unit": 2},
        {"type": "reconstituted", "unit": 2},
        {"type": "research", "unit": 1, "points": 20},
        {"type": "damage", "unit": 1, "source": 2, "amount": 10, "taken": 3},
        {"type": "destroyed", "unit": 1},
    ]
    assert figures(events, ("ship", "dracolich")) == {
        "Attacks made": [2, 0],
        "Attacks that hit": [1, 0],
        "Damage dealt": [150, 3],
        "Damage stopped": [7, 0],
        "Data gathered": [20, 0],
        "Times risen again": [0, 1],
        "Units lost": [1, 0],
    }


def test_the_loser_by_elimination_has_no_points_standing():
    events = simulate("manhattan", seed=1).to_dicts()
    assert events[-1]["reason"] == "elimination"
    standing = dict(
        zip(("army", "monsters"), figures(events, ("army", "monsters"))["Points left standing"], strict=True)
    )
    assert 0 < standing.pop(events[-1]["winner"]) <= 50
    assert list(standing.values()) == [0]
