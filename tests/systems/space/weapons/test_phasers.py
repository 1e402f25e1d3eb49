import pytest
from support.space_positions import shots
from support.space_table import FRONT, LEFT, MONSTER, PH_2, PH_3, RIGHT, SHIP, Table, ahead, dummy

from matinee.systems.space.components import Reserves
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.energy.batteries import battery_charge
from matinee.systems.space.orders import EnergyPlan
from matinee.systems.space.weapons.direct_fire import Firing
from matinee.systems.wounds import hit_points_left


@pytest.mark.parametrize(
    ("slot", "distance", "by_the_die"),
    [
        (FRONT, 1, [8, 7, 5, 4, 4, 4]),
        (FRONT, 5, [5, 4, 4, 3, 3, 2]),
        (FRONT, 8, [4, 3, 3, 2, 1, 0]),
        (FRONT, 9, [3, 2, 1, 0, 0, 0]),
        (FRONT, 75, [1, 0, 0, 0, 0, 0]),
        (PH_2, 0, [6, 6, 6, 5, 5, 5]),
        (PH_2, 2, [5, 4, 4, 4, 3, 3]),
        (PH_2, 4, [3, 2, 1, 1, 0, 0]),
        (PH_3, 1, [4, 4, 4, 4, 3, 3]),
        (PH_3, 3, [3, 2, 1, 0, 0, 0]),
        (PH_3, 15, [1, 0, 0, 0, 0, 0]),
    ],
)
def test_phasers_do_the_damage_of_their_tables(slot, distance, by_the_die):
    battery = {"ship.weapons": [{"type": {FRONT: "ph-1", PH_2: "ph-2", PH_3: "ph-3"}[slot]}] * 6}
    table = Table(dummy(ahead(distance)) | battery)
    table.fire(*range(6), rolls=range(1, 7))
    assert table.column("damage", "attack") == by_the_die
    assert hit_points_left(table.world, MONSTER) == 150 - sum(by_the_die)


def test_a_phaser_has_a_longest_range():
    Table(dummy(ahead(16))).refuses(Firing, shots(PH_3), "out of range")


def test_any_phaser_may_fire_as_a_ph_3_for_half_a_point():
    table = Table(dummy(ahead(1)))
    table.fire(FRONT, rolls=[1], low_power=True)
    assert table.column("damage", "attack", weapon="ph-3") == [4]
    assert table.world.get(SHIP, Reserves).capacitor == 4


def test_phasers_draw_on_the_batteries_when_the_capacitor_is_empty():
    table = Table(dummy(ahead(3)) | {"ship.weapon_status": 1, "ship.boxes.battery": 2})
    table.refuses(Firing, shots(FRONT, LEFT, RIGHT), "too little energy")
    table.fire(FRONT, LEFT)
    assert battery_charge(table.world, SHIP) == 0


def test_the_capacitor_holds_one_shot_for_each_phaser_and_keeps_its_charge():
    table = Table(dummy(ahead(3)))
    table.fire(FRONT, PH_3)
    table.refuses(Allocation, EnergyPlan(phasers=2), "room for 1.5")
    table.next_turn(EnergyPlan(phasers=1))
    assert table.world.get(SHIP, Reserves).capacitor == 4
