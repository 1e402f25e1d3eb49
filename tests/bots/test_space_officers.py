"""The veteran uses each item where it plainly should. `play` raises on an illegal order."""

import pytest
from space_table import HOME, MONSTER, SHIP, Table, ahead, monster, new_battle, play

from matinee.ecs.components import Expendable
from matinee.ecs.space import hexes
from matinee.ecs.space.components import Starship
from matinee.scenarios.loading import load_scenario

CARDS = load_scenario("dracolich").setting().cards
CLASSES = [kind for kind, card in CARDS.items() if card.trait(Starship) and not card.trait(Expendable)]
TOUGH = {"dracolich.hit_points": 900}


def flown(kind, turns, settings=None, *, at=10, attacks=("claws",), bot="veteran", data=0):
    """A class meets a monster that starts dead ahead."""
    position = monster(ahead(at), *attacks) | {"ship.class": kind, "ship.speed": 10, "turn_limit": turns}
    table = Table(position | (settings or {}), start=False)
    table.learn(data)
    play(table.battle, bot)
    return table


def spawned(table, kind):
    return table.column("unit", "spawn", kind=kind)


def test_disruptors_are_overloaded_and_fired_from_just_outside_their_feedback():
    table = flown("destroyer", 1)
    assert set(table.column("range", "attack", weapon="disruptor")) <= {1, 2}
    assert table.column("load", "attack", weapon="disruptor") == ["overload"] * 3


def test_five_plasma_torpedoes_leave_together_and_at_least_two_get_past_the_tail():
    table = flown("plasma-cruiser", 1, TOUGH)
    launches = table.times("spawn", role="plasma")
    assert launches == launches[:1] * 5
    assert sum(hit["weapon"].startswith("plasma") for hit in table.events("damage", unit=MONSTER)) >= 2


def test_plasma_is_bolted_at_a_tail_that_five_cannot_swamp():
    table = flown("plasma-cruiser", 1, TOUGH | {"dracolich.tail_targets": 5})
    assert not table.events("spawn", role="plasma")
    assert len(table.events("attack", load="bolt")) >= 3


def test_a_carrier_and_its_fighters_time_their_drones_to_arrive_together():
    table = flown("drone-carrier", 1, TOUGH | {"dracolich.tail_targets": 0}, at=24)
    arrivals = table.times("attack", weapon="drone")
    assert max(map(arrivals.count, arrivals)) > 4  # the ship has four racks


def test_heavy_drones_go_first():
    assert spawned(flown("mitrax-heavy-cruiser", 1, {"ship.options.heavy_drones": 1}), "heavy-drone")


def test_a_fighter_lands_for_more_drones():
    table = flown("drone-carrier", 6, TOUGH | {"dracolich.tail_targets": 0, "ship.armor": 90}, at=24)
    launchers = table.column("launcher", "spawn", role="drone")
    assert max(launchers.count(fighter) for fighter in spawned(table, "fighter")) > 2  # it carries two


def test_shuttles_and_an_mrs_go_out_to_study_and_keep_from_the_tail():
    table = flown("mitrax-heavy-cruiser", 1, {"ship.options.mrs": 1}, at=17)
    craft = spawned(table, "shuttle") + spawned(table, "mrs")
    assert len(craft) == 2
    assert all(sum(table.column("points", "research", unit=each)) for each in craft)
    assert not any(table.events("attack", weapon="tail", target=each) for each in craft)


def test_shuttles_are_landed_by_tractor_once_the_data_is_in():
    table = flown("mitrax-heavy-cruiser", 3, TOUGH, data=190)
    assert table.events("board")
    assert min(table.times("board")) > (1, 32)
    assert set(table.column("unit", "board")) & set(table.column("target", "tractor"))


def test_a_flotilla_keeps_up_fires_and_pools_its_data():
    table = flown("pf-tender", 1, TOUGH | {"year": 180}, at=17)
    pfs = {*spawned(table, "pf"), *spawned(table, "pf-leader"), *spawned(table, "pf-scout")}
    assert len(pfs) == 4
    assert pfs <= set(table.column("unit", "attack", target=MONSTER))
    assert sum(table.column("points", "research", unit=spawned(table, "pf-scout")[0]))


def test_a_squadron_does_not_kill_between_them_on_the_eve_of_the_data():
    table = flown("mitrax-heavy-cruiser", 1, {"squadron": "dreadnought", "dracolich.hit_points": 100}, data=199)
    assert table.events("damage", unit=MONSTER)
    assert not table.events("reforming")


def test_a_suicide_shuttle_is_launched_so_that_it_arrives():
    settings = {"ship.ready_shuttles": "suicide-shuttle", "dracolich.tail_targets": 0}
    table = flown("mitrax-heavy-cruiser", 1, settings, attacks=("breath", "eyes", "claws"))
    assert table.column("amount", "damage", weapon="suicide-shuttle") == [18]


def test_a_weasel_takes_the_plasma_off_a_weak_shield_and_fire_control_comes_back():
    settings = {"ship.ready_shuttles": "wild-weasel", "ship.shields": 2}
    table = flown("mitrax-heavy-cruiser", 1, settings, attacks=("breath",))
    assert table.column("target", "retarget") == spawned(table, "wild-weasel") != []
    assert not table.events("damage", unit=SHIP, weapon="plasma-g")
    assert not table.events("removed", reason="guidance lost")
    assert table.events("attack", unit=SHIP, target=MONSTER)


