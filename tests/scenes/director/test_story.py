from collections import Counter

import pytest
from support.films import timed, timeline

import matinee
from matinee.scenes.director.closing import scorecard, verdict
from matinee.scenes.director.story import Story
from matinee.scenes.presentations import PRESENTATIONS, timeline_of


def closing(shown):
    story, style = Story(shown), PRESENTATIONS[shown.game].style
    return verdict(story, style), {label: figures for label, *figures in scorecard(story, style).rows}


def test_a_won_study_turns_on_the_data_and_says_how_often_the_monster_rose():
    shown = timeline("dracolich")
    turn = shown.events[Story(shown).turning_point.event]
    assert (shown.winner, turn["type"]) == ("ship", "research")
    assert turn["total"] - turn["points"] < 200 <= turn["total"]
    why, figures = closing(shown)
    assert figures["Times re-formed"][1] == str(returns := len(timed(shown, "reconstituted")))
    assert {1: "once", 2: "twice"}[returns] in why


def test_a_lost_study_says_how_far_short_the_data_fell():
    shown = timeline_of(matinee.simulate("dracolich", seed=1, settings={"dracolich.data_required": 2000}).to_dicts())
    assert shown.winner == "dracolich"
    assert f"only {timed(shown, 'research')[-1][1]['total']} of 2000" in closing(shown)[0]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_street_fight_turns_on_a_loss_of_the_losers_and_is_scored_from_its_log(seed):
    shown = timeline("manhattan", seed)
    side = {unit.unit: unit.side for unit in shown.units()}
    assert side[Story(shown).turning_point.unit] != shown.winner
    lost = Counter(side[event["unit"]] for _, event in timed(shown, "destroyed", "fled"))
    hurt = Counter()
    for _, event in timed(shown, "damage"):
        hurt[side[event["source"]]] += event["taken"] * (side[event["source"]] != side[event["unit"]])
    figures, fielded = closing(shown)[1], Counter(side.values())
    assert figures["Standing"] == [f"{fielded[each] - lost[each]} of {fielded[each]}" for each in shown.sides]
    assert figures["Damage done"] == [str(hurt[each]) for each in shown.sides]
