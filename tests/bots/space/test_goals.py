"""Bots play for goals. The monster here is far off and does not move, unless a test says otherwise."""

import pytest
from support.goal_battles import logged, void

from matinee import Battle
from matinee.boards import hexes

CRUISER = {"class": "mitrax-heavy-cruiser", "side": "ship", "at": [30, 12], "speed": 10}
FREIGHTER = {"class": "freighter", "side": "ship", "at": [30, 16], "speed": 8}
DRAGON = {"class": "dracolich", "side": "dracolich", "at": [13, 21]}
ASLEEP = DRAGON | {"at": [90, 12], "speed": 0}
RAIDER = {"class": "destroyer", "side": "dracolich", "at": [41, 10], "speed": 10}


def fought(units, *objectives, bot="veteran", **keys):
    battle = Battle(void(units=units, objectives=list(objectives), **keys), seed=1, bots={"ship": bot})
    battle.finish()
    return battle


def ending(battle):
    return logged(battle, "end", "winner", "reason", "turn")[0]


@pytest.mark.parametrize("bot", ["veteran", "cadet"])
def test_an_escorted_ship_flies_straight_to_its_area(bot):
    """It is 16 hexes away, and a freighter makes 8 a turn."""
    goal = {"side": "ship", "kind": "escort", "units": ["freighter"], "area": [[30, 32]]}
    battle = fought({"cargo": FREIGHTER, "dragon": ASLEEP}, goal, bot=bot)
    assert ending(battle) == ("ship", "escort", 2)


def test_a_ship_comes_about_and_stops_in_the_one_hex_that_it_must_hold():
    goal = {"side": "ship", "kind": "hold", "area": [[33, 19]], "turns": 2}
    winner, reason, turn = ending(fought({"flagship": CRUISER | {"heading": "A"}, "dragon": ASLEEP}, goal))
    assert (winner, reason) == ("ship", "hold")
    assert turn <= 3


def test_a_ship_goes_into_an_area_to_keep_the_enemy_from_holding_it():
    goal = {"side": "dracolich", "kind": "hold", "area": [[30, 30]], "within": 5, "turns": 2}
    statue = ASLEEP | {"at": [30, 34], "breath": False, "hit_points": 900}
    battle = fought({"flagship": CRUISER | {"heading": "D"}, "dragon": statue}, goal, turn_limit=3)
    assert ending(battle)[1] == "unfinished"


def test_a_ship_that_must_only_survive_outruns_the_claws():
    battle = fought({"flagship": CRUISER, "dragon": DRAGON}, {"side": "ship", "kind": "survive", "turns": 2})
    assert ending(battle) == ("ship", "survive", 2)
    assert logged(battle, "energy", "speed")[0] == (20,)  # A ship may double its speed.
    assert ("claw",) not in logged(battle, "attack", "weapon")


@pytest.mark.parametrize(
    "goal",
    [
        {"side": "dracolich", "kind": "destroy", "units": ["cargo"]},
        {"side": "ship", "kind": "escort", "units": ["cargo"], "area": [[30, 70]]},
    ],
)
def test_a_raider_passes_a_nearer_enemy_to_attack_the_one_that_a_goal_names(goal):
    units = {"cargo": FREIGHTER, "decoy": FREIGHTER | {"at": [47, 8]}, "raider": RAIDER}
    cargo, decoy, raider = 1, 2, 3

    def first_target(*goals):
        shots = logged(fought(units, *goals, turn_limit=2), "attack", "unit", "target")
        return next(target for unit, target in shots if unit == raider and target in (cargo, decoy))

    assert (first_target(), first_target(goal)) == (decoy, cargo)


def test_a_warship_takes_station_between_the_monster_and_the_ship_that_it_guards():
    goal = {"side": "ship", "kind": "escort", "units": ["freighter"], "area": [[30, 70]]}
    units = {"flagship": CRUISER | {"at": [24, 16]}, "cargo": FREIGHTER, "dragon": ASLEEP | {"at": [90, 34]}}
    last = dict(logged(fought(units, goal, turn_limit=2), "move", "unit", "at"))
    assert hexes.distance(last[1], (90, 34)) < hexes.distance(last[2], (90, 34))
    assert hexes.distance(last[1], last[2]) <= 8


