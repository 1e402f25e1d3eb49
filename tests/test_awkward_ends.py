"""Battles that could go on for ever, or stop with a unit in limbo."""

import pytest
from support.city_table import HIT, Table, has, play, streets
from support.goal_battles import idle, logged, street, void
from support.soak_referees import referee
from support.soak_trial import played_out

from matinee import Battle
from matinee.ecs.dice import Dice
from matinee.scenarios.loading import load_scenario
from matinee.systems.city.abilities.poison import Poisoned
from matinee.systems.city.orders import Attack
from matinee.systems.components import Routing, Wounds

BOTS = ("veteran", "cadet", "random")
FAILS = 2  # a morale save or a rally


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


@pytest.mark.parametrize("bot", BOTS)
def test_a_walled_in_unit_loses_the_tie_breaker_to_one_nearer_the_center(bot):
    table = Table(map=["x....#.", ".....##", ".......", ".......", "......x"], bystanders=False)
    table.army("soldier", (3, 2), figure={"speed": 0}, ranged=False)
    bug = table.monster("bug", (6, 0))
    table.world.dice = Dice(1)
    events = play(table.battle, 1, bot, bot)
    assert table.squares(bug) == ((6, 0),) and not of_type(events, "attack")
    has(events[-1], type="end", turn=10, winner="army", reason="tie-breaker")


@pytest.mark.parametrize("bot", BOTS)
def test_a_monster_too_big_to_leave_its_corner_does_not_stall_the_battle(bot):
    rows = streets({"#": [(5, 0, 5, 5), (7, 2, 7, 7)]}, width=13, height=8)
    settings = {"map": rows, "points": 65, "warbands.army": "field-lab", "warbands.monsters": "sea-beast"}
    settings |= {"cards.field-lab.figure.speed": 0}
    events = played_out(Battle("manhattan", seed=0, settings=settings, bots={"army": bot, "monsters": bot}))
    referee(events, load_scenario("manhattan", settings))
    assert not of_type(events, "attack") and events[-1]["turn"] == 10
    assert events[-1]["reason"] in ("tie-breaker", "draw")


@pytest.mark.parametrize("blocker", ["army", "monsters"])
def test_a_router_waits_beside_its_blocked_exit_and_leaves_once_it_is_free(blocker):
    table = Table()
    guard = table.put(blocker, "bug", (0, 0), melee=False)
    runner, gunner = table.army("soldier", (5, 0), wounds=45, melee=False), table.monster("car", (12, 0))
    table.attack(gunner, runner, HIT, FAILS)
    assert table.squares(runner) == ((1, 0),) and not table.all("fled")
    table.activate(runner, FAILS)
    assert table.world.has(runner, Routing) and table.squares(runner) == ((1, 0),)
    table.activate(guard).move(guard, (0, 4))
    has(table.activate(runner, FAILS).one("fled"), unit=runner)


SAFE_AT_ONCE = {"side": "army", "kind": "escort", "units": ["civilians"], "area": [[2, 0]], "optional": True}


@pytest.mark.parametrize("goals", [[], [SAFE_AT_ONCE]])
def test_a_side_of_civilians_is_eliminated_as_the_first_round_ends_though_nobody_is_hurt(goals):
    battle = idle(Battle(street(army=["civilians"], objectives=goals, rules={"quiet_rounds": 1}), seed=1))
    assert len(logged(battle, "evacuated")) == len(goals)
    assert logged(battle, "end", "turn", "winner", "reason") == [(1, "monsters", "elimination")]


@pytest.mark.parametrize(("kind", "end"), [("riflemen", (10, "tie-breaker")), ("bus", (3, "elimination"))])
def test_civilians_hold_out_for_reinforcements_and_go_on_only_if_those_can_fight(kind, end):
    relief = [{"side": "army", "turn": 3, "units": [kind]}]
    assert logged(idle(Battle(street(army=["civilians"], reinforcements=relief), seed=1)), "end", "turn", "reason") == [
        end
    ]


def test_a_shuttle_that_comes_after_the_last_ship_is_lost_does_not_keep_the_battle_going():
    scenario = void(reinforcements=[{"side": "ship", "turn": 2, "units": ["shuttle"], "at": [90, 90]}])
    wreck = {"flagship.boxes": False, "flagship.starship": False, "flagship.shields": False, "flagship.hit_points": 1}
    wreck |= {"flagship.probes": False, "flagship.weapons": False, "flagship.armor": False, "dragon.at": (30, 13)}
    battle = idle(Battle(scenario, seed=1, settings=wreck))
    assert logged(battle, "destroyed", "turn", "unit") == [(1, 1)]
    assert logged(battle, "end", "turn", "winner", "reason") == [(2, "dracolich", "elimination")]


def last_crew():
    table = Table(bystanders=False)
    car = table.army("car", (3, 0), wounds=45)
    return table, car, table.passenger(car), table.monster("car", (12, 0), ranged=[{"name": "gun", "damage": 10}])


def test_the_last_passenger_dies_with_its_transport():
    table, car, rider, gunner = last_crew()
    table.activate(gunner)
    assert not table.allows(Attack(0, rider))
    table.world.get(car, Wounds).taken = 95
    table.give(Attack(0, car), HIT)
    assert [event["unit"] for event in table.all("destroyed")] == [car, rider]
    has(table.one("end"), winner="monsters", reason="elimination")


def test_the_last_passenger_flees_with_its_transport():
    table, car, rider, gunner = last_crew()
    table.attack(gunner, car, HIT, FAILS)
    assert [event["unit"] for event in table.all("fled")] == [car, rider]
    has(table.one("end"), winner="monsters", reason="elimination")


def test_a_passenger_can_win_the_battle():
    table, _, rider, gunner = last_crew()
    table.world.get(gunner, Wounds).taken = 95
    table.attack(rider, gunner, HIT)
    has(table.one("end"), winner="army", reason="elimination")


@pytest.mark.parametrize("bot", BOTS)
def test_a_ship_that_can_never_gather_its_data_plays_to_the_turn_limit(bot):
    # With no lab, a control box would stand in for one.
    blind = {f"ship.boxes.{box}": 0 for box in ("lab", "probe", "bridge", "emergency_bridge", "auxiliary_control")}
    harmless = {f"dracolich.{attack}.count": 0 for attack in ("breath", "eyes", "claws")}
    settings = blind | harmless | {"ship.boxes.shuttle": 0, "dracolich.hit_points": 1, "turn_limit": 4}
    events = played_out(Battle("dracolich", seed=1, settings=settings, bots={"ship": bot}))
    referee(events, load_scenario("dracolich", settings))
    assert not of_type(events, "research")
    falls = [event for event in of_type(events, "destroyed") if event["unit"] == 2]
    assert len(falls) == len(of_type(events, "reforming")) >= (bot == "cadet")
    has(events[-1], type="end", turn=4, winner=None, reason="unfinished")


@pytest.mark.parametrize("whole_again", [False, True])
def test_a_passenger_that_fell_to_bones_neither_routs_nor_rallies_with_its_transport(whole_again):
    table = Table()
    car, gunner = table.army("car", (20, 0), wounds=45), table.monster("car", (25, 0))
    rider = table.passenger(car, wounds=95, reconstitution={"data_required": 100, "delay": 1})
    table.world.add(rider, Poisoned())
    has(table.activate(rider).one("reforming"), unit=rider)
    table.attack(gunner, car, HIT, FAILS)
    has(table.one("routed"), unit=car)
    if whole_again:
        has(table.next_round().next_round().one("reconstituted"), unit=rider)
    has(table.activate(car, 20).one("rallied"), unit=car)
