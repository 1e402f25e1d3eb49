import pytest
from space_table import MONSTER, SHIP, Table, ahead, dummy, monster, new_battle, play, snapshot

from matinee.bots.roster import hire
from matinee.ecs.errors import MatineeError
from matinee.ecs.space.orders import Arming, EnergyPlan
from matinee.systems.space.direct_fire import Firing
from matinee.systems.space.energy import Allocation

BOTS = ["veteran", "cadet", "random"]


def order_of(bot, table, kind):
    return hire(bot, "space", "ship", 0).choose(table.until(kind), table.world)


def command(bot, table):
    """Hand the table to a bot for the rest of the battle."""
    play(table.battle, bot)
    return table


def types(log, kind):
    return [event for event in log if event["type"] == kind]


def test_an_unknown_bot_gets_the_nearest_name():
    with pytest.raises(MatineeError, match="Did you mean 'veteran'"):
        hire("vetran", "space", "ship", 0)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_neither_touches_the_dice_nor_changes_the_world(bot):
    battle, captain = new_battle(1, {"turn_limit": 2}), hire(bot, "space", "ship", 0)
    world = battle.world
    while decision := battle.next_decision():
        dice, events, world.events = world.dice, world.events, world.events[-3:]
        before = snapshot(world)
        world.dice = None
        order = captain.choose(decision, world)
        world.dice = dice
        assert snapshot(world) == before
        world.events = events
        battle.give(order)


def test_the_random_bot_uses_every_kind_of_order():
    seen = {event["type"] for seed in range(6) for event in play(new_battle(seed), "random", seed)}
    assert seen >= {"attack", "braking", "het", "tactical", "probe", "reinforce", "repair"}


@pytest.mark.parametrize(("data", "probes"), [(0, 1), (200, 0)])
def test_the_veteran_arms_a_probe_until_the_data_is_in(data, probes):
    table = Table(monster(ahead(17), "breath"), start=False)
    table.learn(data)
    assert order_of("veteran", table, Allocation).probes == probes


def test_the_veteran_turns_a_fresh_shield_to_the_threat():
    table = Table(
        monster(ahead(18), "breath", "eyes") | {"ship.shields": [0, 24, 24, 24, 24, 24], "turn_limit": 1}, start=False
    )
    command("veteran", table)
    assert table.events("damage", unit=SHIP)
    assert not table.events("internal")


def test_the_veteran_fires_phasers_at_plasma_that_its_shield_will_not_stop():
    table = Table(monster(ahead(6), "breath", moves=False) | {"ship.shields": [2] * 6, "turn_limit": 1})
    command("veteran", table)
    assert "ph-1" in table.column("weapon", "attack", target=3)
    assert table.column("amount", "damage", unit=SHIP)[0] < 20


def test_the_veteran_fires_overloads_from_just_outside_their_feedback():
    plan = EnergyPlan(tubes={5: Arming(overload=4), 6: Arming(overload=4)})
    table = command("veteran", Table(monster(ahead(10)) | {"turn_limit": 1}, plan=plan))
    assert table.column("range", "attack", weapon="photon") == [2, 2]


@pytest.mark.parametrize(
    ("bot", "data", "kills"),
    [("veteran", 0, True), ("veteran", 190, False), ("veteran", 200, True), ("cadet", 190, True)],
)
def test_only_the_veteran_holds_back_a_kill_when_the_data_is_nearly_in(bot, data, kills):
    table = Table(dummy(ahead(1)))
    table.hit(MONSTER, 148)
    table.learn(data)
    assert bool(order_of(bot, table, Firing).shots) == kills


def test_the_cadet_never_reinforces_and_arms_no_probe_before_the_monster_has_risen():
    log = play(new_battle(1), "cadet")
    risen = log.index(types(log, "reconstituted")[0])
    assert not any(plan["probes"] for plan in types(log[:risen], "energy"))
    assert not any(
        plan["general_reinforcement"] or any(plan["specific_reinforcement"]) for plan in types(log, "energy")
    )
    assert not types(log, "reinforce")
