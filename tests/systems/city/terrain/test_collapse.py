import pytest
from support.city_table import MISS, Table, has, path

from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack, Hold

COLLAPSE = {"collapse": True}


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
    assert fallen.activate(fallen.army("soldier", (3, 2))).allows(Move(path((3, 2), (5, 2))))
    assert not standing.activate(standing.army("soldier", (3, 2))).allows(Move(path((3, 2), (5, 2))))
