import pytest
from support.goal_battles import street

from matinee import simulate

FAR = [[18, 0], [19, 0]]


def ending(scenario, **bots):
    end = simulate(scenario, seed=1, bots=bots).to_dicts()[-1]
    return end["winner"], end["reason"]


def pacifists(*kinds):
    return {kind: {"ranged": False, "melee": False} for kind in kinds}


@pytest.mark.parametrize("bot", ["veteran", "cadet"])
@pytest.mark.parametrize("side", ["army", "monsters"])
def test_a_bot_goes_to_its_area_and_stays(bot, side):
    goal = {"side": side, "kind": "hold", "area": [[8, 5]], "turns": 3}
    idler = "giant-ant" if side == "army" else "riflemen"
    cards = pacifists("riflemen", "giant-ant")
    cards[idler]["figure"] = {"speed": 0}
    assert ending(street(objectives=[goal], cards=cards), **{side: bot}) == (side, "hold")


def test_the_enemy_contests_an_area():
    goal = {"side": "army", "kind": "hold", "area": [[2, 0], [3, 0]], "turns": 3}
    assert ending(street(objectives=[goal], cards=pacifists("riflemen", "giant-ant")))[1] != "hold"


def test_a_bus_fetches_people_who_cannot_walk_and_drives_them_to_safety():
    goal = {"side": "army", "kind": "escort", "units": "civilians", "area": FAR}
    places = [{"side": "army", "units": "2 civilians", "at": [1, 5]}, {"side": "army", "units": "bus", "at": [7, 0]}]
    cards = pacifists("riflemen") | {"giant-ant": {"figure": {"speed": 0}, "melee": False}}
    cards["civilians"] = {"figure": {"speed": 0}}
    scenario = street(("riflemen", "bus", "2 civilians"), places=places, objectives=[goal], cards=cards)
    assert ending(scenario) == ("army", "escort")


def test_a_big_monster_passes_the_army_by_to_smash_its_building():
    goal = {"side": "monsters", "kind": "destroy", "buildings": [[9, 2]]}
    scenario = street(monsters=["mantis"], objectives=[goal], variants={"smash": True}, cards=pacifists("riflemen"))
    events = simulate(scenario, seed=1).to_dicts()
    assert (events[-1]["reason"], [event for event in events if event["type"] == "attack"]) == ("destroy", [])


def test_guns_pick_the_unit_that_their_goal_names_over_an_easier_kill():
    goal = {"side": "army", "kind": "destroy", "units": ["harbor-crab"]}
    places = [{"side": "monsters", "units": ["harbor-crab", "giant-ant"], "at": [12, 0]}]
    still = {kind: {"figure": {"speed": 0}} for kind in ("harbor-crab", "giant-ant")}
    scenario = street(["tank"], ["harbor-crab", "giant-ant"], places=places, objectives=[goal], cards=still)
    events = simulate(scenario, seed=1).to_dicts()
    kinds = {event["unit"]: event["kind"] for event in events if event["type"] == "spawn"}
    assert next(kinds[event["target"]] for event in events if event["type"] == "attack") == "harbor-crab"


def first_move(scenario, kind):
    """Give the column in which a kind of unit began, and that in which its first move ended."""
    events = simulate(scenario | {"turn_limit": 1}, seed=1).to_dicts()
    spawn = next(event for event in events if event["type"] == "spawn" and event["kind"] == kind)
    moves = [event for event in events if event["type"] == "move" and event["unit"] == spawn["unit"]]
    return spawn["at"][0], (moves[-1]["path"][-1] if moves else spawn["at"])[0]


ROOTED = {"riflemen": {"ranged": False, "figure": {"speed": 0}}}
LONG_STREET = ["xx" + "." * 38, *["." * 40] * 3, "." * 38 + "xx"]


def far_apart(army=("riflemen",), monsters=("giant-ant",), **keys):
    places = [{"side": "army", "units": army, "at": [2, 2]}, {"side": "monsters", "units": monsters, "at": [30, 2]}]
    return street(army, monsters, map=LONG_STREET, places=places, **keys)


