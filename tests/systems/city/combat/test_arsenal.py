import pytest
from support.city_table import HIT, MISS, Table, line, path

from matinee.systems.city.movement.moves import Move
from matinee.systems.city.orders import Attack


@pytest.mark.parametrize("kind", ["tank", "heavy-tank-destroyer"])
def test_a_tank_fires_its_main_gun_only_when_it_stands_still(kind):
    table = Table()
    tank, bug = table.army(kind, (5, 5), (4, 5)), table.monster("bug", (20, 5))
    assert "stand still" in table.activate(tank).move(tank, (6, 5)).refusal(Attack(1, bug))
    machine_gun = table.give(Attack(0, bug), HIT).one("attack")
    main_gun = table.attack(tank, bug, HIT, slot=1)
    assert main_gun["damage"] > machine_gun["damage"]
    assert "stood still" in table.refusal(Move(path((6, 5), (7, 5))))
    assert table.allows(Attack(0, bug))


@pytest.mark.parametrize("kind", ["jeep", "halftrack", "tank", "heavy-tank-destroyer"])
def test_vehicles_have_no_melee_attack(kind):
    table = Table()
    vehicle, _ = table.army(kind, (5, 5), None if kind == "jeep" else (4, 5)), table.monster("bug", (6, 5))
    attacks = [order for order in table.activate(vehicle).decision.options(table.world) if isinstance(order, Attack)]
    assert attacks
    assert "blow" not in [table.give(attack, 1).one("attack")["look"] for attack in attacks]


def test_a_slow_weapon_and_a_move_never_share_a_turn():
    table = Table()
    gun, bug = table.army("soldier", (2, 5), ranged=[line("gun", 10, slow=True)]), table.monster("bug", (9, 5))
    assert not table.activate(gun).move(gun, (3, 5)).allows(Attack(0, bug))
    table.attack(gun, bug, MISS)
    assert not table.is_acting(gun)
