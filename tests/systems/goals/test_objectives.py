import pytest
from support.goal_battles import act, idle, logged, row, started, street, unit_of, void

from matinee import Battle, load, simulate
from matinee.city import Board, Hold, Move
from matinee.rules import Blow, HouseRule

HOLD = {"side": "army", "kind": "hold", "area": [[2, 0], [3, 0]], "turns": 3}
CIVILIANS = {"walkers": {"like": "riflemen", "civilian": True, "expendable": True}}


def result(battle):
    return logged(battle, "end", "winner", "reason", "turn")[0]


def kill(battle, *units):
    """The blows land as the next unit's turn begins."""
    battle.world.blows.extend(Blow(unit, unit, "test", 10_000) for unit in units)
    idle(battle, until=battle.world.clock.turn + 1)


def test_hold_is_met_at_the_end_of_that_many_turns():
    battle = idle(started(street(objectives=[HOLD])))
    assert result(battle) == ("army", "hold", 3)
    assert logged(battle, "goal", "done", "state") == [(1, "open"), (2, "open"), (3, "met")]


def test_a_turn_out_of_the_area_starts_a_hold_again():
    battle = idle(started(street(objectives=[HOLD])), until=3)
    act(battle, unit_of(battle, "riflemen"), Move(row(0, 2, 5)))
    act(idle(battle, until=4), unit_of(battle, "riflemen"), Move(row(0, 5, 3)))
    assert result(idle(battle)) == ("army", "hold", 6)


def test_an_enemy_in_the_area_keeps_it_from_being_held():
    battle = idle(started(street(objectives=[HOLD | {"area": [[2, 0], [16, 4]]}])))
    assert not logged(battle, "goal")
    assert result(battle)[1] == "tie-breaker"


def test_civilians_neither_hold_an_area_nor_keep_their_side_in_the_battle():
    places = [{"side": "army", "units": "walkers", "at": [2, 0]}, {"side": "army", "units": "riflemen", "at": [6, 0]}]
    battle = started(street(("riflemen", "walkers"), cards=CIVILIANS, places=places, objectives=[HOLD]))
    kill(idle(battle, until=5), unit_of(battle, "riflemen"))
    assert result(battle) == ("monsters", "elimination", 5)


def test_an_optional_goal_is_met_without_ending_the_battle():
    battle = idle(started(street(objectives=[HOLD | {"optional": True}])), until=5)
    assert logged(battle, "goal", "state", "turn")[-1] == ("met", 3)
    assert battle.decision


def test_the_tie_breaker_waits_for_a_side_that_is_surviving():
    battle = idle(started(street(objectives=[{"side": "monsters", "kind": "survive", "turns": 15}])))
    assert result(battle) == ("monsters", "survive", 15)


def test_goals_that_both_sides_meet_at_once_are_a_draw():
    battle = idle(started(street(objectives=[HOLD, {"side": "monsters", "kind": "survive", "turns": 3}])))
    assert result(battle) == (None, "draw", 3)


def test_survival_fails_with_the_unit_that_it_names():
    goal = {"side": "army", "kind": "survive", "turns": 3, "units": ["jeep"]}
    battle = started(street(("riflemen", "jeep"), objectives=[goal]))
    kill(battle, unit_of(battle, "jeep"))
    assert logged(idle(battle, until=5), "goal", "state") == [("failed",)]


@pytest.mark.parametrize(("keys", "kills"), [({}, 3), ({"count": 2}, 2), ({"units": ["2 giant ants"]}, 2)])
def test_destroy_takes_all_of_a_name_or_as_many_as_are_asked_for(keys, kills):
    goal = {"side": "army", "kind": "destroy", "units": ["Giant Ant"]} | keys
    battle = started(street(monsters=("3 giant-ant", "mantis"), objectives=[goal]))
    ants = [unit for unit, kind in logged(battle, "spawn", "unit", "kind") if kind == "giant-ant"]
    for ant in ants[:kills]:
        assert battle.decision
        kill(battle, ant)
    assert result(battle)[:2] == ("army", "destroy")


def test_destroying_the_last_enemy_is_put_down_to_the_goal():
    battle = started(street(objectives=[{"side": "army", "kind": "destroy", "units": ["giant-ant"]}]))
    kill(battle, unit_of(battle, "giant-ant"))
    assert logged(battle, "end", "reason", "goal") == [("destroy", 0)]


def test_a_building_that_collapses_is_destroyed():
    goal = {"side": "monsters", "kind": "destroy", "buildings": [[10, 3]]}
    places = [{"side": "monsters", "units": "mantis", "at": [11, 2]}]
    scenario = street(monsters=["mantis"], places=places, objectives=[goal], variants={"collapse": True})
    assert result(idle(started(scenario | {"rules": {"collapse_on": 1}}))) == ("monsters", "destroy", 1)


