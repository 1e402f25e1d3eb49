import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import esper
import pytest
from support.space_table import new_battle, play, snapshot, unit

from matinee.bots.built_in import make_bot
from matinee.ecs.errors import IllegalOrderError
from matinee.systems.space.orders import Face, Wait

CRUISER = "mitrax-heavy-cruiser"
ODD_BATTLES = {
    "no labs": {"ship.labs": 0},
    "frail": {"dracolich.hit_points": 1, "dracolich.data_required": 0, "dracolich.tail_targets": 0},
    "crowd": {
        "units.consort": unit(CRUISER, "ship", (30, 12)),
        "units.boat": unit("shuttle", "ship", (20, 17)),
        "units.mate": unit("dracolich", "dracolich", (40, 30)),
    },
    "ship against ship": {"dracolich.class": CRUISER, "dracolich.at": (25, 12), "year": 180},
    "monster against monster": {"ship.class": "dracolich"},
    "swapped traits": {"dracolich.weapons": [{"type": "photon"}, {"type": "ph-1"}], "ship.tail": 2},
    "no power": {"ship.boxes": {"left_warp": 0, "right_warp": 0, "impulse": 0, "reactor": 0}},
}


def test_one_seed_gives_one_battle_and_another_seed_another():
    assert play(new_battle(3)) == play(new_battle(3))
    assert play(new_battle(3))[1:] != play(new_battle(4))[1:]


def test_a_battle_is_the_same_in_any_process():
    script = "import json, support.space_table as t; print(json.dumps(t.play(t.new_battle(5), 'random')))"
    path = os.pathsep.join(filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")]))
    env = os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": path}
    other = subprocess.run([sys.executable, "-P", "-c", script], env=env, capture_output=True, text=True, check=True)
    assert other.stdout.strip() == json.dumps(play(new_battle(5), "random"))


def test_a_clone_at_every_decision_goes_on_as_the_battle_would():
    settings = {"turn_limit": 3, "dracolich.hit_points": 40}
    for bot in ("veteran", "random"):
        battle, captain = new_battle(2, settings), make_bot(bot, "space", "ship", 0)
        while decision := battle.next_decision():
            battle = battle.clone()
            battle.give(captain.choose(decision, battle.world))
        assert battle.world.events == play(new_battle(2, settings), bot)


def test_playing_a_clone_leaves_the_original_alone():
    battle, captain = new_battle(2), make_bot("veteran", "space", "ship", 0)
    while battle.world.clock.turn < 3:
        battle.give(captain.choose(battle.next_decision(), battle.world))
    before = snapshot(battle.world)
    ending = play(battle.clone())
    assert snapshot(battle.world) == before
    assert play(battle) == ending


def test_two_battles_interleave_in_one_process():
    battles, captain = [new_battle(1), new_battle(2)], make_bot("veteran", "space", "ship", 0)
    while asked := [(battle, decision) for battle in battles if (decision := battle.next_decision())]:
        for battle, decision in asked:
            battle.give(captain.choose(decision, battle.world))
    assert [battle.world.events for battle in battles] == [play(new_battle(1)), play(new_battle(2))]


def test_finished_battles_and_their_clones_leave_no_worlds_behind():
    gc.collect()
    before = esper.list_worlds()
    for seed in range(3):
        play(new_battle(seed, {"turn_limit": 1}).clone())
    assert esper.list_worlds() == before


def test_malformed_and_illegal_orders_are_different_errors_and_change_nothing():
    battle = new_battle(1)
    battle.next_decision()
    before = snapshot(battle.world)
    with pytest.raises(TypeError, match="answered by Face"):
        battle.give(Wait())
    with pytest.raises(IllegalOrderError, match="0 to 5"):
        battle.give(Face(6))
    assert snapshot(battle.world) == before


def test_a_finished_battle_takes_no_orders():
    battle = new_battle(1, {"turn_limit": 1})
    play(battle)
    with pytest.raises(IllegalOrderError, match="over"):
        battle.give(Wait())


def test_default_orders_alone_finish_a_battle():
    battle = new_battle(1)
    while decision := battle.next_decision():
        battle.give(decision.default(battle.world))
    assert battle.world.events[-1]["winner"] == "dracolich"  # the defaults never fire


@pytest.mark.parametrize("bot", ["veteran", "cadet", "random"])
@pytest.mark.parametrize("odd", ODD_BATTLES)
def test_odd_battles_play_to_an_end(odd, bot):
    log = play(new_battle(1, ODD_BATTLES[odd] | {"turn_limit": 5}), bot)
    assert [event["type"] for event in log].index("end") == len(log) - 1
