"""Each temperament flies a battle of its own kind."""

from collections import Counter

import pytest
from support.bot_trials import order_of
from support.space_table import MONSTER, SHIP, Table, ahead, dummy, new_battle, play

from matinee.boards import hexes
from matinee.bots.space.direct_fire import fire
from matinee.bots.space.style import Style
from matinee.systems.space.weapons.direct_fire import Firing

MONSTERS_START = (13, 21)


def first_turn(bot, seed):
    log = play(new_battle(seed, {"turn_limit": 1}), bot)
    return tuple(event["at"] for event in log if event["type"] == "move" and event["unit"] == SHIP)


@pytest.mark.parametrize("seed", range(3))
def test_the_bold_close_and_the_cautious_run(seed):
    """They start 17 hexes apart."""
    bold, cautious = (hexes.distance(first_turn(bot, seed)[3], MONSTERS_START) for bot in ("bold", "cautious"))
    assert bold < 17 < cautious


def test_the_first_turn_differs_from_seed_to_seed():
    assert len({first_turn("veteran", seed) for seed in range(20)}) >= 15


@pytest.mark.parametrize(("impulse", "kills"), [(24, False), (25, True)])
def test_a_patient_captain_kills_early_only_when_the_monster_would_miss_a_whole_turn(impulse, kills):
    table = Table(dummy(ahead(1)) | {"dracolich.hit_points": 2})
    table.run_to(1, impulse - 1)
    assert bool(fire(table.until(Firing), table.world, Style(early_kill=0, patience=1)).shots) == kills


def test_even_a_scholar_kills_early_when_its_goal_needs_only_time():
    goal = {"objectives": [{"side": "ship", "kind": "survive", "turns": 5}], "dracolich.hit_points": 2}
    assert order_of("scholarly", Table(dummy(ahead(1)) | goal), Firing).shots


def test_the_tail_never_meets_both_shuttles_at_once():
    for seed in range(10):
        log = play(new_battle(seed, {"turn_limit": 3}))
        swings = (e for e in log if e["type"] == "attack" and e["unit"] == MONSTER and e["weapon"] == "tail")
        assert max(Counter((each["turn"], each["impulse"]) for each in swings).values(), default=0) <= 1
