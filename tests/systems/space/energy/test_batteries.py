import pytest
from support.space_table import SHIP, Table, ahead, dummy

from matinee.systems.shield import shield_boxes
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.batteries import Reinforce, ReserveReinforcement, battery_charge
from matinee.systems.space.orders import EnergyPlan

EQUIPPED = dummy(ahead(2)) | {"ship.hangar": ["shuttle"], "ship.options.t_bombs": 1, "ship.web_spinner": True}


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


@pytest.mark.parametrize("transporters", [1, 2, 3])
def test_fifths_of_a_point_drawn_from_the_batteries_can_all_be_put_back(transporters):
    """30 of the 34 points are spent on reinforcement and 4 on the essentials."""
    table = Table(EQUIPPED, plan=EnergyPlan(general_reinforcement=15, equipment={"transporters": transporters}))
    assert battery_charge(table.world, SHIP) == {1: 3.8, 2: 3.6, 3: 3.4}[transporters]
    table.next_turn(EnergyPlan(recharge=transporters / 5))
    assert battery_charge(table.world, SHIP) == 4


def test_batteries_reinforce_after_the_damage_is_known():
    table = Table()
    table.hit_later(SHIP, 10)
    assert table.until(ReserveReinforcement).damage == 10
    table.refuses(ReserveReinforcement, Reinforce(5), "batteries hold 4")
    table.refuses(ReserveReinforcement, Reinforce(0.5), "whole number")
    table.give(ReserveReinforcement, Reinforce(3))
    table.step()
    assert (shield_boxes(table.world, SHIP, 0), battery_charge(table.world, SHIP)) == (23, 1)


def test_the_last_battery_is_offered_but_not_when_reinforcement_stops_it_all():
    table = Table({"ship.boxes.battery": 1}, plan=EnergyPlan(general_reinforcement=2))
    for impulse in (1, 2):
        table.hit_later(SHIP, 2)
        table.run_to(1, impulse, {ReserveReinforcement: Reinforce(1)})
    assert table.times("reinforce") == [(1, 2)]
