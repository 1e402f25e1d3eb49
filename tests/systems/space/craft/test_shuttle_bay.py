import pytest
from support.space_positions import BEARERS, SHUTTLE, launched
from support.space_table import HOME, MONSTER, A, Table, ahead, dummy, unit

from matinee.systems.space.craft.shuttle_bay import Bay
from matinee.systems.space.craft.shuttles import CraftLaunch, CraftSpeed, Recover, Recovery, Throttle
from matinee.systems.space.orders import Scramble

on_each = pytest.mark.parametrize("bearer", BEARERS, ids=BEARERS.values())


def test_a_bay_launches_one_craft_in_two_impulses():
    assert launched({}).asked(CraftLaunch, (1, 3)) == [(1, 3)]


def test_a_hit_on_a_full_bay_destroys_a_shuttle_and_leaves_no_room_for_one_that_is_out():
    table = launched({"ship.boxes": {"shuttle": 2, "aft_hull": 0}}, speed=0)
    assert (table.internals(8), table.events("craft_lost")) == (["shuttle"], [])
    assert not table.asked(Recovery, (1, 10))
    table.internals(8)
    assert table.column("kind", "craft_lost") == ["shuttle"]


@on_each
def test_a_transport_is_a_bay(bearer):
    side, at = ("dracolich", ahead(3)) if bearer == MONSTER else ("ship", HOME)
    boat = {"units.boat": unit("fighter", side, at, speed=0), "ship.boxes.shuttle": 0, "ship.hangar": []}
    ferry = {"units.ferry": unit("shuttle", "ship", HOME)} if bearer == SHUTTLE else {}
    table = Table(dummy(ahead(3)) | boat | ferry | {f"{BEARERS[bearer]}.transport": 1})
    table.order(Recovery, Recover(3))
    carrier = 4 if bearer == SHUTTLE else bearer
    assert table.column("transport", "board") == [carrier]
    table.hit(carrier, 400)
    assert table.column("kind", "craft_lost") == ["fighter"]


def test_a_shuttle_from_the_bay_is_a_transport_too():
    boat = {"units.boat": unit("fighter", "ship", ahead(1))}
    table = Table(boat | {"cards.shuttle.transport": 1, "cards.fighter.helm.top_speed": 0, "ship.hangar": ["shuttle"]})
    assert not table.world.has(4, Bay)  # bots take whatever has one to be on the map
    table.order(CraftLaunch, Scramble(4, A, 1))
    table.run_to(1, 32)
    table.give(CraftSpeed, Throttle(0))
    table.give(CraftSpeed, Throttle(0))
    table.order(Recovery, Recover(3))
    assert table.column("transport", "board") == [4]
