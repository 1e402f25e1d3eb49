"""Films show goals, latecomers, dialogue and a scenario's own names."""

import math

import pytest
from support.films import timed
from support.goal_films import BATTLES, LINE, events, in_mid_turn, timeline

from matinee import simulate
from matinee.app.battle_score import battle_score
from matinee.app.summaries import battle_line
from matinee.models.geometry.vectors import vector
from matinee.scenes.director.closing import scorecard
from matinee.scenes.director.cut import READING_SPEED
from matinee.scenes.director.directing import direct
from matinee.scenes.director.film import Film
from matinee.scenes.director.report import captions_in
from matinee.scenes.director.story import Story
from matinee.scenes.goal_marks import goal_marks, standing_sites
from matinee.scenes.hud.options import HudOptions, parts_named
from matinee.scenes.hud.overlay import Overlay
from matinee.scenes.live import live_timeline
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import style_of, timeline_of
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View


@pytest.mark.parametrize("name", ["hold", "survive"])
def test_a_latecomer_is_in_no_shot_before_it_arrives_and_then_gets_a_caption(name):
    shown = timeline(name)
    film = Film(shown, 16 / 9)
    for t, arrival in timed(shown, "reinforcements"):
        began = max(when for when, turn in timed(shown, "turn") if turn["turn"] == arrival["turn"])
        for unit in arrival["units"]:
            assert not shown.actors[unit].present(began - 0.01)
            assert shown.actors[unit].present(t + 0.01)
            assert all(take.end > shown.actors[unit].born for take in film.takes if unit in take.subjects)
        (take,) = (
            take for take in film.takes if take.about == "reinforcements" and take.subjects[0] in arrival["units"]
        )
        assert take.shot.caption


def test_units_that_a_house_rule_brings_in_mid_turn_come_after_the_blow_and_act_once_they_are_there():
    shown = timeline_of(in_mid_turn())
    ((_, arrival),), (fired, _) = timed(shown, "reinforcements"), timed(shown, "attack")[0]
    beast, burrower, dragon = (shown.actors[unit] for unit in arrival["units"])
    for unit in (burrower, dragon, beast):
        assert fired < unit.born < min(t for t, event in timed(shown, "activate") if event["unit"] == unit.unit) - 2
    assert dragon.altitude(dragon.born) > 20
    assert beast.place(beast.born)[2] < -2 < beast.place(beast.born + 3)[2]


def test_a_figure_drives_in_to_the_squares_that_the_rules_gave_it():
    tank = next(unit for unit in timeline("hold").units() if unit.name == "Tank")
    xs, ys = zip(*tank.spawn["squares"], strict=True)
    home = 4 * (sum(xs) / len(xs) + 0.5), -4 * (sum(ys) / len(ys) + 0.5), 0
    assert math.dist(tank.place(tank.born), home) > 8
    assert math.dist(tank.place(tank.born + 3), home) < 2.5
    assert (tank.unseen(tank.born), tank.unseen(tank.born + 1)) == (1, 0)


@pytest.mark.parametrize("camera", ["director", "orbit"])
@pytest.mark.parametrize(("name", "speaker"), [("hold", "Riflemen"), ("survive", "flagship")])
def test_dialogue_is_captioned_as_typed_for_long_enough_to_read(name, speaker, camera):
    film = Film(timeline(name), 16 / 9, direct(timeline(name), camera))
    (caption,) = (each for each in captions_in(film, 0, film.duration) if each["text"] == f"{speaker}: {LINE}")
    assert caption["end"] - caption["start"] >= len(caption["text"]) / READING_SPEED


def test_play_shows_lines_that_come_together_one_after_the_other():
    shown = live_timeline(events("hold")).timeline
    (t, _), _ = timed(shown, "dialogue")
    seen = [caption.text for tenth in range(300) if (caption := shown.caption(t + tenth / 10))]
    assert seen.count(f"Riflemen: {LINE}") / 10 > len(LINE) / READING_SPEED
    assert seen.count("Over.") / 10 > 1


@pytest.mark.parametrize("name", BATTLES)
@pytest.mark.parametrize("camera", ["director", "overhead"])
def test_a_film_states_the_goal_before_the_battle_and_closes_on_it(name, camera):
    shown = timeline(name)
    film, text = Film(shown, 16 / 9, direct(shown, camera)), shown.start["objectives"][0]["text"]
    stated = next(take for take in film.takes if text in take.shot.caption)
    assert film.takes[0].shot.title
    assert stated.start < shown.opening
    assert film.takes[-2].shot.subtitle == f"Goal met: {text}."


