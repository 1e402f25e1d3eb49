import pytest
from space_table import FRONT, LEFT, MONSTER, PH_2, PH_3, RACK, RIGHT, SHIP, Table, ahead, dummy

from matinee.ecs.space.components import Reserves
from matinee.ecs.space.orders import EnergyPlan, Fire, Shot
from matinee.systems.space.batteries import battery_charge
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.energy import Allocation
from matinee.systems.wounds import hit_points_left


def shots(*slots):
    return Fire(tuple(Shot(slot, MONSTER) for slot in slots))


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


def test_a_weapon_fires_only_into_its_arc():
    table = Table(dummy((23, 20)))
    table.refuses(Firing, shots(LEFT), "outside that weapon's arc")
    table.fire(RIGHT, FRONT)
    assert table.column("slot", "attack") == [RIGHT, FRONT]


def test_a_weapon_fires_once_a_turn():
    table = Table(dummy(ahead(3)))
    table.refuses(Firing, shots(FRONT, FRONT), "only one shot")
    table.fire(FRONT)
    table.run_to(1, 31)
    table.refuses(Firing, shots(FRONT), "fired this turn")


def test_a_weapon_fired_on_impulse_32_is_next_ready_on_impulse_8():
    table = Table(dummy(ahead(3)))
    table.run_to(1, 31)
    table.fire(FRONT)
    table.run_to(2, 6)
    table.refuses(Firing, shots(FRONT), "8 impulses")
    table.run_to(2, 7)
    table.fire(FRONT)
    assert table.times("attack") == [(1, 32), (2, 8)]


def test_phasers_draw_on_the_batteries_when_the_capacitor_is_empty():
    table = Table(dummy(ahead(3)) | {"ship.weapon_status": 1, "ship.boxes.battery": 2})
    table.refuses(Firing, shots(FRONT, LEFT, RIGHT), "too little energy")
    table.fire(FRONT, LEFT)
    assert battery_charge(table.world, SHIP) == 0


def test_nothing_fires_without_fire_control():
    table = Table(dummy(ahead(3)), plan=EnergyPlan(fire_control=False))
    table.until(Firing)
    assert table.now == (2, 1)
    assert table.times("lock_on") == [(2, 0)]


@pytest.mark.parametrize(("roll", "effective"), [(3, 6), (4, 9)])
def test_worked_example_of_effective_range(roll, effective):
    """D6.21: range 3 with a scanner of 3 is 9 without lock-on, which takes a die within the sensor rating."""
    table = Table(dummy(ahead(3)) | {"ship.boxes": {"sensor": [3], "scanner": [3]}}, start=False)
    table.until(Allocation)
    table.roll(roll)
    table.fire(FRONT, rolls=[1])
    (attack,) = table.events("attack")
    assert (attack["range"], attack["effective_range"], attack["damage"]) == (3, effective, {6: 4, 9: 3}[effective])


def test_only_direct_fire_weapons_fire_and_only_at_enemies():
    table = Table(dummy(ahead(3)))
    table.refuses(Firing, shots(RACK), "not a working direct-fire weapon")
    table.refuses(Firing, shots(99), "not a working direct-fire weapon")
    table.refuses(Firing, Fire((Shot(FRONT, SHIP),)), "not an enemy")
