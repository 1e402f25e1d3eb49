import pytest
from city_table import HIT, MISS, Table, has, line, path

from matinee.ecs.city.orders import Attack, Hold, Move
from matinee.systems.city.cleave import FollowThrough


def taken(table):
    return {event["unit"]: event["taken"] for event in table.all("damage")}


def test_a_cone_is_six_long_catches_allies_and_a_save_halves_it_down_to_a_five():
    table = Table()
    bug, near = table.monster("bug", (5, 10), breath_weapon={"damage": 15, "dc": 15}), table.army("soldier", (7, 10))
    ally, far = table.monster("bug", (8, 13)), table.army("soldier", (11, 10))
    for outside in ((12, 10), (6, 13), (3, 10)):
        table.army("soldier", outside)
    table.activate(bug).give(Attack(2, near), 12, 13, 1)
    assert table.story()[:3] == ["area", "save", "attack"]
    assert taken(table) == {near: 15, ally: 5, far: 15}
    has(table.all("attack")[0], roll=None, look="breath")


def test_a_line_is_twelve_long_and_walls_stop_it():
    table = Table({"#": [(5, 14)]})
    spray = {"damage": 10, "shape": "line", "uses": 2}
    bug, east, south = (
        table.monster("bug", (5, 10), breath_weapon=spray),
        table.army("car", (7, 10)),
        table.army("car", (5, 12)),
    )
    assert table.activate(bug).give(Attack(2, east), 1).one("area")["squares"] == path((6, 10), (17, 10))
    assert table.activate(bug).give(Attack(2, south), 1).one("area")["squares"] == path((5, 11), (5, 13))


def test_a_breath_weapon_replaces_attacks_and_is_used_up():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), breath_weapon=10), table.army("soldier", (6, 5))
    assert "replaces" in table.activate(bug).give(Attack(2, soldier), 1).refusal(Attack(0, soldier))
    assert "used up" in table.activate(bug).refusal(Attack(2, soldier))


def test_a_ray_is_a_ranged_attack():
    table = Table()
    bug = table.monster("bug", (5, 5), ray={"damage": 15, "bonus": 7})
    has(table.attack(bug, table.army("soldier", (25, 5)), 8, slot=2), look="ray", hit=True, damage=15)


@pytest.mark.parametrize(
    ("traits", "roll", "fire", "damage"),
    [
        ({"immune": ["fire"]}, HIT, 10, 0),
        ({"immune": ["cold"]}, HIT, 10, 10),
        ({"immune": ["criticals"]}, 20, 10, 10),
        ({"vulnerable": ["fire"]}, HIT, 5, 5),
        ({"vulnerable": ["fire"]}, HIT, 25, 35),
    ],
)
def test_immunity_stops_all_and_vulnerability_adds_five_for_each_ten(traits, roll, fire, damage):
    table = Table()
    soldier = table.army("soldier", (2, 5), ranged=[line("flame", fire, type="fire")])
    has(table.attack(soldier, table.monster("bug", (9, 5), **traits), roll), hit=True, damage=damage)
    assert sum(taken(table).values()) == damage


def test_poison_needs_a_failed_save_does_not_stack_and_hurts_on_every_activation_despite_resistance():
    table = Table()
    bug, soldier = table.monster("bug", (5, 5), poison=15), table.army("soldier", (6, 5), damage_resistance=5)
    table.attack(bug, soldier, HIT, 1, 13)
    assert not table.all("poisoned")
    has(table.give(Attack(1, soldier), HIT, 1, 12).one("poisoned"), unit=soldier, by=bug)
    table.attack(bug, soldier, HIT, 1)
    for _ in range(2):
        assert taken(table.activate(soldier)) == {soldier: 5}


@pytest.mark.parametrize(("traits", "dice"), [({"damage_resistance": 10}, [20]), ({"immune": ["poison"]}, [])])
def test_a_bite_that_does_no_damage_or_meets_immunity_does_not_poison(traits, dice):
    table = Table()
    table.attack(table.monster("bug", (5, 5), poison=15), table.army("soldier", (6, 5), **traits), HIT, *dice)
    assert not table.all("save")


def test_poison_can_rout_a_unit_which_then_gets_no_rally_that_turn():
    table = Table()
    bug, soldier = table.monster("bug", (27, 0), poison=15), table.army("soldier", (26, 0), wounds=35)
    table.attack(bug, soldier, HIT, 1)
    assert table.activate(soldier, 1).story() == ["activate", "damage", "morale", "routed"]
    assert table.give(Hold()).story() == ["move"]
    assert not table.is_acting(soldier)


def test_a_web_holds_until_a_save_on_trying_to_move_or_at_the_end_of_the_turn():
    table = Table()
    spider, soldier = table.monster("bug", (5, 5), web=15), table.army("soldier", (9, 5))
    table.attack(spider, soldier, HIT, slot=2)
    assert table.story() == ["attack", "webbed"]
    assert table.activate(soldier).move(soldier, (12, 5), dice=[12]).story() == ["save"]
    assert table.give(Hold(), 13).story() == ["save", "freed"]
    table.attack(spider, soldier, HIT, slot=2)
    assert table.activate(soldier).move(soldier, (12, 5), dice=[13]).story() == ["save", "freed", "move"]


