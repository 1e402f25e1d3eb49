from support.space_table import BOXES, FRONT, LEFT, MONSTER, PHOTON, RIGHT, SHIP, Table, ahead, dummy, unit

from matinee.boards import hexes
from matinee.systems.space.components import Reserves
from matinee.systems.space.energy.allocation import NOTHING, Allocation
from matinee.systems.space.energy.batteries import battery_charge
from matinee.systems.space.orders import Arming, EnergyPlan
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.mounts import Shot, slots_of


def test_two_dice_pick_the_row_of_the_chart():
    assert Table({"ship.boxes.cargo": 1}).internals(*range(2, 13)) == [
        "bridge", "drone-rack", "ph-3", "right_warp", "forward_hull", "cargo",
        "aft_hull", "left_warp", "ph-2", "photon", "auxiliary_control",
    ]  # fmt: skip


def test_a_hit_moves_right_past_what_the_ship_lacks():
    expected = ["forward_hull"] * 12 + ["impulse"] * 4 + ["lab"] * 4 + ["left_warp"]
    assert Table().internals(*[6] * 21) == expected


def test_a_starred_cell_is_used_once_a_volley():
    table = Table()
    assert table.internals(2, 2, 2, 2, 2) == ["bridge", "sensor", "damage_control", "aft_hull", "left_warp"]
    assert table.internals(2) == ["bridge"]


def test_it_is_the_cell_that_is_used_up_and_not_the_system():
    assert Table().internals(4, 10, 4) == ["ph-3", "ph-2", "transporter"]


def test_damage_through_two_shields_is_two_volleys():
    table = Table()
    table.hit_later(SHIP, 31, facing=0)
    table.hit(SHIP, 25, facing=1, rolls=[1, 1, 1, 1])
    assert table.column("box", "internal") == ["bridge", "bridge"]


def test_center_hull_takes_forward_and_aft_hits():
    table = Table({"ship.boxes": {"forward_hull": 0, "aft_hull": 0, "center_hull": 2}})
    assert table.internals(6, 8, 6) == ["center_hull", "center_hull", "impulse"]


def test_worked_example_of_which_phaser_may_be_hit():
    """D4.321: in 0619 facing A and hit from 0719, a forward or right phaser may be lost, but not a left one."""
    table = Table()
    for _ in range(5):
        last = table.internals(4, bearing=hexes.bearing((6, 19), (7, 19)))
    assert slots_of(table.world, SHIP, "ph-1", "ph-2", "ph-3") == [LEFT]
    assert last == ["transporter"]


def test_a_lost_weapon_cannot_fire_and_takes_its_charge_with_it():
    table = Table(dummy(ahead(3)) | {"ship.weapons": [{"type": "ph-1"}] * 3})
    table.internals(4)
    table.refuses(Firing, Fire((Shot(2, MONSTER),)), "not a working")
    assert table.world.get(SHIP, Reserves).capacitor == 2


def test_a_lost_tube_cannot_be_armed():
    table = Table()
    table.internals(11)
    table.internals(11)
    table.refuses(Allocation, EnergyPlan(tubes={PHOTON: Arming()}), "not a working heavy weapon")


def test_lost_engines_drive_the_ship_until_the_turn_ends():
    table = Table({"ship.speed": 30})
    table.internals(5, 9)
    table.refuses(Allocation, EnergyPlan(speed=30), "the engines give 28")
    assert len(table.events("move")) == 30


def test_an_empty_battery_is_lost_first():
    table = Table({"ship.boxes.forward_hull": 0}, plan=EnergyPlan(specific_reinforcement=(31, 0, 0, 0, 0, 0)))
    assert (table.internals(7), battery_charge(table.world, SHIP)) == (["battery"], 3)
    assert (table.internals(7), battery_charge(table.world, SHIP)) == (["battery"], 2)


def test_a_ship_is_destroyed_by_an_excess_hit_with_no_excess_box_left():
    hulk = {box: [0] if isinstance(count, list) else 0 for box, count in BOXES.items()} | {"excess_damage": 2}
    table = Table({"ship.boxes": hulk, "ship.weapons": False}, plan=NOTHING)
    assert table.internals(7, 7) == ["excess_damage"] * 2
    assert not table.world.over
    assert table.internals(7) == [None]
    assert table.column("unit", "destroyed") == [SHIP]


def test_a_weapon_destroyed_by_direct_fire_still_shoots_in_that_step():
    raider = unit("test-cruiser", "dracolich", ahead(1), heading="D", shields=[0] * 6, weapons=[{"type": "ph-1"}])
    table = Table({"units.raider": raider})
    table.give(Firing, Fire((Shot(FRONT, 3), Shot(RIGHT, 3))))
    table.fire(0, target=SHIP, rolls=[6, 6, 1, 2, 2])
    assert table.column("box", "internal", unit=3)[0] == "ph-1"
    assert table.column("amount", "damage", unit=SHIP) == [8]
