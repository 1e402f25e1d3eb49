"""The HUD lists every goal, a page at a time if there are many."""

import numpy as np
import pytest
from support.goal_battles import idle, started, street

from matinee.scenarios.limits import MOST_GOALS
from matinee.scenes.hud.goals import PAGE_SECONDS, goals_height
from matinee.scenes.hud.overlay import Overlay
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View

SKY = View(np.array([0.0, 0, 300]), np.array([0.0, 100, 400]))


def with_goals(count, words=""):
    """The last goal gains a point in each round, and no other does."""
    corner = {"side": "army", "kind": "hold", "area": [[10, 5]], "turns": 2}
    goals = [corner | {"text": f"Task {number}.{words}"} for number in range(count)]
    goals[-1] |= {"area": [[2, 0], [3, 0]]}
    return timeline_of(idle(started(street(objectives=goals))).world.events)


def tasks(picture, t, film_time):
    picture.show(t, SKY, Overlay(film_time=film_time))
    return [words for words in picture.hud_canvas.words if words.startswith("Task")]


@pytest.fixture(scope="module")
def stage():
    with Stage((640, 360), "low") as stage:
        yield stage


@pytest.mark.parametrize("count", [4, 5, MOST_GOALS])
def test_every_goal_is_listed_in_its_turn_and_at_once_when_it_changes(stage, count):
    battle = with_goals(count)
    picture = Picture(stage, battle)
    pages = [tasks(picture, 0, (page + 0.5) * PAGE_SECONDS) for page in range(7)]
    assert {task for page in pages for task in page} == {f"Task {number}." for number in range(count)}
    assert max(map(len, pages)) <= 4
    assert any(f"{count} goals" in words for words in picture.hud_canvas.words) == (count > 4)
    assert f"Task {count - 1}." in tasks(picture, battle.goals[-1].standing.times[-1] + 0.5, 0)


@pytest.mark.parametrize(("count", "words"), [(1, ""), (9, " Hold the corner" * 6)], ids=["short", "long"])
def test_the_director_knows_how_high_the_list_is(stage, count, words):
    battle = with_goals(count, words)
    picture = Picture(stage, battle)
    tasks(picture, battle.opening, 0)
    assert picture.layout.reserved[-1].height == goals_height(battle, stage.aspect)
