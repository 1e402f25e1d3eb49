"""The displacer, the web and the stasis field (MXSM1.44), and how each meets the Dracolich's own rules."""

import pytest
from space_table import HOME, MONSTER, SHIP, A, B, D, Table, ahead, dummy, monster, powered, unit

from matinee.ecs.space.components import Position
from matinee.ecs.space.equipment import Web
from matinee.ecs.space.orders import DropShield, EnergyPlan, Engage, Fire, Launch, Lay, Release, Shot, Spin, Strengthen
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.displacement import Displacing
from matinee.systems.space.drones import DroneLaunch
from matinee.systems.space.energy import Allocation
from matinee.systems.space.mines import MineLaying
from matinee.systems.space.stasis import Freezing
from matinee.systems.space.tractors import Tractoring
from matinee.systems.space.transporters import ShieldDrop
from matinee.systems.space.web import Weaving

DEVICES = {"ship.displacer": True, "ship.stasis_field": True, "ship.web_spinner": True, "ship.armor": 200}
ALL = ("breath", "eyes", "claws")
DISPLACER, STASIS = powered(displacer=1), powered(stasis=1)


def facing(settings, plan=None):
    return Table(DEVICES | {"dracolich.heading": "D"} | settings, plan=plan)


def still(distance, plan=None):
    table = facing({}, plan)
    table.world.get(MONSTER, Position).at = ahead(distance)
    return table


def throw(table, direction, hexes, at=None, target=MONSTER):
    table.order(Displacing, Engage(target), at, rolls=[1, direction + 1, hexes])


def web(table, strength, *hexes, side="ship"):
    """With a second hex far off, if it needs one for an anchor."""
    strands = [*hexes, (99, 99)][: max(2, len(hexes))]
    table.world.create(Web(side, strands, spun_on=1, energy=strength * len(strands)))


def attacks(table):
    breaths = [("breath", *time) for time in table.times("spawn", role="plasma")]
    return breaths + sorted({(e["weapon"], e["turn"], e["impulse"]) for e in table.events("attack", unit=MONSTER)})


def clawed(plan=None):
    """On impulse 1. It retreats straight ahead from impulse 2."""
    table = facing(monster(ahead(1), "claws"), plan)
    table.step()
    table.roll(A + 1)
    return table


# The displacer


@pytest.mark.parametrize(
    ("distance", "works_on"), [(1, 5), (2, 5), (3, 4), (15, 4), (16, 3), (23, 2), (32, 1), (50, 1)]
)
def test_a_displacer_follows_its_table(distance, works_on):
    for roll, place in ((works_on, ahead(distance + 3)), (works_on + 1, ahead(distance))):
        table = still(distance, DISPLACER)
        table.order(Displacing, Engage(MONSTER), rolls=[roll, A + 1, 3])
        assert table.at(MONSTER) == place


@pytest.mark.parametrize("distance", [0, 51])
def test_a_displacer_never_works_at_0_or_beyond_50(distance):
    assert not still(distance, DISPLACER).asked(Displacing, (1, 32))


def test_a_displacer_arms_with_2_warp_on_two_turns():
    table = still(5, DISPLACER)
    throw(table, A, 1)
    table.next_turn(DISPLACER)
    assert not table.asked(Displacing, (2, 32))
    table.next_turn(DISPLACER)
    assert (table.asked(Displacing, (3, 1)), table.column("spent", "energy")) == ([(3, 1)], [6, 6, 6])


def test_displaced_in_its_retreat_it_flies_on_to_10_hexes_from_the_claw_hex():
    table = clawed(DISPLACER)
    throw(table, D, 2, at=(1, 5))
    table.run_to(1, 32)
    assert (table.at(MONSTER), table.times("move")[-1]) == (ahead(10), (1, 13))


def test_displaced_after_its_retreat_it_stays_where_it_lands():
    table = clawed(DISPLACER)
    throw(table, D, 6, at=(1, 12))
    table.run_to(1, 32)
    assert table.at(MONSTER) == ahead(4)


