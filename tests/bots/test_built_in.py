import pytest
from support.space_table import new_battle, play, snapshot

from matinee.bots.built_in import make_bot
from matinee.ecs.errors import MatineeError

BOTS = ["veteran", "cadet", "random"]


def test_an_unknown_bot_gets_the_nearest_name():
    with pytest.raises(MatineeError, match="Did you mean 'veteran'"):
        make_bot("vetran", "space", "ship", 0)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_neither_touches_the_dice_nor_changes_the_world(bot):
    battle, captain = new_battle(1, {"turn_limit": 2}), make_bot(bot, "space", "ship", 0)
    world = battle.world
    while decision := battle.next_decision():
        dice, events, world.events = world.dice, world.events, [world.events[0], *world.events[-3:]]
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
