import pytest
from support.city_positions import refused, setting_up
from support.city_table import Table, has

from matinee.boards.terrain import OPPOSITE
from matinee.systems.city.rounds.rounds import FirstOrSecond
from matinee.systems.city.rounds.set_up import Corner, SetUp, SetUpAboard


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
