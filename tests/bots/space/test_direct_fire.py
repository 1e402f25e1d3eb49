import pytest
from support.bot_trials import command, flown, order_of
from support.space_table import MONSTER, Table, ahead, dummy, monster

from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.weapons.direct_fire import Firing


def test_disruptors_are_overloaded_and_fired_from_just_outside_their_feedback():
    table = flown("destroyer", 1)
    assert set(table.column("range", "attack", weapon="disruptor")) <= {1, 2}
    assert table.column("load", "attack", weapon="disruptor") == ["overload"] * 3


def test_the_veteran_fires_overloads_from_just_outside_their_feedback():
    plan = EnergyPlan(tubes={5: Arming(overload=4), 6: Arming(overload=4)})
    table = command("veteran", Table(monster(ahead(10)) | {"turn_limit": 1}, plan=plan))
    assert table.column("range", "attack", weapon="photon") == [2, 2]


@pytest.mark.parametrize(
    ("bot", "data", "kills"),
    [("bold", 0, True), ("bold", 199, False), ("scholarly", 0, False), ("scholarly", 200, True), ("cadet", 190, True)],
)
def test_only_the_veteran_holds_back_a_kill_when_the_data_is_nearly_in(bot, data, kills):
    table = Table(dummy(ahead(1)) | {"dracolich.hit_points": 100})
    table.hit(MONSTER, 98)
    table.learn(data)
    assert bool(order_of(bot, table, Firing).shots) == kills


@pytest.mark.parametrize(("hit_points", "kills"), [(100, True), (400, False)])
def test_even_the_bold_do_not_kill_early_what_they_could_not_outlast_again(hit_points, kills):
    table = Table(dummy(ahead(1)) | {"dracolich.hit_points": hit_points, "dracolich.data_required": 1000})
    table.hit(MONSTER, hit_points - 2)
    assert bool(order_of("bold", table, Firing).shots) == kills
