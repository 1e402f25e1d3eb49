from space_table import MONSTER, SHIP, Table

from matinee.ecs.space.orders import EnergyPlan, Reinforce
from matinee.systems.armor import armor_left
from matinee.systems.shield import shield_boxes, shield_strength
from matinee.systems.space.batteries import ReserveReinforcement, battery_charge
from matinee.systems.wounds import hit_points_left


def test_a_blow_meets_the_shield_then_the_armor_then_the_hull():
    table = Table({"ship.armor": 5})
    table.hit(SHIP, 28, facing=2)
    (damage,) = table.events("damage")
    assert (damage["absorbed"], damage["taken"]) == ({"shield": 20, "armor": 5, "resistance": 0}, 3)
    assert len(table.events("internal")) == 3


def test_only_the_shield_that_is_hit_loses_boxes():
    table = Table()
    table.hit(SHIP, 7, facing=4)
    assert table.column("boxes", "shields")[-1] == [30, 24, 20, 20, 13, 24]


def test_armor_is_one_pool_for_all_directions():
    table = Table({"ship.armor": 5})
    table.hit(SHIP, 33, facing=0)
    table.hit(SHIP, 23, facing=3)
    assert [absorbed["armor"] for absorbed in table.column("absorbed", "damage")] == [3, 2]
    assert armor_left(table.world, SHIP) == 0


def test_worked_example_of_reinforcement():
    """D3.343: a shield of 20 with 10 specific, and 6 energy of general; 2 damage elsewhere, then 15 on it."""
    table = Table(plan=EnergyPlan(general_reinforcement=3, specific_reinforcement=(0, 0, 10, 0, 0, 0)))
    table.hit(SHIP, 2, facing=0)
    table.hit(SHIP, 15, facing=2)
    assert (shield_boxes(table.world, SHIP, 0), shield_boxes(table.world, SHIP, 2)) == (30, 16)


def test_reinforcement_ends_with_the_turn():
    table = Table(plan=EnergyPlan(general_reinforcement=2, specific_reinforcement=(5, 0, 0, 0, 0, 0)))
    assert shield_strength(table.world, SHIP, 0) == 37
    table.next_turn()
    assert shield_strength(table.world, SHIP, 0) == 30


def test_minimum_shields_stop_five_points_and_unpowered_ones_none():
    for shields, stopped in (("minimum", 5), ("down", 0)):
        table = Table(plan=EnergyPlan(shields=shields))
        table.hit(SHIP, 8)
        assert table.column("taken", "damage") == [8 - stopped]


def test_batteries_reinforce_after_the_damage_is_known():
    table = Table()
    table.hit_later(SHIP, 10)
    assert table.until(ReserveReinforcement).damage == 10
    table.refuses(ReserveReinforcement, Reinforce(5), "batteries hold 4")
    table.refuses(ReserveReinforcement, Reinforce(0.5), "whole number")
    table.give(ReserveReinforcement, Reinforce(3))
    table.step()
    assert (shield_boxes(table.world, SHIP, 0), battery_charge(table.world, SHIP)) == (23, 1)


def test_damage_resistance_works_on_11_or_more():
    table = Table({"dracolich.damage_resistance": 5})
    table.hit(MONSTER, 8, rolls=[10])
    table.hit(MONSTER, 8, rolls=[11])
    assert table.column("passed", "resistance") == [False, True]
    assert table.column("taken", "damage") == [8, 3]


def test_a_monster_given_a_shield_and_armor_has_them():
    table = Table({"dracolich.shields": [10] * 6, "dracolich.armor": 4})
    table.hit(MONSTER, 20)
    assert hit_points_left(table.world, MONSTER) == 144


def test_the_last_battery_is_offered_but_not_when_reinforcement_stops_it_all():
    table = Table({"ship.boxes.battery": 1}, plan=EnergyPlan(general_reinforcement=2))
    for impulse in (1, 2):
        table.hit_later(SHIP, 2)
        table.run_to(1, impulse, {ReserveReinforcement: Reinforce(1)})
    assert table.times("reinforce") == [(1, 2)]
