import pytest

from matinee.play.city.recap import recap


@pytest.mark.parametrize(
    ("taken", "kills", "told"),
    [
        (0, False, "Tank hit Ant, but its defenses stopped all the damage."),
        (5, False, "Tank hit Ant for 5."),
        (15, True, "Tank destroyed Ant."),
    ],
)
def test_a_hit_is_told_with_what_it_did(taken, kills, told):
    events = [
        {"type": "attack", "unit": 1, "target": 2, "hit": True},
        {"type": "damage", "unit": 2, "source": 1, "taken": taken},
        *[{"type": "destroyed", "unit": 2, "by": 1}] * kills,
    ]
    assert recap(events, {1}, {1: "Tank", 2: "Ant"}) == told
