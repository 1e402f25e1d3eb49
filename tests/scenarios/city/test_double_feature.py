"""The Dracolich in Manhattan."""

from copy import deepcopy

import pytest
from support.city_referee import Referee
from support.city_table import play

from matinee.ecs.errors import MatineeError
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario


def test_either_side_can_win_and_only_the_data_ends_the_dracolich():
    scenario, winners = load_scenario("double-feature"), set()
    for seed in range(2, 8):
        events, data = play(Battle(scenario, "double-feature", seed), seed), 0
        dracolich = next(event["unit"] for event in events if event.get("kind") == "dracolich")
        for place, event in enumerate(events):
            data += event["points"] if event["type"] == "research" else 0
            if event["type"] == "destroyed" and event["unit"] == dracolich:
                sequel = next(each["type"] for each in events[place:] if each["type"] in ("reforming", "end"))
                assert sequel == ("reforming" if data < 200 else "end")
        assert {event["weapon"] for event in events if event["type"] == "swat"} <= {"mortar", "bazooka"}
        assert events[-1]["winner"] == "monsters" or data >= 200
        winners.add(events[-1]["winner"])
    assert winners == {"army", "monsters"}


@pytest.fixture(scope="module")
def log():
    settings = {"dracolich.hit_points": 20, "cards.dracolich.shields": 10, "cards.dracolich.armor": 10, "turn_limit": 8}
    scenario, wanted = load_scenario("double-feature", settings), {"swat", "shields", "research", "reconstituted"}
    logs = (play(Battle(scenario, "double-feature", seed), seed, "cadet", "cadet") for seed in range(30))
    return next(events for events in logs if wanted <= {event["type"] for event in events})


@pytest.mark.parametrize(
    ("kind", "forged"),
    [
        ("swat", {"roll": 6, "hit": True}),
        ("shields", {"boxes": [99]}),
        ("research", {"total": 999}),
        ("reforming", {"delay": 2}),
        ("reforming", {"type": "nothing"}),
        ("reconstituted", {"type": "nothing"}),
    ],
)
def test_the_referee_sees_a_forged_event(log, kind, forged):
    Referee(log)
    events = deepcopy(log)
    next(event for event in events if event["type"] == kind).update(forged)
    with pytest.raises(AssertionError):
        Referee(events)


def test_the_short_keys_reach_the_cards():
    settings = {"dracolich.hit_points": 90, "dracolich.data_required": 60, "dracolich.tail_targets": 1}
    cards = load_scenario("double-feature", settings | {"field-lab.labs": 2}).table()["cards"]
    dracolich = cards["dracolich"]
    assert (dracolich["hit_points"]["maximum"], dracolich["tail"]["targets"]) == (90, 1)
    assert (dracolich["reconstitution"], cards["field-lab"]["labs"]) == (
        {"data_required": 60, "delay": 1},
        {"count": 2},
    )


def test_points_too_few_for_the_dracolich_are_refused_unless_it_is_made_cheaper():
    with pytest.raises(MatineeError, match=r"lose its dracolich, which costs 130\. Raise points to 130"):
        load_scenario("double-feature", {"points": 129})
    cheaper = {"points": 100, "cards.dracolich.figure.cost": 100}
    assert load_scenario("double-feature", cheaper).forces()["monsters"] == ["dracolich"]


def test_one_of_two_dracoliches_is_kept_though_it_is_most_of_a_small_warband():
    settings = {"points": 30, "cards.dracolich.figure.cost": 30, "warbands.monsters": "2 dracolich"}
    scenario = load_scenario("double-feature", settings | {"warbands.fit": ["army", "monsters"]})
    assert scenario.forces()["monsters"] == ["dracolich"]


@pytest.mark.parametrize("name", ["manhattan", "manhattan-rampage"])
def test_its_cards_are_never_called_up_for_other_scenarios(name):
    army, monsters = load_scenario(name, {"points": 500}).forces().values()
    assert not {*army, *monsters} & {"dracolich", "field-lab", "experimental-tank"}
