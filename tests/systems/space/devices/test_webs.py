import pytest
from support.space_positions import attacks_made, clawed_once, spin_web, still_monster, with_devices
from support.space_table import HOME, MONSTER, SHIP, ahead, monster, powered

from matinee.systems.space.devices.webs import Spin, Strengthen, Weaving
from matinee.systems.space.orders import Launch
from matinee.systems.space.weapons.direct_fire import Fire, Firing
from matinee.systems.space.weapons.drones import DroneLaunch
from matinee.systems.space.weapons.mounts import Shot

ALL_ATTACKS = ("breath", "eyes", "claws")


def test_a_web_costs_6_a_hex_and_its_strength_is_the_added_energy_over_its_hexes():
    table = with_devices({}, powered(speed=10, web=19))
    table.order(Weaving, Spin(), at=(1, 1))
    table.order(Weaving, Spin(), at=(1, 4))
    number = table.column("web", "web")[0]
    table.refuses(Weaving, Strengthen(number, 5), "1 to 4")
    table.order(Weaving, Strengthen(number, 4))
    table.refuses(Weaving, Strengthen(number, 4), "has 3")
    table.order(Weaving, Strengthen(number, 3))
    table.run_to(2, 0)
    assert table.column("strength", "web") == [0, 0, 2, 3, 2]  # the turn's end takes 1 for each hex
    assert table.column("hexes", "web")[-1] == [HOME, ahead(1)]


def test_a_web_is_no_stronger_than_35():
    table = with_devices({}, powered(web=4))
    spin_web(table, 35, HOME)
    table.refuses(Weaving, Strengthen(3, 2), "35 at most")


@pytest.mark.parametrize(("strength", "moves_again"), [(1, (1, 3)), (4, (1, 6)), (31, (2, 1))])
def test_a_web_holds_until_as_many_moves_are_spent_as_its_strength(strength, moves_again):
    table = with_devices(monster(ahead(9)))
    spin_web(table, strength, ahead(8))
    table.run_to(2, 1)
    assert table.times("move")[:2] == [(1, 1), moves_again]


def test_the_moves_must_be_spent_within_32_impulses():
    table = with_devices(monster(ahead(9)) | {"dracolich.speed": 8})
    spin_web(table, 12, ahead(8))
    table.run_to(4, 32)
    assert table.times("trapped") == [(1, 4)] and not table.events("freed")


def test_the_spinners_side_passes_freely():
    table = with_devices({}, powered(speed=10))
    spin_web(table, 30, ahead(1))
    table.run_to(1, 32)
    assert table.at(SHIP) == ahead(10)


@pytest.mark.parametrize(("strand", "blocked"), [(0, False), (2, True), (4, False)])
def test_a_web_blocks_fire_through_it_but_not_into_or_out_of_it(strand, blocked):
    table = still_monster(4)
    spin_web(table, 1, ahead(strand))
    assert (table.until(Firing).refusal(table.world, Fire((Shot(0, MONSTER),))) is not None) == blocked


def test_a_web_delays_its_retreat():
    table = clawed_once()
    spin_web(table, 5, ahead(3))
    table.run_to(1, 32)
    assert (table.at(MONSTER), table.times("move")[-1]) == (ahead(10), (1, 11 + 5))


def test_in_a_web_the_dracolich_attacks_once_a_turn_at_whatever_is_in_range():
    table = with_devices(monster(ahead(3), *ALL_ATTACKS))
    spin_web(table, 35, ahead(2))
    table.run_to(2, 32)
    assert attacks_made(table) == [("breath", 1, 1), ("breath", 2, 1), ("eye", 1, 1), ("eye", 2, 1)]
    assert table.column("unit", "trapped") == [MONSTER]  # what it breathes there has not entered the web


def test_a_web_in_between_stops_its_eyes_and_holds_its_plasma_while_that_fades():
    table = with_devices(monster(ahead(2), *ALL_ATTACKS, moves=False))
    spin_web(table, 12, ahead(1))
    table.run_to(1, 32)
    assert (attacks_made(table), table.column("amount", "damage", impulse=15)) == ([("breath", 1, 1)], [15])


def test_in_a_web_the_dracolichs_tail_works():
    table = with_devices(monster(ahead(3)))
    spin_web(table, 35, ahead(2))
    table.order(DroneLaunch, Launch(MONSTER))
    table.run_to(1, 10)
    assert len(table.events("attack", weapon="tail")) == 1


def test_in_a_web_the_dracolich_re_forms_on_time_and_still_caught():
    table = with_devices(monster(ahead(9)))
    spin_web(table, 10, ahead(8))
    table.hit(MONSTER, 150)
    table.run_to(2, 32)
    assert (table.times("reconstituted"), table.times("move")[1]) == ([(1, 9)], (2, 1 + 9))  # a turn's decay leaves 9