def test_an_escort_counts_each_unit_once_and_lets_it_leave_again():
    goal = {"side": "army", "kind": "escort", "units": ["riflemen", "bazooka"], "area": [[5, 0], [5, 1]]}
    places = [{"side": "army", "units": "riflemen", "at": [2, 0]}, {"side": "army", "units": "bazooka", "at": [2, 1]}]
    battle = started(street(("riflemen", "bazooka"), places=places, objectives=[goal]))
    act(battle, unit_of(battle, "riflemen"), Move(row(0, 2, 5)))
    act(idle(battle, until=3), unit_of(battle, "riflemen"), Move(row(0, 5, 2)))
    act(idle(battle, until=4), unit_of(battle, "bazooka"), Move(row(1, 2, 5)))
    assert logged(battle, "goal", "done", "turn") == [(1, 1), (2, 4)]
    assert result(battle) == ("army", "escort", 4)


def test_a_civilian_who_is_driven_to_safety_leaves_unharmed():
    escort = {"side": "army", "kind": "escort", "units": ["walkers"], "area": [[7, 0]], "optional": True}
    hunt = {"side": "monsters", "kind": "destroy", "units": ["walkers"]}
    places = [{"side": "army", "units": "jeep", "at": [3, 0]}, {"side": "army", "units": "walkers", "at": [3, 1]}]
    mourning = [{"death": "walkers", "say": "No!"}]
    scenario = street(("jeep", "walkers"), cards=CIVILIANS, places=places, objectives=[escort, hunt], triggers=mourning)
    battle = started(scenario)
    jeep, walkers = unit_of(battle, "jeep"), unit_of(battle, "walkers")
    act(battle, walkers, Board(jeep))
    act(idle(battle, until=2), jeep, Move(row(0, 3, 7)))
    kill(battle, unit_of(battle, "giant-ant"))
    assert logged(battle, "evacuated", "unit") == [(walkers,)]
    assert (logged(battle, "goal", "goal", "state"), logged(battle, "dialogue")) == ([(0, "met")], [])
    assert result(battle)[:2] == ("army", "elimination")


def test_a_saved_battle_keeps_how_its_goals_stand(tmp_path):
    late = [{"side": "monsters", "turn": 3, "units": ["mantis"]}]
    triggers = [{"area": [[9, 5]], "say": "Here."}, {"death": "mantis", "side": "army", "units": "tank"}]
    battle = idle(started(street(objectives=[HOLD], reinforcements=late, triggers=triggers)), until=2)
    battle.save(tmp_path / "held.battle")
    resumed = idle(Battle.resume(tmp_path / "held.battle"))
    assert resumed.replay().to_dicts() == idle(battle).replay().to_dicts()
    resumed.save(tmp_path / "over.battle")
    assert load(tmp_path / "over.battle").winner == "army"


def test_a_ship_survives_and_a_monster_destroys_a_unit_by_its_key():
    survived = simulate(void(objectives=[{"side": "ship", "kind": "survive", "turns": 1}]), seed=1).to_dicts()[-1]
    assert (survived["winner"], survived["reason"], survived["turn"], survived["impulse"]) == ("ship", "survive", 1, 32)

    class Sabotage(HouseRule):
        after = "NewImpulse"

        def process(self):
            if self.world.exists(1):
                self.world.blows.append(Blow(1, 1, "sabotage", 500))

    goal = {"side": "dracolich", "kind": "destroy", "units": ["Flagship"]}
    scenario = void(objectives=[goal], squadron=["mitrax-heavy-cruiser"])
    assert simulate(scenario, seed=1, rules=[Sabotage]).to_dicts()[-1]["reason"] == "destroy"


def test_holding_does_not_end_a_turn_early():
    battle = started(street(objectives=[HOLD | {"turns": 1}]))
    act(battle, unit_of(battle, "riflemen"), Hold())
    assert len(logged(idle(battle), "activate")) == 2


def test_a_goal_fails_when_its_last_turn_ends():
    goal = {"side": "army", "kind": "destroy", "units": ["giant-ant"], "by": 2}
    events = idle(Battle(street(objectives=[goal], turn_limit=4), seed=1)).world.events
    assert [(event["turn"], event["state"]) for event in events if event["type"] == "goal"] == [(2, "failed")]
    assert events[0]["objectives"][0]["text"] == "Destroy the Giant Ant by round 2"


@pytest.mark.parametrize("turns", [{}, {"turns": 9}])
def test_winning_meets_the_winners_optional_goals_to_survive_and_not_the_losers(turns):
    kept = [
        {"side": "army", "kind": "survive", "units": ["riflemen"], "optional": True} | turns,
        {"side": "monsters", "kind": "survive", "units": ["giant-ant"], "optional": True},
    ]
    battle = idle(Battle(street(objectives=[*kept, {"side": "army", "kind": "survive", "turns": 3}]), seed=1))
    met = [(event["goal"], event["turn"]) for event in battle.world.events if event.get("state") == "met"]
    assert sorted(met) == [(0, 3), (2, 3)]