def test_displacement_gives_back_no_attack_and_takes_none_away():
    table = facing(monster(ahead(3), *ALL), DISPLACER)
    throw(table, A, 6, at=(1, 1))
    table.run_to(1, 32)
    assert attacks(table) == [("breath", 1, 1), ("claw", 1, 9), ("eye", 1, 1)]


def test_displaced_onto_a_shuttle_its_tail_swats_on_the_next_impulse():
    table = facing(dummy(ahead(2)) | {"units.boat": unit("shuttle", "ship", ahead(5))}, DISPLACER)
    throw(table, A, 3, at=(1, 1))
    table.step()
    assert table.times("attack", weapon="tail") == [(1, 2)]


def test_displaced_bones_re_form_on_time_where_they_land():
    table = still(2, DISPLACER)
    table.hit(MONSTER, 150)
    throw(table, A, 4)
    table.run_to(1, 32)
    assert (table.times("reconstituted"), table.at(MONSTER)) == ([(1, 9)], ahead(6))


def test_displacement_by_a_single_hex_breaks_a_tractor_beam():
    table = facing({"units.boat": unit("shuttle", "dracolich", ahead(1))}, powered(displacer=1, tractors=1))
    table.give(Tractoring, Engage(3))
    throw(table, A, 1, target=3)
    table.step()
    assert (table.at(3), table.times("tractor_off")) == (ahead(2), [(1, 1)])


def test_displacement_frees_from_one_web_and_drops_into_another():
    table = facing(monster(ahead(5)), DISPLACER)
    web(table, 30, ahead(4), ahead(8))
    throw(table, A, 4, at=(1, 3))
    held = [(e["type"], e["impulse"]) for e in table.world.events if e["type"] in ("trapped", "freed")]
    assert held == [("trapped", 1), ("freed", 3), ("trapped", 3)]


# The web


def test_a_web_costs_6_a_hex_and_its_strength_is_the_added_energy_over_its_hexes():
    table = facing({}, powered(speed=10, web=19))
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
    table = facing({}, powered(web=4))
    web(table, 35, HOME)
    table.refuses(Weaving, Strengthen(3, 2), "35 at most")


@pytest.mark.parametrize(("strength", "moves_again"), [(1, (1, 3)), (4, (1, 6)), (31, (2, 1))])
def test_a_web_holds_until_as_many_moves_are_spent_as_its_strength(strength, moves_again):
    table = facing(monster(ahead(9)))
    web(table, strength, ahead(8))
    table.run_to(2, 1)
    assert table.times("move")[:2] == [(1, 1), moves_again]


def test_the_moves_must_be_spent_within_32_impulses():
    table = facing(monster(ahead(9)) | {"dracolich.speed": 8})
    web(table, 12, ahead(8))
    table.run_to(4, 32)
    assert table.times("trapped") == [(1, 4)] and not table.events("freed")


def test_the_spinners_side_passes_freely():
    table = facing({}, powered(speed=10))
    web(table, 30, ahead(1))
    table.run_to(1, 32)
    assert table.at(SHIP) == ahead(10)


@pytest.mark.parametrize(("strand", "blocked"), [(0, False), (2, True), (4, False)])
def test_a_web_blocks_fire_through_it_but_not_into_or_out_of_it(strand, blocked):
    table = still(4)
    web(table, 1, ahead(strand))
    assert (table.until(Firing).refusal(table.world, Fire((Shot(0, MONSTER),))) is not None) == blocked


def test_a_web_delays_its_retreat():
    table = clawed()
    web(table, 5, ahead(3))
    table.run_to(1, 32)
    assert (table.at(MONSTER), table.times("move")[-1]) == (ahead(10), (1, 11 + 5))


