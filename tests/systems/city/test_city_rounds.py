import pytest
from city_table import CARDS, HIT, MISS, Table, has, streets

from matinee.ecs.city.orders import Activate, Attack, Corner, GoFirst, Hold, SetUp, SetUpAboard
from matinee.ecs.city.terrain import OPPOSITE
from matinee.ecs.errors import IllegalOrderError
from matinee.scenarios.battle import Battle
from matinee.scenarios.city.scenario import CityScenario
from matinee.systems.city.rounds import FirstOrSecond, UnitChoice


def setting_up(army, monsters, dice=(15, 5), marks=None):
    rows = streets({"x": [(29, 0), (0, 19)]} | (marks or {}))
    warbands = {"army": army, "monsters": monsters}
    written = {"game": "city", "title": "Test", "map": rows, "cards": CARDS, "warbands": warbands}
    battle = Battle(CityScenario.model_validate(CityScenario.resolved(written)), "test", 0)
    battle.world.dice.scripted.extend(dice)
    return battle


def refused(battle, order, reason):
    with pytest.raises(IllegalOrderError, match=reason):
        battle.give(order)


@pytest.mark.parametrize("corner", OPPOSITE)
def test_the_high_roller_picks_a_corner_and_the_other_side_gets_the_opposite_one(corner):
    battle = setting_up(["soldier"], ["bug"], dice=(7, 7, 5, 15))
    assert battle.next_decision().side == "monsters"
    assert [event["winner"] for event in battle.world.events[1:]] == [None, "monsters"]
    battle.give(Corner(corner))
    ((x, y),), (across,) = (event["squares"] for event in battle.world.events[-2:])
    assert (x == 0, y == 0) == ("west" in corner, "north" in corner)
    assert across == (29 - x, 19 - y)


def test_the_high_roller_sets_up_everything_first():
    battle, sides = setting_up(["3 soldier"], ["2 bug"]), []
    battle.give(Corner("north-west"))
    while not isinstance(decision := battle.next_decision(), FirstOrSecond):
        sides.append(decision.side)
        battle.give(decision.default(battle.world))
    assert sides == ["army"] * 3 + ["monsters"] * 2


def test_set_up_is_an_unbroken_line_back_to_the_exit():
    battle = setting_up(["2 soldier", "truck"], ["titan"], marks={"#": [(3, 2)]})
    battle.give(Corner("north-west"))
    refused(battle, SetUp("soldier", (1, 0)), "exit")
    refused(battle, SetUp("bug", (0, 0)), "no bug left")
    battle.give(SetUp("soldier", (0, 0)))
    refused(battle, SetUp("soldier", (2, 0)), "next to a friendly")
    refused(battle, SetUp("soldier", (0, 0)), "empty")
    refused(battle, SetUp("truck", (1, 1)), "lead and its rear")
    refused(battle, SetUp("truck", (3, 1), (1, 1)), "adjacent")
    battle.give(SetUp("truck", (2, 2), (1, 1)))
    refused(battle, SetUp("soldier", (3, 2)), "open")
    battle.give(SetUp("soldier", (2, 3)))
    refused(battle, SetUp("titan", (26, 17)), "exit")
    refused(battle, SetUp("titan", (28, 18)), "on the board")
    battle.give(SetUp("titan", (27, 17)))


def test_a_unit_can_be_set_up_aboard_and_that_does_not_slow_the_transport():
    battle = setting_up(["car", "2 soldier"], ["bug"])
    for order in (Corner("north-west"), SetUp("car", (0, 0)), SetUpAboard("soldier", 1)):
        battle.give(order)
    has(battle.world.events[-1], type="board", turn=0, unit=2, transport=1)
    refused(battle, SetUpAboard("soldier", 1), "full")
    table = Table()
    car = table.army("car", (2, 2))
    table.passenger(car)
    has(table.activate(car).move(car, (14, 2)).one("move"), cost=12)


