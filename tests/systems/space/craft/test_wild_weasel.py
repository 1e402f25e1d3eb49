"""MXSM1.446."""

from dataclasses import replace

import pytest
from support.space_table import HOME, MONSTER, SHIP, A, B, D, Table, ahead, dummy, monster, powered, unit

from matinee.systems.space.components import Position
from matinee.systems.space.craft.wild_weasel import WeaselLaunch
from matinee.systems.space.devices.probes import ProbeLaunch
from matinee.systems.space.devices.tractors import Tractoring
from matinee.systems.space.devices.transporters import DropShield, ShieldDrop
from matinee.systems.space.energy.allocation import Allocation
from matinee.systems.space.movement.high_energy_turn import HighEnergyTurn
from matinee.systems.space.orders import Engage, Face, Launch, Scramble
from matinee.systems.space.weapons.direct_fire import Firing
from matinee.systems.space.weapons.lock_on import Activate, Reactivation
from matinee.systems.space.weapons.mines import Lay, MineLaying
from matinee.systems.space.weapons.seekers import launch

SHUTTLE = 3
PLASMA = 4
WEASEL = 5
READY = {"ship.hangar": ["shuttle"], "ship.ready_shuttles": "wild weasel", "ship.options.t_bombs": 1}
KEPT = powered(wild_weasel=1)


def decoyed(distance=10, plan=KEPT, speed=0, settings=None):
    """The Dracolich breathes on impulse 1, and the weasel goes out astern just after."""
    table = Table(READY | monster(ahead(distance), "breath", moves=False) | (settings or {}), plan=plan)
    table.order(WeaselLaunch, Scramble(SHUTTLE, D, speed), at=(1, 1))
    return table


def voided_for(table):
    table.step()
    assert table.column("target", "retarget", unit=PLASMA) == [WEASEL, SHIP]
    assert table.column("unit", "removed", reason="voided") == [WEASEL]
    return table.column("cause", "voided")


def test_a_weasel_takes_1_energy_on_two_turns_running():
    table = Table({"ship.hangar": ["shuttle"]}, plan=KEPT)
    assert not table.asked(WeaselLaunch, (1, 32))
    table.next_turn(KEPT)
    assert (table.asked(WeaselLaunch, (2, 1)), table.column("spent", "energy")) == ([(2, 1)], [5, 5])


def test_a_weasel_that_gets_no_energy_is_a_shuttle_again():
    assert not Table(READY).asked(WeaselLaunch, (1, 32))


@pytest.mark.parametrize(("speed", "offered"), [(4, True), (5, False)])
def test_a_weasel_is_for_a_ship_at_speed_4_or_less(speed, offered):
    assert bool(Table(READY, plan=replace(KEPT, speed=speed)).asked(WeaselLaunch, (1, 1))) == offered


def test_the_plasma_is_drawn_off_and_the_ship_cannot_fire():
    table = decoyed(speed=6)
    assert not table.asked(Firing, (1, 32))
    assert table.column("target", "retarget", unit=PLASMA) == [WEASEL]
    assert table.column("unit", "damage") == table.column("unit", "destroyed") == [WEASEL]


def test_a_weasel_does_not_draw_off_the_dracolich():
    table = Table(READY | monster(ahead(-10), "claws"), plan=KEPT)
    table.order(WeaselLaunch, Scramble(SHUTTLE, B, 6))
    table.run_to(1, 12)
    assert table.column("target", "attack", weapon="claw") == [SHIP]


@pytest.mark.parametrize(
    ("damage", "splash"),
    [(2, 0), (3, 1), (6, 2), (7, 3), (18, 4), (19, 5), (40, 6), (41, 7), (75, 8), (76, 9), (96, 10)],
)
def test_splash_follows_its_table(damage, splash):
    table = decoyed(settings={"cards.plasma-g.plasma.warhead": [[30, damage]]})
    table.run_to(1, 11)
    assert table.column("amount", "damage", unit=SHIP, weapon="splash") == [splash] * bool(splash)


def test_speed_above_4_voids_a_weasel():
    table = decoyed(plan=replace(KEPT, speed=4, speed_changes=((4, 5),)))
    table.run_to(1, 3)
    assert voided_for(table) == ["speed"]


def test_a_high_energy_turn_voids_a_weasel():
    table = decoyed(plan=replace(KEPT, hets=1))
    table.order(HighEnergyTurn, Face(D), at=(1, 3), rolls=[1])
    assert voided_for(table) == ["het"]


def test_fire_control_voids_a_weasel():
    table = decoyed()
    table.order(Reactivation, Activate(), at=(1, 3))
    assert voided_for(table) == ["fire control"]


def test_a_transporter_voids_a_weasel():
    table = decoyed(plan=powered(wild_weasel=1, transporters=1))
    table.give(ShieldDrop, DropShield(3))
    table.order(MineLaying, Lay(at=ahead(-3)))
    assert voided_for(table) == ["transporters"]


def test_a_probe_voids_a_weasel():
    table = Table(READY | dummy(ahead(6)), plan=replace(KEPT, probes=1))
    table.next_turn(replace(KEPT, probes=1))
    table.order(WeaselLaunch, Scramble(SHUTTLE, D, 0))
    table.order(ProbeLaunch, Launch(MONSTER))
    table.step()
    assert table.column("cause", "voided") == ["probe"]


def test_more_than_35_hexes_void_a_weasel():
    table = decoyed()
    table.world.get(WEASEL, Position).at = ahead(35)
    table.step()
    assert not table.events("voided")
    table.world.get(WEASEL, Position).at = ahead(36)
    assert voided_for(table) == ["distance"]


@pytest.mark.parametrize(("later", "drawn"), [(3, True), (4, False)])
def test_once_destroyed_a_weasel_draws_new_seekers_for_4_impulses_and_keeps_the_old(later, drawn):
    table = decoyed()
    table.hit(WEASEL, 6)
    table.step(later)
    second = launch(table.world, "plasma-g", MONSTER, SHIP)
    table.run_to(1, 32)
    assert table.column("unit", "removed", reason="decoyed") == [PLASMA] + [second] * drawn
    assert bool(table.events("damage", unit=SHIP, weapon="plasma-g")) != drawn


def test_a_weasels_wreck_is_not_towed():
    table = Table(READY | {"units.tug": unit("test-cruiser", "ship", HOME, speed=16)}, plan=KEPT, start=False)
    table.give(Allocation, powered(speed=16, tractors=1))
    table.order(WeaselLaunch, Scramble(4, A, 0))
    table.order(Tractoring, Engage(weasel := table.newest()))
    table.hit(weasel, 6)
    table.step(3)
    assert table.events("tractor") and not table.events("move", unit=weasel)


def test_the_loss_of_the_ship_voids_a_weasel_and_the_seekers_have_nothing_to_go_back_to():
    table = Table(
        READY | monster(ahead(10), "breath", moves=False) | {"units.far": unit("test-cruiser", "ship", ahead(-9))},
        plan=KEPT,
    )
    table.order(WeaselLaunch, Scramble(4, D, 0))
    table.hit(SHIP, 400)
    table.step()
    assert (table.column("cause", "voided"), table.column("reason", "removed")) == (
        ["ship lost"],
        ["voided", "target gone"],
    )