def test_a_ship_keeps_to_its_goal_while_the_enemy_has_nobody_on_the_board():
    """The raider's one hit point is gone on the first turn, and the next comes only on turn 9."""
    goal = {"side": "ship", "kind": "hold", "area": [[5, 40]], "within": 1, "turns": 1}
    frail = ASLEEP | {"at": [29, 13], "hit_points": 1, "reconstitution": False}
    later = [{"side": "dracolich", "turn": 9, "units": ["dracolich"]}]
    battle = fought({"flagship": CRUISER, "dragon": frail}, goal, reinforcements=later)
    assert (1, 2) in logged(battle, "destroyed", "turn", "unit")
    assert ending(battle)[:2] == ("ship", "hold")
    assert ending(battle)[2] <= 3


@pytest.mark.parametrize("bot", ["veteran", "cadet"])
def test_a_pf_fights_on_while_its_side_waits_for_a_ship(bot):
    """The freighter is lost on the first turn, so the monster has no ship to hunt until the fourth."""
    dragon = DRAGON | {"at": [30, 18], "eyes": {"count": 40}, "breath": False}
    units = {"cargo": FREIGHTER, "boat": CRUISER | {"class": "pf", "at": [30, 26]}, "dragon": dragon}
    later = [{"side": "ship", "turn": 4, "units": ["destroyer"]}]
    battle = fought(units, bot=bot, year=180, reinforcements=later, turn_limit=4)
    assert (1, 1) in logged(battle, "destroyed", "turn", "unit")
    assert (2, 2) in logged(battle, "move", "turn", "unit") and logged(battle, "reinforcements", "turn") == [(4,)]


def test_a_pf_makes_its_plan_while_an_enemy_shuttle_has_no_ship_to_study():
    """The freighter is lost on the first turn, so on the second the PF is all that its side has."""
    dragon = DRAGON | {"at": [30, 18], "eyes": {"count": 40}, "breath": False}
    boat = {"class": "shuttle", "side": "dracolich", "at": [80, 12]}
    later = [{"side": "ship", "turn": 2, "units": ["pf"]}, {"side": "ship", "turn": 3, "units": ["destroyer"]}]
    battle = fought({"cargo": FREIGHTER, "boat": boat, "dragon": dragon}, year=180, reinforcements=later, turn_limit=3)
    assert (1, 1) in logged(battle, "destroyed", "turn", "unit")
    assert logged(battle, "reinforcements", "turn") == [(2,), (3,)]


def test_the_convoy_is_won_by_either_side_within_six_turns():
    ends = [Battle("convoy", seed=seed).finish().to_dicts()[-1] for seed in range(8)]
    assert {(end["winner"], end["reason"]) for end in ends} >= {("ship", "escort"), ("dracolich", "destroy")}
    assert max(end["turn"] for end in ends) <= 6


@pytest.mark.parametrize(
    "goal",
    [
        {"kind": "survive", "units": ["flagship"]},
        {"kind": "escort", "units": ["flagship"], "area": [[60, 12]]},
        {"kind": "hold", "area": [[60, 12]], "turns": 1},
    ],
)
def test_a_warship_fights_as_it_would_without_an_optional_goal(goal):
    def course(*goals):
        return logged(fought({"flagship": CRUISER, "dragon": DRAGON}, *goals, turn_limit=1), "move", "at")

    assert course(goal | {"side": "ship", "optional": True}) == course()


def test_a_ship_that_cannot_fight_still_makes_for_an_optional_goal():
    goal = {"side": "ship", "kind": "escort", "units": ["freighter"], "area": [[30, 32]], "optional": True}
    assert ("met",) in logged(fought({"cargo": FREIGHTER, "dragon": ASLEEP}, goal, turn_limit=2), "goal", "state")
