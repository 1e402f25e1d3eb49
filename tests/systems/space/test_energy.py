import pytest
from space_table import FRONT, OTHER_PHOTON, PH_3, PHOTON, SHIP, Table, ahead, dummy

from matinee.ecs.space.components import Reserves
from matinee.ecs.space.orders import Arming, EnergyPlan
from matinee.systems.boxes import mark
from matinee.systems.space.batteries import battery_charge
from matinee.systems.space.energy import Allocation


def spent(plan, settings=None):
    return Table(settings, plan=plan).column("spent", "energy")[0]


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


def test_a_ship_too_weak_for_its_life_support_still_has_a_legal_plan():
    weak = {"ship.boxes": {"left_warp": 1, "right_warp": 1, "impulse": 0, "battery": 0}, "ship.starship.size_class": 1}
    assert spent(EnergyPlan(fire_control=False, shields="down"), weak) == 2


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


def test_batteries_make_up_a_shortfall_and_are_recharged_point_for_point():
    table = Table(start=False)
    table.refuses(
        Allocation, EnergyPlan(specific_reinforcement=(35, 0, 0, 0, 0, 0)), "needs 39 energy, and the ship has 38"
    )
    table.next_turn(EnergyPlan(specific_reinforcement=(33, 0, 0, 0, 0, 0)))
    assert battery_charge(table.world, SHIP) == 1
    table.refuses(Allocation, EnergyPlan(recharge=4), "cannot hold")
    table.next_turn(EnergyPlan(recharge=2))
    assert (battery_charge(table.world, SHIP), table.column("spent", "energy")[-1]) == (3, 6)


def test_the_capacitor_holds_one_shot_for_each_phaser_and_keeps_its_charge():
    table = Table(dummy(ahead(3)))
    table.fire(FRONT, PH_3)
    table.refuses(Allocation, EnergyPlan(phasers=2), "room for 1.5")
    table.next_turn(EnergyPlan(phasers=1))
    assert table.world.get(SHIP, Reserves).capacitor == 4


def test_a_shield_that_is_down_cannot_be_reinforced():
    table = Table()
    table.hit(SHIP, 20, facing=3)
    table.refuses(Allocation, EnergyPlan(specific_reinforcement=(0, 0, 0, 1, 0, 0)), "#4 is down")
    table.refuses(Allocation, EnergyPlan(shields="down", general_reinforcement=1), "without power")


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ({"speed": -1}, "below zero"),
        ({"phasers": float("nan")}, "below zero"),
        ({"tubes": {PHOTON: Arming(overload=-2)}}, "below zero"),
        ({"speed": 2.5}, "whole number"),
        ({"tubes": {PHOTON: Arming(overload=0.25)}}, "must be"),
        ({"shields": "most"}, "full, minimum or down"),
        ({"specific_reinforcement": (1, 1)}, "six of them"),
        ({"tubes": {FRONT: Arming()}}, "not a working heavy weapon"),
        ({"probes": 2}, "Only 1"),
        ({"repairs": ("lab",)}, "no lab that can be repaired"),
    ],
)
def test_a_senseless_plan_is_refused(lines, reason):
    Table(start=False).refuses(Allocation, EnergyPlan(**lines), reason)
