from support.space_table import SHIP, Table

from matinee.systems.boxes import mark, working
from matinee.systems.shield import shield_boxes
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.mounts import slots_of


def repair(table, *turns):
    for boxes in turns:
        table.next_turn(EnergyPlan(repairs=boxes))
    table.next_turn()
    return [(event["turn"], event["box"]) for event in table.events("repair")]


def test_two_energy_restores_a_shield_box_at_the_end_of_the_turn():
    table = Table()
    table.hit(SHIP, 10)
    table.next_turn(EnergyPlan(shield_repairs=(2, 0, 0, 0, 0, 0)))
    table.run_to(2, 32)
    assert (shield_boxes(table.world, SHIP, 0), table.column("spent", "energy")[-1]) == (20, 8)
    table.next_turn()
    assert shield_boxes(table.world, SHIP, 0) == 22


def test_shield_repair_is_limited_to_the_damage_control_rating_and_to_boxes_already_lost():
    table = Table()
    table.hit(SHIP, 10)
    table.refuses(Allocation, EnergyPlan(shield_repairs=(3, 0, 0, 0, 0, 0)), "4 energy at most")
    table.refuses(Allocation, EnergyPlan(shield_repairs=(0, 1, 0, 0, 0, 0)), "#2 has lost only 0")


def test_a_shield_made_whole_in_the_meantime_gains_nothing_from_its_repair():
    table = Table({"ship.reconstitution": 50})
    whole = shield_boxes(table.world, SHIP, 0)
    table.hit(SHIP, 10)
    table.next_turn(EnergyPlan(shield_repairs=(2, 0, 0, 0, 0, 0)))
    table.hit(SHIP, 500, facing=3)
    table.step(9)
    assert table.events("reconstituted", unit=SHIP)
    table.next_turn()
    assert shield_boxes(table.world, SHIP, 0) == whole


def test_a_lab_takes_five_repair_points_and_what_is_left_goes_to_the_next_box():
    table = Table()
    table.internals(4)
    mark(table.world, SHIP, "lab")
    assert repair(table, ("lab",), ("lab", "ph-3")) == [(3, "lab"), (3, "ph-3")]
    assert (working(table.world, SHIP, "lab"), len(slots_of(table.world, SHIP, "ph-3"))) == (4, 1)


def test_no_more_than_five_points_go_on_one_box_in_a_turn():
    table = Table({"ship.boxes.damage_control": [10]})
    mark(table.world, SHIP, "bridge")
    assert repair(table, ("bridge",), ("bridge",)) == [(3, "bridge")]


def test_turning_to_another_box_wastes_the_work_done():
    table = Table()
    mark(table.world, SHIP, "lab")
    mark(table.world, SHIP, "impulse")
    assert repair(table, ("lab",), ("impulse",), ("lab",)) == []


def test_a_ship_repairs_as_many_boxes_as_its_first_rating():
    table = Table()
    mark(table.world, SHIP, "forward_hull", 6)
    assert len(repair(table, ("forward_hull",) * 6)) == 4
    table.refuses(Allocation, EnergyPlan(repairs=("forward_hull",)), "all the repairs that it can")


def test_excess_damage_and_damage_control_are_beyond_repair():
    table = Table()
    for box in ("excess_damage", "damage_control"):
        mark(table.world, SHIP, box)
        table.refuses(Allocation, EnergyPlan(repairs=(box,)), "that can be repaired")
