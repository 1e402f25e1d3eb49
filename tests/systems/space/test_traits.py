"""Each of the eight shared traits on a ship, a monster and a shuttle, from settings alone."""

import pytest
from space_table import HOME, MONSTER, SHIP, A, Table, ahead, dummy, laid_out, monster, unit

from matinee.ecs.errors import MatineeError
from matinee.ecs.space import hexes
from matinee.ecs.space.craft import Bay
from matinee.ecs.space.orders import Recover, Scramble, Throttle
from matinee.scenarios.reading.oddities import oddities
from matinee.systems.space.seekers import launch
from matinee.systems.space.shuttles import CraftLaunch, CraftSpeed, Recovery

SHUTTLE = 3
KEYS = {SHIP: "ship", MONSTER: "dracolich", SHUTTLE: "cards.shuttle"}
on_each = pytest.mark.parametrize("bearer", KEYS, ids=KEYS.values())


def given(bearer, settings=None, speed=0, **traits):
    """A second shuttle stays in the bay, where no trait may trouble the rules."""
    own = {f"{KEYS[bearer]}.{key}": value for key, value in traits.items()}
    table = Table(
        dummy(ahead(3)) | {"ship.hangar": ["shuttle"] * 2, "units.dracolich.labs": 1} | own | (settings or {})
    )
    table.order(CraftLaunch, Scramble(SHUTTLE, A, speed), at=(1, 1))
    return table


def absorbed(table, by):
    return [each[by] for each in table.column("absorbed", "damage")]


@on_each
def test_a_shield_has_six_facings(bearer):
    table = given(bearer, shields=3)
    for facing in (0, 0, 1):
        table.hit(bearer, 2, facing=facing)
    assert absorbed(table, "shield") == [2, 1, 2]


@on_each
def test_armor_is_one_pool(bearer):
    table = given(bearer, armor=3)
    for facing in (0, 1):
        table.hit(bearer, 2, facing=facing, skips=("shield",))
    assert absorbed(table, "armor") == [2, 1]


@on_each
def test_damage_resistance_is_rolled_for_each_weapon_that_hits(bearer):
    table = given(bearer, damage_resistance=1)
    table.hit_later(bearer, 2, skips=("shield",))
    table.hit(bearer, 2, skips=("shield",), rolls=[11, 10])
    assert absorbed(table, "resistance") == [1, 0]


@on_each
def test_regeneration_mends_at_the_start_of_each_turn_and_never_past_whole(bearer):
    table = given(bearer, dummy(ahead(-3)), regeneration=2)
    table.hit(bearer, 3, skips=("shield",))
    table.run_to(4, 0)
    mended = [sum(table.column("amount", "heal", turn=t)) + len(table.events("repair", turn=t)) for t in (2, 3, 4)]
    assert mended == [2, 1, 0]


def test_regeneration_mends_boxes_that_damage_control_cannot():
    table = Table({"ship.regeneration": 1, "ship.boxes.cargo": 1})
    table.internals(7)
    table.run_to(2, 0)
    assert table.column("box", "repair") == ["cargo"]


@on_each
def test_reconstitution_makes_it_whole_after_its_delay(bearer):
    table = given(bearer, reconstitution={"data_required": 50, "delay": 3})
    for _ in range(5):
        table.hit(bearer, 400)
    assert (table.times("destroyed", unit=bearer), table.times("reconstituted")) == ([(1, 2), (1, 6)], [(1, 5)])
    assert not table.events("end")


def test_the_dracolich_saves_its_attacks_while_its_quarry_is_bones():
    table = Table(monster(ahead(3), "claws") | {"ship.reconstitution": 50})
    table.hit(SHIP, 400)
    table.run_to(1, 32)
    assert table.times("attack") == [(1, 10)]


@on_each
def test_a_tail_swats_an_enemy_seeker(bearer):
    table = given(bearer, tail=True)
    drone = launch(table.world, "drone", SHIP if bearer == MONSTER else MONSTER, bearer)
    table.roll(5)
    table.run_to(1, 10)
    assert table.column("unit", "destroyed", by=bearer) == [drone]


def test_what_one_tail_has_swatted_another_leaves_alone():
    table = given(SHUTTLE, {"ship.tail": True}, tail=True)
    launch(table.world, "drone", MONSTER, SHIP)
    table.roll(1)
    table.run_to(1, 10)
    assert table.column("unit", "attack") == [SHIP]


@on_each
def test_a_transport_is_a_bay(bearer):
    side, at = ("dracolich", ahead(3)) if bearer == MONSTER else ("ship", HOME)
    boat = {"units.boat": unit("fighter", side, at, speed=0), "ship.boxes.shuttle": 0, "ship.hangar": []}
    ferry = {"units.ferry": unit("shuttle", "ship", HOME)} if bearer == SHUTTLE else {}
    table = Table(dummy(ahead(3)) | boat | ferry | {f"{KEYS[bearer]}.transport": 1})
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


@on_each
def test_morale_is_tested_at_half_strength_and_a_router_runs_until_it_rallies(bearer):
    frail = {"ship.hit_points": 150, "ship.speed": 10 * (bearer == SHIP), "dracolich.speed": 8 * (bearer == MONSTER)}
    table = given(bearer, frail, speed=6 * (bearer == SHUTTLE), morale=True)
    half, enemy = 3 if bearer == SHUTTLE else 75, SHIP if bearer == MONSTER else MONSTER
    table.hit(bearer, half - 1, skips=("shield",))
    assert not table.events("morale")
    table.hit(bearer, 1, skips=("shield",), rolls=[16])  # 16 + 3 is short of 20
    table.run_to(1, 32)
    assert hexes.distance(table.at(bearer), table.at(enemy)) > 3
    table.roll(1, 1, 17)  # after the labs of the ship and the shuttle
    table.run_to(2, 0)
    assert (table.times("routed"), table.times("rallied")) == ([(1, 3)], [(2, 0)])


def test_a_ship_of_boxes_tests_its_morale_when_half_are_gone():
    table = Table({"ship.morale": True})
    table.hit(SHIP, 44, skips=("shield",))  # of 30 + 4 + 4 + 16 + 4 + 1 + 6 + 3 + 2 + 4 + 6 + 15 = 95, less weapons
    assert not table.events("morale")
    table.hit(SHIP, 12, skips=("shield",))
    assert table.column("unit", "morale") == [SHIP]


@pytest.mark.parametrize("key", ["drone.reconstitution", "wild-weasel.morale", "t-bomb.tail", "shuttle.pursuit"])
def test_a_trait_that_has_no_meaning_on_a_card_is_refused(key):
    settings = {"ship.hangar": ["shuttle"], "ship.options.t_bombs": 1}
    with pytest.raises(MatineeError, match=f"{key.split('.')[1]} has no meaning"):
        laid_out(settings | {f"cards.{key}": 5 if "reconstitution" in key else True})


def test_more_berths_on_a_ship_with_shuttles_are_not_called_meaningless():
    written = {"units": {"ship": {"transport": 2}}}
    assert not list(oddities(laid_out({"ship.transport": 2, "ship.hangar": ["shuttle"]}), written))
    assert list(oddities(laid_out({"ship.transport": 2}), written))
