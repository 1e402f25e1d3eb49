import pytest
from support.space_positions import attacks_made, clawed_once, spin_web, still_monster, throw, with_devices
from support.space_table import MONSTER, A, D, ahead, dummy, monster, powered, unit

from matinee.systems.space.devices.displacement import Displacing
from matinee.systems.space.devices.tractors import Tractoring
from matinee.systems.space.devices.transporters import DropShield, ShieldDrop
from matinee.systems.space.orders import Engage
from matinee.systems.space.weapons.mines import Lay, MineLaying

ALL_ATTACKS = ("breath", "eyes", "claws")
DISPLACER = powered(displacer=1)


@pytest.mark.parametrize(
    ("distance", "works_on"), [(1, 5), (2, 5), (3, 4), (15, 4), (16, 3), (23, 2), (32, 1), (50, 1)]
)
def test_a_displacer_follows_its_table(distance, works_on):
    for roll, place in ((works_on, ahead(distance + 3)), (works_on + 1, ahead(distance))):
        table = still_monster(distance, DISPLACER)
        table.order(Displacing, Engage(MONSTER), rolls=[roll, A + 1, 3])
        assert table.at(MONSTER) == place


@pytest.mark.parametrize("distance", [0, 51])
def test_a_displacer_never_works_at_0_or_beyond_50(distance):
    assert not still_monster(distance, DISPLACER).asked(Displacing, (1, 32))


def test_a_displacer_arms_with_2_warp_on_two_turns():
    table = still_monster(5, DISPLACER)
    throw(table, A, 1)
    table.next_turn(DISPLACER)
    assert not table.asked(Displacing, (2, 32))
    table.next_turn(DISPLACER)
    assert (table.asked(Displacing, (3, 1)), table.column("spent", "energy")) == ([(3, 1)], [6, 6, 6])


def test_displaced_in_its_retreat_it_flies_on_to_10_hexes_from_the_claw_hex():
    table = clawed_once(DISPLACER)
    throw(table, D, 2, at=(1, 5))
    table.run_to(1, 32)
    assert (table.at(MONSTER), table.times("move")[-1]) == (ahead(10), (1, 13))


def test_displaced_after_its_retreat_it_stays_where_it_lands():
    table = clawed_once(DISPLACER)
    throw(table, D, 6, at=(1, 12))
    table.run_to(1, 32)
    assert table.at(MONSTER) == ahead(4)


def test_displacement_gives_back_no_attack_and_takes_none_away():
    table = with_devices(monster(ahead(3), *ALL_ATTACKS), DISPLACER)
    throw(table, A, 6, at=(1, 1))
    table.run_to(1, 32)
    assert attacks_made(table) == [("breath", 1, 1), ("claw", 1, 9), ("eye", 1, 1)]


def test_displaced_onto_a_shuttle_its_tail_swats_on_the_next_impulse():
    table = with_devices(dummy(ahead(2)) | {"units.boat": unit("shuttle", "ship", ahead(5))}, DISPLACER)
    throw(table, A, 3, at=(1, 1))
    table.step()
    assert table.times("attack", weapon="tail") == [(1, 2)]


def test_displaced_bones_re_form_on_time_where_they_land():
    table = still_monster(2, DISPLACER)
    table.hit(MONSTER, 150)
    throw(table, A, 4)
    table.run_to(1, 32)
    assert (table.times("reconstituted"), table.at(MONSTER)) == ([(1, 9)], ahead(6))


def test_displacement_by_a_single_hex_breaks_a_tractor_beam():
    table = with_devices({"units.boat": unit("shuttle", "dracolich", ahead(1))}, powered(displacer=1, tractors=1))
    table.give(Tractoring, Engage(3))
    throw(table, A, 1, target=3)
    table.step()
    assert (table.at(3), table.times("tractor_off")) == (ahead(2), [(1, 1)])


def test_displacement_frees_from_one_web_and_drops_into_another():
    table = with_devices(monster(ahead(5)), DISPLACER)
    spin_web(table, 30, ahead(4), ahead(8))
    throw(table, A, 4, at=(1, 3))
    held = [(e["type"], e["impulse"]) for e in table.world.events if e["type"] in ("trapped", "freed")]
    assert held == [("trapped", 1), ("freed", 3), ("trapped", 3)]


def test_displacement_sets_off_no_mine_but_the_next_move_does():
    table = with_devices(monster(ahead(14)) | {"ship.options.t_bombs": 1}, powered(displacer=1, transporters=1))
    table.give(ShieldDrop, DropShield(0))
    table.give(MineLaying, Lay(at=ahead(5)))
    throw(table, D, 5, at=(1, 4))
    table.step()
    assert (table.column("at", "displaced"), table.times("trigger")) == ([ahead(5)], [(1, 5)])