@pytest.mark.parametrize("name", BATTLES)
@pytest.mark.parametrize("highlights", [None, 15])
def test_a_battle_with_no_death_is_decided_by_a_shot_of_its_goal(name, highlights):
    shown = timeline(name)
    deciding = Story(shown).deciding
    assert shown.events[deciding.event]["state"] == "met"
    assert Film(shown, 16 / 9, direct(shown, highlights=highlights)).film_times(deciding.time)


def test_a_goal_stands_as_the_log_says_at_each_time():
    shown = timeline("hold")
    times = [t for t, _ in timed(shown, "goal")]
    assert [shown.goals[0].standing.at(t - 0.01).done for t in times] == [0, 1, 2]
    assert shown.goals[0].standing.at(times[-1]) == (3, "met")


@pytest.mark.parametrize(("name", "number", "sides"), [("hold", 0, 6), ("survive", 1, 18)])
def test_an_area_is_bordered_only_on_its_outside(name, number, sides):
    """Two squares side by side have six outer sides, and a hex with its six neighbours has eighteen."""
    assert len(timeline(name).goals[number].sites[0].edges) == sides


def test_a_named_unit_is_marked_only_once_it_has_come():
    shown = timeline("hold")
    born = next(unit.born for unit in shown.units() if unit.name == "Tank")
    assert len(goal_marks(shown, born + 1)) > len(goal_marks(shown, born - 1)) > 0


def test_civilians_who_are_safe_hurry_off_and_are_no_loss():
    shown = timeline("escort")
    ((t, event),) = timed(shown, "evacuated")
    people = shown.actors[event["unit"]]
    assert math.dist(people.place(t), people.place(people.gone)) > 3
    assert people.unseen(people.gone) == 1
    rows = {label: figures for label, *figures in scorecard(Story(shown), style_of(shown.start)).rows}
    assert rows["Standing"] == ["1 of 1", "1 of 1"]
    assert rows["Brought to safety"] == ["1", "-"]


def test_a_scenarios_own_names_replace_the_usual_ones():
    shown = timeline("hold")
    shots, style = direct(shown), style_of(shown.start)
    assert shots[0].overline == "Brooklyn, 1954: National {Guard} against the monsters"
    assert shots[-2].title == "Victory for the National {Guard}"
    assert "That turns the tide for the National {Guard}!" in style.all_phrases("turning point:army", 0)
    assert all(ways and "Army" not in " ".join(ways) for ways in style.phrases.values())
    assert style.result({"winner": "army", "reason": "elimination"}) == "Brooklyn is saved!"
    assert "won by the National {Guard} (hold)" in battle_line(events("hold"))


def test_a_battle_scores_higher_if_the_losers_nearly_met_their_goal():
    log = events("hold")
    theirs = log[0]["objectives"][0] | {"side": "monsters"}
    start = log[0] | {"objectives": [*log[0]["objectives"], theirs]}
    near_miss = {"type": "goal", "turn": 3, "goal": 2, "done": 2, "state": "open"}
    assert battle_score([start, *log[1:-1], near_miss, log[-1]]) > battle_score([start, *log[1:]])


def test_a_building_is_marked_until_it_falls_and_its_fall_decides_the_film():
    battles = (simulate("landmark", seed=seed).to_dicts() for seed in range(1, 30))
    shown = timeline_of(
        next(log for log in battles if (log[-1]["winner"], log[-1]["reason"]) == ("monsters", "destroy"))
    )
    goal, (fell, _) = next(goal for goal in shown.goals if goal.terms["buildings"]), timed(shown, "collapse")[-1]
    assert [len(standing_sites(shown, goal, fell + late)) for late in (-0.1, 0.1)] == [1, 0]
    assert Story(shown).deciding.type == "collapse"


def test_hiding_the_goals_leaves_out_their_list_and_keeps_the_gauges():
    shown, panels = timeline("hold"), []
    with Stage((320, 180), "low") as stage:
        picture = Picture(stage, shown, playing=True)
        for hidden in ("labels", "labels, goals"):
            picture.options = HudOptions(parts_named(hidden))
            picture.show(shown.opening, View(vector((40, -60, 60)), vector((40, -12, 0)), 40), Overlay())
            panels.append(len(picture.layout.taken))
    assert panels == [4, 3], "two forces, the round and the goals"