def test_in_a_web_it_attacks_once_a_turn_at_whatever_is_in_range():
    table = facing(monster(ahead(3), *ALL))
    web(table, 35, ahead(2))
    table.run_to(2, 32)
    assert attacks(table) == [("breath", 1, 1), ("breath", 2, 1), ("eye", 1, 1), ("eye", 2, 1)]
    assert table.column("unit", "trapped") == [MONSTER]  # what it breathes there has not entered the web


def test_a_web_in_between_stops_its_eyes_and_holds_its_plasma_while_that_fades():
    table = facing(monster(ahead(2), *ALL, moves=False))
    web(table, 12, ahead(1))
    table.run_to(1, 32)
    assert (attacks(table), table.column("amount", "damage", impulse=15)) == ([("breath", 1, 1)], [15])


def test_in_a_web_its_tail_works():
    table = facing(monster(ahead(3)))
    web(table, 35, ahead(2))
    table.order(DroneLaunch, Launch(MONSTER))
    table.run_to(1, 10)
    assert len(table.events("attack", weapon="tail")) == 1


def test_in_a_web_it_re_forms_on_time_and_still_caught():
    table = facing(monster(ahead(9)))
    web(table, 10, ahead(8))
    table.hit(MONSTER, 150)
    table.run_to(2, 32)
    assert (table.times("reconstituted"), table.times("move")[1]) == ([(1, 9)], (2, 1 + 9))  # a turn's decay leaves 9


# The stasis field


def test_a_field_costs_5_and_5_more_each_further_turn_and_ends_unpaid():
    table = still(5, STASIS)
    table.order(Freezing, Engage(MONSTER))
    for plan in (STASIS, STASIS, EnergyPlan()):
        table.next_turn(plan)
    table.step()
    assert (table.column("spent", "energy"), table.times("stasis_off")) == ([4 + 5, 4 + 10, 4 + 15, 4], [(4, 1)])


@pytest.mark.parametrize(("distance", "speed"), [(6, 0), (-2, 0), (5, 1)])
def test_a_field_reaches_5_hexes_ahead_of_a_stopped_ship(distance, speed):
    assert not still(distance, powered(speed=speed, stasis=1)).asked(Freezing, (1, 31))


def test_that_the_ship_must_stop_is_a_setting():
    table = facing(dummy(ahead(5)) | {"ship.stasis_field": {"ship_speed": 4}}, powered(speed=4, stasis=1))
    table.order(Freezing, Engage(MONSTER))
    table.run_to(1, 32)
    assert table.events("stasis") and not table.events("stasis_off")


def test_in_stasis_it_can_be_neither_hurt_nor_displaced():
    table = still(3, powered(stasis=1, displacer=1))
    table.order(Freezing, Engage(MONSTER))
    table.hit(MONSTER, 150)
    assert not table.events("damage") and not table.asked((Firing, Displacing), (1, 32))


def test_stasis_suspends_its_retreat():
    table = clawed(STASIS)
    table.order(Freezing, Engage(MONSTER), at=(1, 4))
    table.order(Freezing, Release(MONSTER), at=(1, 14))
    table.run_to(1, 32)
    assert (table.at(MONSTER), table.times("move")[-1]) == (ahead(10), (1, 11 + 10))


def test_a_new_turn_cancels_a_suspended_retreat_and_renews_its_attacks_for_when_it_is_let_go():
    table = facing(monster(ahead(1), *ALL), STASIS)
    table.roll(6)
    table.step()
    table.roll(A + 1)
    table.order(Freezing, Engage(MONSTER), at=(1, 3))
    table.next_turn(STASIS)
    table.order(Freezing, Release(MONSTER), at=(2, 10))
    table.run_to(2, 20)
    assert [each for each in attacks(table) if each[1] == 2] == [("breath", 2, 11), ("claw", 2, 12), ("eye", 2, 10)]