def test_a_fighter_does_not_hide_for_an_optional_goal():
    goal = {"side": "monsters", "kind": "survive", "units": ["giant-ant"], "optional": True}
    scenario = far_apart(monsters=["giant-ant", "harbor-crab"], objectives=[goal], cards=ROOTED)
    began, ended = first_move(scenario, "giant-ant")
    assert ended < began


@pytest.mark.parametrize(("friends", "advances"), [([], True), (["harbor-crab"], False)])
def test_a_hunted_fighter_hides_only_if_it_has_friends_to_win_for_it(friends, advances):
    goal = {"side": "army", "kind": "destroy", "units": ["giant-ant"]}
    began, ended = first_move(far_apart(monsters=["giant-ant", *friends], objectives=[goal], cards=ROOTED), "giant-ant")
    assert (ended < began) == advances


def test_a_side_that_must_last_out_does_not_hide_while_the_enemy_can_win_without_it():
    goals = [
        {"side": "monsters", "kind": "survive", "turns": 1},
        {"side": "army", "kind": "escort", "units": ["riflemen"], "area": [[20, 0]]},
    ]
    began, ended = first_move(far_apart(objectives=goals, cards=ROOTED), "giant-ant")
    assert ended < began


def test_a_lab_that_the_enemy_hunts_still_goes_to_look():
    goal = {"side": "monsters", "kind": "destroy", "units": ["field-lab"]}
    cards = {"giant-ant": {"figure": {"speed": 0}, "reconstitution": {"data_required": 50}}}
    began, ended = first_move(far_apart(["field-lab", "riflemen"], objectives=[goal], cards=cards), "field-lab")
    assert ended > began


def test_a_loaded_bus_stops_for_someone_whom_the_goal_cannot_spare():
    goal = {"side": "army", "kind": "escort", "units": "civilians", "area": FAR}
    at = {"bus": [3, 0], "civilians": [2, 1]}
    places = [{"side": "army", "units": kind, "at": square} for kind, square in at.items()]
    places.append({"side": "army", "units": "civilians", "at": [1, 5]})
    cards = pacifists("riflemen") | {"giant-ant": {"figure": {"speed": 0}, "melee": False}}
    cards["civilians"] = {"figure": {"speed": 0}}
    scenario = street(("riflemen", "bus", "2 civilians"), places=places, objectives=[goal], cards=cards)
    events = [event["type"] for event in simulate(scenario, seed=1).to_dicts()]
    assert [kind for kind in events if kind in ("board", "evacuated")] == ["board", "board", "evacuated", "evacuated"]


@pytest.mark.parametrize("bot", ["veteran", "cadet"])
def test_a_transport_takes_a_short_range_gun_to_an_enemy_that_cannot_move(bot):
    goal = {"side": "army", "kind": "destroy", "units": ["giant-ant"]}
    cards = {"giant-ant": {"figure": {"speed": 0}, "melee": False}}
    cards["halftrack"] = {"ranged": [{"name": "pistol", "bonus": 0, "damage": 5, "range": 1}]}
    scenario = far_apart(["halftrack", "flamethrower"], objectives=[goal], cards=cards, turn_limit=4)
    events = [event["type"] for event in simulate(scenario, seed=1, bots={"army": bot}).to_dicts()]
    assert [kind for kind in events if kind in ("board", "dismount", "attack")][:2] == ["board", "attack"]


def test_a_monster_that_need_only_last_out_keeps_its_circle_after_firing():
    goal = {"side": "monsters", "kind": "survive", "units": ["giant-ant"], "turns": 1}
    rows = [*LONG_STREET[:2], "." * 30 + "o" + "." * 9, *LONG_STREET[3:]]
    cards = {"riflemen": ROOTED["riflemen"] | {"hit_points": 100}}
    scenario = far_apart(monsters=["alien-brain", "giant-ant"], objectives=[goal], cards=cards) | {"map": rows}
    assert first_move(scenario, "alien-brain") == (30, 30)
