"""A player who follows the lessons and the cues gets to use what each episode in space is about."""

import pytest
from support.goal_battles import logged


def follow_every_lesson(played):
    session = played.press("enter").session
    while len(played.game.lessons_done) < len(session.tutorial.lessons):
        assert played.clock < 120
        if played.frame(0.5).session.tutorial.lesson or "suggestion" in session.game_ui.situations:
            played.press("enter")
    return played


@pytest.mark.parametrize(
    ("name", "event"), [("pale-specimen", "dismount"), ("ironback", "armed"), ("silk-gate", "web")]
)
def test_agreeing_with_the_crew_uses_the_new_equipment(play, name, event):
    assert logged(follow_every_lesson(play(name)).game, event)


def test_once_the_great_sentinel_is_frozen_the_camera_attends_to_the_other(play):
    played = follow_every_lesson(play("two-sentinels")).frame(1)
    names = dict(logged(played.game, "spawn", "unit", "name"))
    assert [names[unit] for (unit,) in logged(played.game, "stasis", "target")] == ["Great Sentinel"]
    assert names[played.session.game_ui.subjects[1]] == "Lesser Sentinel"
