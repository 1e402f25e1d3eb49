import pytest
from city_table import HIT, MISS, Table, has, path

from matinee.ecs.city.orders import Attack, Dismount, Hold, Move
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario

COLLAPSE = {"collapse": True}
GARDEN = {"g": [(6, 0, 7, 19)]}


@pytest.mark.parametrize(("roll", "falls"), [(17, False), (18, True)])
@pytest.mark.parametrize("kind", ["brute", "titan"])
def test_a_building_next_to_a_big_monster_collapses_on_18_or_more(kind, roll, falls):
    table = Table({"#": [(3, 3, 4, 4)]}, variants=COLLAPSE)
    table.activate(table.monster(kind, (5, 5))).give(Hold(), roll)
    assert table.story() == ["collapse" if falls else "tremor"]


def test_each_adjacent_building_has_one_roll():
    table = Table({"#": [(4, 3, 4, 8), (7, 3, 7, 8), (9, 3, 9, 8)]}, variants=COLLAPSE)
    table.activate(table.monster("brute", (5, 5))).give(Hold(), 1, 20)
    assert table.one("collapse")["squares"] == path((7, 3), (7, 8))


@pytest.mark.parametrize(
    ("kind", "rear", "variants"), [("bug", None, COLLAPSE), ("truck", (6, 5), COLLAPSE), ("brute", None, {})]
)
def test_nothing_else_shakes_a_building(kind, rear, variants):
    table = Table({"#": [(3, 3, 4, 4)]}, variants=variants)
    assert table.activate(table.army(kind, (5, 5), rear)).give(Hold()).story() == []


def test_rubble_is_passable_difficult_and_blocks_no_sight_even_when_an_ally_brought_it_down():
    table = Table({"#": [(4, 0, 4, 18)]}, variants=COLLAPSE)
    soldier, ally, bug = table.army("soldier", (3, 2)), table.army("brute", (5, 10)), table.monster("bug", (9, 2))
    assert not table.activate(soldier).allows(Attack(0, bug))
    table.activate(ally).give(Hold(), 18)
    has(table.activate(soldier).give(Move(path((3, 2), (5, 2)))).one("move"), cost=3)
    table.activate(soldier).move(soldier, (3, 2))
    has(table.give(Attack(0, bug), MISS).one("attack"), defense=15)


def test_a_collapse_in_one_battle_leaves_the_map_of_another_standing():
    fallen, standing = (Table({"#": [(4, 0, 4, 18)]}, variants=COLLAPSE) for _ in range(2))
    fallen.activate(fallen.monster("brute", (5, 10))).give(Hold(), 20)
    assert not standing.activate(standing.army("soldier", (3, 2))).allows(Move(path((3, 2), (5, 2))))


@pytest.mark.parametrize(("roll", "poisoned"), [(9, True), (10, False)])
def test_going_through_the_garden_is_one_save_against_dc_12(roll, poisoned):
    table = Table(GARDEN)
    soldier = table.army("soldier", (4, 5))
    has(table.activate(soldier).move(soldier, (9, 5), dice=[roll]).one("save"), against="garden", dc=12, bonus=2)
    assert [event["taken"] for event in table.activate(soldier).all("damage")] == [5] * poisoned


@pytest.mark.parametrize(("kind", "bonus"), [("tank", 4), ("heavy-tank-destroyer", 4), ("halftrack", 0)])
def test_tanks_and_tank_destroyers_save_at_plus_four(kind, bonus):
    table = Table(GARDEN)
    vehicle = table.army(kind, (5, 5), (4, 5), level=2)
    has(table.activate(vehicle).move(vehicle, (6, 5), dice=[20]).one("save"), bonus=2 + bonus)


def test_the_garden_spares_monsters_passengers_and_those_who_stand_still_but_not_allies():
    table = Table(GARDEN)
    bug, ally, car = table.monster("bug", (4, 15)), table.army("bug", (4, 10)), table.army("car", (4, 5))
    soldier = table.passenger(car)
    assert not table.activate(bug).move(bug, (9, 15)).all("save")
    has(table.activate(ally).move(ally, (9, 10), dice=[20]).one("save"), unit=ally)
    has(table.activate(car).move(car, (6, 5), dice=[20]).one("save"), unit=car)
    assert not table.activate(car).give(Hold()).all("save")
    has(table.activate(soldier).give(Dismount((7, 5)), 20).one("save"), unit=soldier)


def test_a_router_saves_against_the_garden_only_during_its_own_activation():
    table = Table({"g": [(2, 0, 20, 19)]})
    soldier, bug = table.army("soldier", (22, 0), wounds=40), table.monster("bug", (23, 0))
    table.attack(bug, soldier, HIT, 2)
    assert table.story() == ["attack", "damage", "morale", "routed", "move"]
    assert table.squares(soldier) == ((10, 0),)
    has(table.activate(soldier, 2, 20).one("save"), unit=soldier, against="garden")


def test_a_unit_that_enters_the_garden_and_is_routed_there_saves_once_in_that_activation():
    table = Table({"g": [(2, 0, 20, 19)]})
    soldier, _ = table.army("soldier", (21, 0), wounds=40), table.monster("bug", (18, 1))
    has(table.activate(soldier).move(soldier, (16, 0), dice=[20]).one("save"), against="garden")
    assert table.give(Attack(0, soldier), HIT, 2).story() == ["attack", "damage", "morale", "routed", "move"]


@pytest.mark.parametrize(
    ("side", "kind", "blessed"), [("monsters", "brute", True), ("army", "bug", True), ("army", "soldier", False)]
)
def test_only_monsters_gain_plus_two_and_magic_damage_from_a_sacred_circle(side, kind, blessed):
    table = Table({"o": [(5, 5)]})
    unit = table.put(side, kind, (5, 5))
    target = table.put("army" if side == "monsters" else "monsters", "bug", (4, 5), damage_resistance=5)
    assert table.attack(unit, target, HIT, *[20] * (not blessed))["bonus"] == 5 + 2 * blessed
    has(table.one("damage"), taken=10 if blessed else 5)


@pytest.mark.parametrize(
    ("garden", "shrine", "points"), [(False, False, 50), (True, False, 60), (False, True, 65), (True, True, 75)]
)
def test_the_garden_gives_the_army_10_points_and_the_shrine_15(garden, shrine, points):
    scenario = load_scenario("manhattan", {"variants.garden": garden, "variants.shrine": shrine})
    assert Battle(scenario, "test", 1).world.events[0]["points"] == {"army": points, "monsters": 50}
    assert points - 3 < sum(scenario.cards[kind].figure.cost for kind in scenario.forces()["army"]) <= points


def test_the_garden_and_the_shrine_each_replace_one_whole_random_building():
    scenario = load_scenario("manhattan", {"variants.garden": True, "variants.shrine": True})
    maps = set()
    for seed in range(6):
        start = Battle(scenario, "test", seed).world.events[0]
        maps.add(start["map"])
        garden, shrine = ({start["map"][y][x] for x, y in each["squares"]} for each in start["substitutions"])
        assert (garden, shrine) == ({"g"}, {"s", "o"})
        assert [len(each["squares"]) for each in start["substitutions"]] == [40, 40]
        assert "".join(start["map"]).translate(str.maketrans("gso", "###")) == "".join(scenario.map)
    assert len(maps) > 1