def test_t_bombs_go_off_under_the_monster_and_the_dropped_shield_is_not_hit():
    table = flown("mitrax-heavy-cruiser", 1, {"ship.options.t_bombs": 2}, at=17, attacks=("breath", "eyes"), data=200)
    assert table.column("unit", "damage", weapon="t-bomb").count(MONSTER) == 2
    assert table.events("shield_dropped")
    assert not any(hit["absorbed"]["armor"] for hit in table.events("damage", unit=SHIP))


def test_bombs_are_kept_while_the_monster_is_sure_to_rise_again():
    assert not flown("mitrax-heavy-cruiser", 1, {"ship.options.t_bombs": 2}, at=17).events("spawn", role="mine")


def test_a_large_mine_is_dropped_for_a_monster_that_comes_from_astern():
    settings = {"ship.options.large_mines": 1, "dracolich.at": ahead(-14), "ship.shields": [0, 0, 0, 40, 0, 0]}
    table = flown("mitrax-heavy-cruiser", 1, settings, attacks=("breath", "eyes"), data=200)
    assert table.column("unit", "damage", weapon="large-mine") == [MONSTER]


def test_enemy_drones_are_held_or_shot_before_they_hit():
    drones = {"dracolich.attacks": [{"weapon": "drone", "count": 3, "range": 12}], "dracolich.speed": 0}
    table = flown("mitrax-heavy-cruiser", 1, drones, at=8, attacks=())
    assert len(table.events("tractor", unit=SHIP)) == 2  # it has two beams
    assert not table.events("damage", unit=SHIP, weapon="drone")


def test_a_ship_that_runs_from_plasma_slows_once_the_attack_is_over():
    table = flown("mitrax-heavy-cruiser", 1, {"ship.shields": 1, "dracolich.at": ahead(-10)}, attacks=("breath",))
    (plan,) = table.events("energy", unit=SHIP)
    ((when, speed),) = plan["speed_changes"]
    assert speed < plan["speed"]
    assert (1, when) > max(table.times("removed"))


@pytest.mark.parametrize("start", [ahead(10), ahead(-10)])
def test_the_stasis_field_stops_the_monster_one_hex_short_of_its_claws(start):
    table = flown("stasis-cruiser", 1, {"dracolich.at": start})
    assert table.column("range", "stasis") == [1]
    assert table.events("attack", unit=SHIP, weapon="disruptor")
    assert not table.events("attack", weapon="claw")


def test_the_displacer_is_used_before_the_claws():
    table = flown("displacement-cruiser", 1, {"ship.weapons": []})
    (thrown,) = table.times("displace")
    assert all(thrown < clawed for clawed in table.times("attack", weapon="claw"))


def test_the_web_catches_the_monster_short_of_the_ship():
    table = flown("web-spinner", 2, at=17)
    assert set(table.times("trapped", unit=MONSTER)) - set(table.times("attack", weapon="claw"))


def test_a_ship_is_hurt_less_for_its_web():
    def internals(fitted):
        settings = {"ship.class": "web-spinner", "ship.web_spinner": fitted}
        logs = (play(new_battle(seed, settings)) for seed in range(20))
        return sum(event["type"] == "internal" for log in logs for event in log)

    assert internals(True) < internals(False)


@pytest.mark.parametrize(
    ("kind", "weapon"), [("destroyer", "disruptor"), ("plasma-cruiser", "plasma-r"), ("drone-carrier", "drone")]
)
def test_the_cadet_fires_every_kind_of_weapon(kind, weapon):
    assert flown(kind, 1, {"dracolich.tail_targets": 0}, bot="cadet").events("attack", weapon=weapon, target=MONSTER)


def test_the_veteran_flies_a_carrier_for_the_dracolich():
    raider = {"class": "drone-carrier", "side": "dracolich", "at": ahead(12), "speed": 10}
    table = Table({"units.raider": raider, "turn_limit": 2}, start=False)
    play(table.battle)
    (carrier,) = spawned(table, "drone-carrier")
    assert len(spawned(table, "fighter")) == 6
    assert hexes.distance(HOME, table.at(MONSTER)) > 100
    assert table.events("attack", unit=carrier, target=SHIP)


EVERY_ATTACK = [{"weapon": weapon} for weapon in ("drone", "heavy-drone", "plasma-f", "photon", "disruptor", "ph-1")]


@pytest.mark.parametrize("kind", CLASSES)
def test_no_order_is_illegal_with_any_class_option_or_attack(kind):
    bought = {"t_bombs": 1, "probes": 1, "marines": 1} | ({"mrs": 1, "large_mines": 1} if kind != "destroyer" else {})
    settings = {"ship.class": kind, "year": 180, "ship.options": bought, "dracolich.attacks": EVERY_ATTACK}
    ready = {"ship.ready_shuttles": ("wild-weasel", "suicide-shuttle")[CLASSES.index(kind) % 2]}
    assert play(new_battle(CLASSES.index(kind), settings | ready | {"turn_limit": 2}))[-1]["type"] == "end"
