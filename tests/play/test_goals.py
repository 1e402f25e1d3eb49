"""Play tells the goals, and copes with units that come and go."""

import pytest
import tomlkit
from support.goal_battles import street, void
from support.goal_films import HOLD, LINE, SURVIVE, events, timeline

from matinee.play.battle_statistics import figures
from matinee.play.city.roster import entries
from matinee.play.game import Game
from matinee.play.goals import briefing
from matinee.play.screens import Screens
from matinee.scenarios.loading import load_scenario
from matinee.scenes.render.stage import Stage


@pytest.fixture(scope="module")
def stage():
    with Stage((640, 360), "low") as stage:
        yield stage


@pytest.fixture
def play(play, home):
    def start(scenario, side):
        (path := home / "goals.toml").write_text(tomlkit.dumps({"format": 1} | scenario), encoding="utf-8")
        return play(str(path), side=side)

    return start


def test_each_side_is_told_its_own_goals_and_what_the_enemy_wins_by():
    start, hold = events("hold")[0], "Hold the marked area for 3 rounds."
    assert briefing(start, "army") == f"Your goal: {hold}"
    assert briefing(start, "monsters") == (
        f"Your goal: Defeat every enemy. Optional: Destroy the Tank. The enemy's goal: {hold}"
    )


def test_a_roster_lists_a_unit_only_while_it_is_in_play():
    shown = timeline("hold")
    tank = next(unit for unit in shown.units() if unit.name == "Tank")
    assert [len(entries(shown, tank.born + late, "army")) for late in (-0.1, 3)] == [1, 3]
    shown = timeline("escort")
    people = next(unit for unit in shown.units() if unit.name == "Civilians")
    assert entries(shown, people.saved + 0.1, "army")[0][2:] == ("safe", False, False)
    assert len(entries(shown, people.gone, "army")) == 1


def test_the_end_screen_counts_the_evacuated_as_safe_and_not_as_lost():
    counted = figures(events("escort"), ("army", "monsters"))
    assert counted["Brought to safety"] == [1, 0]
    assert "Units lost" not in counted


def test_a_scenario_with_goals_keeps_its_warbands():
    game = Game.start(load_scenario("last-bridge"), "last-bridge", 1, ["army"], {})
    assert Screens.with_warbands(None, game) is game


def test_a_game_in_the_city_opens_on_its_goal_and_names_latecomers(play):
    game = play(street(**HOLD), "army")
    game.until(lambda: game.ui.notice)
    assert "Your goal: Hold the marked area for 3 rounds." in game.ui.notice
    game.game.autopilot, game.session.game_ui.pace.speed = True, 8
    game.until(lambda: any(event["type"] == "reinforcements" for event in game.game.events))
    assert "Tank" in game.session.game_ui.context.names.values()


def test_a_long_line_and_the_goals_keep_between_the_players_panels(play):
    game = play(void(**SURVIVE | {"triggers": [{"turn": 1, "say": LINE}]}), "ship").press("enter")
    game.until(lambda: (caption := game.live.timeline.caption(game.live.now)) and caption.text == LINE)
    game.press("space").frame(posed=True).frame()
    width = game.ui.canvas.width
    centred = [area for area in game.ui.written if abs(area.middle[0] - width / 2) < 1]
    assert len(centred) == 3, "the turn, the goals and the caption"
    assert not any(area.overlap(button) for area in centred for button in game.ui.buttons.values())


def test_a_ship_with_no_enemy_left_flies_on_until_the_next_one_comes(play):
    frail = {"dracolich": {"hit_points": 1, "reconstitution": False}}
    game = play(void(cards=frail, reinforcements=[{"side": "dracolich", "turn": 2, "units": ["dracolich"]}]), "ship")
    controller = game.press("enter").session.game_ui.controller
    for _ in range(200):
        if not controller.is_alone:
            game.press("f").frame(0.4)
    assert controller.is_alone
    game.press("f", "a", "f3")
    assert not controller.pending.course.helmsman
    game.until(lambda: not controller.is_alone).frame(posed=True)
    assert game.game.world.clock.turn == 2