def test_trampling_goes_through_smaller_enemies_who_save_to_avoid_it_once_each():
    table = Table()
    titan = table.monster("titan", (2, 4), trample={"damage": 20, "dc": 17})
    unlucky, lucky = table.army("car", (6, 4)), table.army("truck", (6, 6), (7, 6))
    table.activate(titan).move(titan, (8, 4), (2, 4), dice=[14, 15])
    assert table.story()[:2] == ["move", "area"]
    assert [event["target"] for event in table.all("attack")] == [unlucky, lucky]
    assert taken(table) == {unlucky: 20}


def test_an_enemy_as_big_cannot_be_trampled():
    table = Table()
    brute, _ = table.monster("brute", (2, 4), trample=20), table.army("brute", (5, 4))
    assert "enemy" in table.activate(brute).refusal(Move(path((2, 4), (8, 4))))


def test_regeneration_heals_at_the_start_of_its_turn_up_to_full():
    table = Table()
    bug = table.monster("bug", (5, 5), regeneration=10, wounds=15)
    has(table.activate(bug).one("heal"), amount=10, hp=95)
    has(table.activate(bug).one("heal"), amount=5, hp=100)
    assert not table.activate(bug).all("heal")


def test_cleave_follows_a_melee_kill_with_the_same_attack_once_a_turn():
    table = Table()
    bug = table.monster("bug", (5, 5), cleave=True)
    first, second, _ = (table.army("car", (6, y), hit_points=10) for y in (4, 5, 6))
    table.attack(bug, first, HIT)
    assert table.decision == FollowThrough("monsters", bug, 0)
    assert "repeats" in table.refusal(Attack(1, second))
    has(table.give(Attack(0, second), HIT).one("destroyed"), unit=second)
    assert table.is_acting(bug)


def test_cleave_follows_an_attack_of_opportunity_too():
    table = Table()
    bug, runner = table.monster("bug", (5, 5), cleave=True), table.army("soldier", (6, 5), hit_points=10)
    table.army("soldier", (4, 5))
    table.activate(runner).move(runner, (9, 5)).give(Attack(0, runner), HIT)
    assert table.decision == FollowThrough("monsters", bug, 0)


@pytest.mark.parametrize(("first_roll", "same_target", "damage"), [(HIT, True, 25), (MISS, True, 10), (HIT, False, 10)])
def test_rend_adds_to_the_second_hit_on_one_enemy(first_roll, same_target, damage):
    table = Table()
    bug, one, other = table.monster("bug", (5, 5), rend=15), table.army("car", (6, 5)), table.army("car", (4, 5))
    table.attack(bug, one, first_roll)
    has(table.give(Attack(1, one if same_target else other), HIT).one("attack"), damage=damage)


def test_a_death_burst_hurts_everyone_adjacent_and_can_set_off_another():
    table = Table()
    first, second = (table.monster("bug", (x, 5), hit_points=10, death_burst=10) for x in (9, 10))
    bystander, _ = table.army("car", (11, 5)), table.army("car", (12, 5))
    table.activate(table.army("soldier", (2, 5))).give(Attack(0, first), HIT, 1, 1)
    assert [event["unit"] for event in table.all("area")] == [first, second]
    assert taken(table) == {first: 10, second: 10, bystander: 10}


def test_a_death_burst_creature_that_routs_off_the_map_does_not_burst():
    table = Table()
    bug = table.monster("bug", (25, 19), wounds=40, death_burst=10)
    table.attack(table.army("soldier", (2, 19)), bug, HIT, 1)
    assert table.story() == ["attack", "damage", "morale", "routed", "move", "fled"]


def test_a_passenger_that_is_lost_with_its_transport_does_not_burst():
    table = Table()
    car, bug = table.army("car", (5, 5), hit_points=5), table.monster("bug", (6, 5))
    rider = table.passenger(car, death_burst=10)
    table.attack(bug, car, HIT)
    assert [event["unit"] for event in table.all("destroyed")] == [car, rider]
    assert not table.all("area")


def test_a_reconstituting_figures_bones_keep_its_squares_until_it_is_whole():
    table = Table()
    bug = table.monster("bug", (5, 5), hit_points=10, reconstitution={"data_required": 100, "delay": 2})
    soldier = table.army("soldier", (4, 5))
    table.attack(soldier, bug, HIT)
    assert "enemy" in table.refusal(Move(path((4, 5), (6, 5))))
    table.next_round().next_round().next_round()
    assert [event["turn"] for event in table.world.events if event["type"] == "reconstituted"] == [3]
    assert table.activate(bug).is_acting(bug)


def test_a_shield_and_armor_work_in_the_city_as_they_do_in_space():
    table = Table()
    table.attack(table.monster("bug", (5, 5)), table.army("car", (6, 5), shields=[4], armor=3), HIT)
    has(table.one("damage"), absorbed={"shield": 4, "armor": 3, "resistance": 0}, taken=3)