def test_nobody_may_set_up_so_as_to_leave_no_room_for_the_rest():
    battle = setting_up(["soldier"], ["bug", "brute"], dice=(5, 15), marks={"#": [(2, 0, 2, 9), (1, 2, 1, 9)]})
    battle.give(Corner("north-west"))
    refused(battle, SetUp("bug", (0, 0)), "no room")


@pytest.mark.parametrize(("first", "order"), [(True, "MMAAMAAA"), (False, "AAMMAAMA")])
def test_the_initiative_winner_goes_first_or_second_and_the_sides_activate_two_at_a_time(first, order):
    table, sides = Table(bystanders=False), ""
    for x in range(5):
        table.army("soldier", (x, 5))
    for x in range(3):
        table.monster("bug", (x, 15), commander=9)
    table.world.dice.scripted.extend((10, 11))
    assert table.decision == FirstOrSecond("monsters")
    table.give(GoFirst(first))
    table.world.dice.scripted.extend((11, 10))
    while isinstance(decision := table.decision, UnitChoice):
        sides += decision.side[0].upper()
        table.battle.give(decision.default(table.world))
        table.battle.give(Hold())
    assert sides == order
    assert table.decision == FirstOrSecond("army")


def test_a_unit_activates_once_a_round_and_only_for_its_own_side():
    table = Table()
    soldier, bug = table.army("soldier", (2, 2)), table.monster("bug", (9, 9))
    table.activate(soldier).give(Hold())
    assert "not yet activated" in table.refusal(Activate(soldier))
    assert "your own" in table.refusal(Activate(bug))


@pytest.mark.parametrize(("hit_points", "dice"), [(10, [HIT]), (20, [HIT, 1])])
def test_destroying_or_routing_off_the_last_enemy_wins(hit_points, dice):
    table = Table(bystanders=False)
    table.attack(table.army("soldier", (2, 19)), table.monster("bug", (25, 19), hit_points=hit_points), *dice)
    has(table.one("end"), winner="army", reason="elimination")


def test_both_sides_falling_together_is_a_draw():
    table = Table(bystanders=False)
    soldier, bug = (
        table.army("soldier", (4, 5), hit_points=10),
        table.monster("bug", (5, 5), hit_points=10, death_burst=10),
    )
    has(table.activate(soldier).give(Attack(0, bug), HIT, 1).one("end"), winner=None, reason="draw")


def sit_out(table):
    while not table.world.over:
        table.next_round()
    return table.world.events[-1]


def test_after_ten_quiet_rounds_the_side_that_has_eliminated_more_points_wins():
    table = Table()
    soldier, victim, _ = (
        table.army("soldier", (2, 2)),
        table.monster("bug", (9, 2), hit_points=10),
        table.monster("bug", (15, 10)),
    )
    table.attack(soldier, victim, HIT)
    has(sit_out(table), turn=11, winner="army", reason="tie-breaker")


@pytest.mark.parametrize(
    ("at", "cost", "winner"),
    [((16, 10), 5, "monsters"), ((18, 10), 9, "army"), ((17, 10), 9, "monsters"), ((17, 10), 5, None)],
)
def test_then_the_figure_nearest_the_center_and_then_the_costlier(at, cost, winner):
    table = Table()
    table.army("soldier", (12, 9)), table.monster("bug", at, figure={"cost": cost})
    has(sit_out(table), turn=10, winner=winner)


@pytest.mark.parametrize(("rules", "last_round"), [({}, 13), ({"misses_are_quiet": True}, 10)])
def test_an_attack_roll_starts_the_count_again(rules, last_round):
    table = Table(rules=rules)
    soldier, bug = table.army("soldier", (2, 2)), table.monster("bug", (15, 10))
    table.next_round().next_round().next_round().attack(soldier, bug, MISS)
    assert sit_out(table)["turn"] == last_round


def test_a_battle_at_its_turn_limit_is_unfinished():
    table = Table(turn_limit=3)
    table.army("soldier", (2, 2)), table.monster("bug", (15, 10))
    has(sit_out(table), turn=3, winner=None, reason="unfinished")