def test_in_stasis_its_tail_is_still_and_a_seeker_bursts_for_nothing():
    table = still(3, STASIS)
    table.give(DroneLaunch, Launch(MONSTER))
    table.order(Freezing, Engage(MONSTER))
    table.run_to(1, 10)
    assert [(e["weapon"], e["hit"], e["damage"]) for e in table.events("attack")] == [("drone", False, 0)]


def test_stasis_stops_the_count_to_its_reconstitution():
    table = still(3, STASIS)
    table.hit(MONSTER, 150)
    table.order(Freezing, Engage(MONSTER), at=(1, 5))
    table.order(Freezing, Release(MONSTER), at=(1, 15))
    table.run_to(1, 32)
    assert table.times("reconstituted") == [(1, 9 + 10)]


def test_stasis_does_not_undo_a_struggle_with_a_web():
    table = facing(monster(ahead(5)), STASIS)
    web(table, 11, ahead(4))
    table.order(Freezing, Engage(MONSTER), at=(1, 7))  # six moves are spent
    table.next_turn(STASIS)
    table.order(Freezing, Release(MONSTER), at=(2, 20))
    table.run_to(2, 32)
    assert table.times("freed") == [(2, 20 + 4 + 1)]  # a turn's decay leaves 10


def raiders(settings=None):
    raider = unit("test-cruiser", "dracolich", ahead(2), heading="D", stasis_field=True, displacer=True)
    table = Table(DEVICES | {"units.raider": raider} | (settings or {}), plan=STASIS, start=False)
    table.give(Allocation, powered(stasis=1, displacer=1))
    return table


def test_a_ship_in_stasis_takes_no_orders_even_one_that_it_was_already_asked_for():
    table = raiders()
    table.give(Freezing, Engage(3))
    table.refuses(Freezing, Engage(SHIP), "cannot act")
    table.next_turn(STASIS)
    assert table.column("unit", "energy", turn=2) == table.column("unit", "lock_on", turn=2) == [SHIP]


def test_a_field_collapses_when_its_ship_is_displaced():
    table = Table(
        DEVICES | dummy(ahead(3)) | {"units.raider": unit("test-cruiser", "dracolich", ahead(2), displacer=True)},
        plan=STASIS,
        start=False,
    )
    table.give(Allocation, DISPLACER)
    table.give(Freezing, Engage(MONSTER))
    throw(table, B, 1, target=SHIP)
    assert table.times("stasis_off") == [(1, 1)]


def test_the_tail_cannot_swat_a_shuttle_in_stasis():
    boat = {
        "units.boat": unit("shuttle", "dracolich", ahead(1)),
        "ship.tail": True,
        "ship.stasis_field": {"ship_speed": 9},
    }
    table = facing(boat, powered(speed=8, stasis=1))
    table.order(Freezing, Engage(3))
    table.run_to(1, 4)
    assert table.at(SHIP) == table.at(3) and not table.events("attack")


def test_a_ship_in_stasis_repairs_nothing_and_studies_nothing():
    table = raiders(dummy(ahead(3)))
    table.hit(SHIP, 2)
    table.give(Allocation, EnergyPlan(shield_repairs=(2, 0, 0, 0, 0, 0)))
    table.give(Allocation, STASIS)
    table.order(Freezing, Engage(SHIP))
    table.run_to(2, 32)
    table.give(Allocation, STASIS)
    assert (table.column("turn", "research"), table.column("boxes", "shields", unit=SHIP)[-1][0]) == ([1], 30 - 2)


def test_displacement_sets_off_no_mine_but_the_next_move_does():
    table = facing(monster(ahead(14)) | {"ship.options.t_bombs": 1}, powered(displacer=1, transporters=1))
    table.give(ShieldDrop, DropShield(0))
    table.give(MineLaying, Lay(at=ahead(5)))
    throw(table, D, 5, at=(1, 4))
    table.step()
    assert (table.column("at", "displaced"), table.times("trigger")) == ([ahead(5)], [(1, 5)])
