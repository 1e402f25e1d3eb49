import pytest
from support.space_positions import spent
from support.space_table import OTHER_PHOTON, PHOTON, SHIP, Table

from matinee.systems.boxes import mark
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import Arming, EnergyPlan


@pytest.mark.parametrize(("warp", "reactor", "power"), [(15, 0, 34), (16, 2, 38)])
def test_worked_example_of_total_power(warp, reactor, power):
    table = Table({"ship.boxes": {"left_warp": warp, "right_warp": warp, "reactor": reactor}})
    assert table.column("power", "energy") == [power]


@pytest.mark.parametrize(
    ("lines", "energy"),
    [
        ({}, 4),
        ({"fire_control": False}, 3),
        ({"shields": "minimum"}, 3),
        ({"shields": "down", "fire_control": False}, 1),
        ({"general_reinforcement": 3}, 10),
        ({"specific_reinforcement": (3, 0, 2, 0, 0, 0)}, 9),
        ({"speed": 9}, 13),
        ({"probes": 1}, 5),
        ({"tubes": {PHOTON: Arming(), OTHER_PHOTON: Arming(overload=3)}}, 11),
    ],
)
def test_what_each_line_costs_a_cruiser(lines, energy):
    assert spent(EnergyPlan(**lines)) == energy


@pytest.mark.parametrize(("size", "overhead"), [(1, 11), (2, 6.5), (4, 2.5), (5, 2)])
def test_life_support_and_shields_cost_by_size(size, overhead):
    assert spent(EnergyPlan(), {"ship.starship.size_class": size}) == overhead


def test_a_lighter_ship_pays_less_to_move():
    assert spent(EnergyPlan(speed=10), {"ship.helm.move_cost": 0.5}) == 9


def test_a_crippled_ship_pays_no_life_support():
    table = Table()
    mark(table.world, SHIP, "excess_damage")
    table.next_turn()
    assert table.column("spent", "energy") == [4, 3]


def test_reactors_can_neither_move_the_ship_nor_arm_photons():
    table = Table({"ship.boxes": {"left_warp": 2, "right_warp": 2, "impulse": 0, "reactor": 20}}, start=False)
    table.refuses(Allocation, EnergyPlan(speed=5), "needs 5 warp")
    table.refuses(Allocation, EnergyPlan(tubes={PHOTON: Arming(overload=3)}), "needs 5 warp")


def test_impulse_power_buys_one_hex_and_no_more():
    table = Table({"ship.boxes": {"left_warp": 2, "right_warp": 2}}, start=False)
    table.refuses(Allocation, EnergyPlan(speed=6, shields="down"), "warp")
    table.give(Allocation, EnergyPlan(speed=5, shields="down"))


def test_speed_31_needs_an_impulse_engine():
    table = Table({"ship.speed": 20, "ship.boxes": {"left_warp": 30, "impulse": 0}}, start=False)
    table.refuses(Allocation, EnergyPlan(speed=31), "impulse engine")
