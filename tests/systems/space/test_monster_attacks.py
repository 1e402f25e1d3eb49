import pytest
from space_table import FRONT, MONSTER, SHIP, Table, ahead, monster

from matinee.ecs.space.orders import EnergyPlan
from matinee.systems.shield import shield_strength


def test_breath_comes_on_reaching_20_hexes():
    table = Table(monster(ahead(25), "breath"))
    table.run_to(1, 32)
    (torpedo,) = table.events("spawn", kind="plasma-g")
    assert (torpedo["impulse"], torpedo["at"], torpedo["target"]) == (5, ahead(20), SHIP)


def test_each_attack_comes_once_a_turn():
    table = Table(monster(ahead(0), "breath", "eyes", "claws", moves=False) | {"ship.armor": 100})
    table.run_to(2, 32)
    assert table.times("spawn", kind="plasma-g") == table.times("attack", weapon="claw") == [(1, 1), (2, 1)]
    assert table.times("attack", weapon="eye") == [(1, 1), (1, 1), (2, 1), (2, 1)]


def test_with_its_claws_counted_as_none_it_has_nothing_to_retreat_from():
    table = Table(monster(ahead(1), "claws") | {"dracolich.claws.count": 0})
    table.run_to(1, 4)
    assert not table.events("retreat") and table.at(MONSTER) == table.at(SHIP)


def test_breath_outlives_the_dracolich():
    table = Table(monster(ahead(8), "breath"))
    table.step()
    table.hit(MONSTER, 150)
    table.run_to(1, 8)
    assert table.column("amount", "damage", unit=SHIP) == [20]


def test_eyes_fire_as_two_ph_2_on_reaching_two_hexes():
    table = Table(monster(ahead(6), "eyes"))
    table.roll(1, 6)
    table.run_to(1, 32)
    assert [(e["impulse"], e["range"], e["damage"]) for e in table.events("attack", weapon="eye")] == [
        (4, 2, 5),
        (4, 2, 3),
    ]
    assert shield_strength(table.world, SHIP, 0) == 22


def test_its_weapons_fire_all_round():
    table = Table(monster(ahead(2), "breath", "eyes", moves=False) | {"dracolich.heading": "A"})
    table.step(3)
    assert table.column("weapon", "attack") == ["eye", "eye", "plasma-g"]


def test_eyes_still_fire_in_the_step_that_destroys_it():
    table = Table(monster(ahead(3), "eyes") | {"dracolich.hit_points": 1})
    table.fire(FRONT)
    assert table.times("destroyed") == [(1, 1)]
    assert len(table.events("damage", weapon="eye")) == 2


@pytest.mark.parametrize(("roll", "damage"), [(1, 10), (2, 9), (3, 8), (4, 7), (5, 6), (6, 5)])
def test_claw_does_10_down_to_5(roll, damage):
    table = Table(monster(ahead(1), "claws"))
    table.roll(roll)
    table.step()
    assert table.column("damage", "attack", weapon="claw", range=0, roll=roll) == [damage]
    assert len(table.events("internal")) == damage


def test_claw_skips_shields_but_not_armor():
    plan = EnergyPlan(general_reinforcement=3, specific_reinforcement=(5, 0, 0, 0, 0, 0))
    table = Table(monster(ahead(1), "claws") | {"ship.armor": 4}, plan=plan)
    table.roll(1)
    table.step()
    (damage,) = table.events("damage")
    assert (damage["absorbed"], damage["taken"]) == ({"shield": 0, "armor": 4, "resistance": 0}, 6)
    assert shield_strength(table.world, SHIP, 0) == 38


def test_it_attacks_whoever_closed_the_range():
    table = Table(monster(ahead(3), "eyes", "claws", moves=False) | {"ship.speed": 16})
    table.run_to(1, 6)
    assert table.times("attack") == [(1, 2), (1, 2), (1, 6)]


def test_claw_comes_before_the_breath_that_arrives_with_it():
    table = Table(monster(ahead(5), "breath", "claws"))
    table.run_to(1, 5)
    assert table.column("weapon", "damage", impulse=5) == ["claw", "plasma-g"]


def test_the_number_of_attacks_is_a_setting():
    more = {"dracolich.breath.count": 2, "dracolich.eyes.count": 3, "dracolich.claws.count": 2, "ship.armor": 100}
    table = Table(monster(ahead(5), "breath", "eyes", "claws") | more)
    table.run_to(1, 32)
    assert table.column("weapon", "attack") == ["eye"] * 3 + ["claw"] * 2 + ["plasma-g"] * 2
