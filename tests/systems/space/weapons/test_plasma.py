import pytest
from support.space_positions import breathed_from, with_one
from support.space_table import FRONT, LEFT, MONSTER, PH_3, PHOTON, SHIP, ahead

from matinee.systems.space.orders import Arming, EnergyPlan, Launch
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.mounts import Shot
from matinee.systems.space.weapons.plasma_launchers import PlasmaLaunch

WARHEADS = {
    "f": {5: 20, 6: 15, 11: 10, 13: 5, 15: 1, 16: 0},
    "g": {10: 20, 11: 15, 20: 1, 21: 0},
    "s": {10: 30, 11: 22, 16: 15, 21: 10, 24: 5, 25: 1, 26: 0},
    "r": {10: 50, 11: 35, 16: 25, 21: 20, 26: 10, 29: 5, 30: 1, 31: 0},
}
SEEKER = 3


@pytest.mark.parametrize("kind", WARHEADS)
def test_a_torpedo_fades_by_its_table(kind):
    for distance, damage in WARHEADS[kind].items():
        table = with_one(f"plasma-{kind}", distance)
        table.order(PlasmaLaunch, Launch(MONSTER))
        table.run_to(1, 32)
        assert sum(table.column("taken", "damage")) == damage, distance


@pytest.mark.parametrize(
    ("distance", "damage"), [(1, 20), (10, 20), (11, 15), (15, 15), (16, 10), (17, 10), (18, 10), (19, 5), (20, 1)]
)
def test_plasma_fades_with_the_hexes_travelled(distance, damage):
    table = breathed_from(ahead(distance))
    table.run_to(1, 32)
    assert table.column("amount", "damage", impulse=1 + distance) == [damage]


def test_plasma_is_spent_after_20_hexes():
    table = breathed_from(ahead(25))
    table.run_to(1, 32)
    assert table.times("removed", reason="spent") == [(1, 22)]
    assert not table.events("damage")


def test_running_makes_plasma_fade():
    table = breathed_from(ahead(-8), {"ship.speed": 16})
    table.run_to(1, 32)
    assert table.column("amount", "damage", facing=3) == [10]


def test_two_points_of_phaser_damage_take_one_off_plasma_and_odd_points_add_up():
    table = breathed_from(ahead(6))
    table.fire(FRONT, target=SEEKER, rolls=[1])  # 5 at five hexes
    table.fire(LEFT, target=SEEKER, rolls=[1])  # 5 at four
    table.fire(PH_3, target=SEEKER, rolls=[1])  # 3 at three
    table.run_to(1, 32)
    assert table.column("amount", "damage", unit=SHIP) == [20 - 13 // 2]


def test_plasma_worn_down_to_nothing_is_destroyed():
    table = breathed_from(ahead(9))
    table.hit(SEEKER, 39)
    assert table.world.exists(SEEKER)
    table.hit(SEEKER, 1)
    assert table.column("unit", "destroyed") == [SEEKER]


def test_only_phasers_weaken_plasma():
    table = breathed_from(ahead(9), plan=EnergyPlan(tubes={PHOTON: Arming()}))
    table.refuses(DroneLaunch, Launch(SEEKER), "that it can hurt")
    table.refuses(Firing, Fire((Shot(PHOTON, SEEKER),)), "Only phasers")
