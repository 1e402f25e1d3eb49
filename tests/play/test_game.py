"""These tests undo, save and resume, with no picture."""

import gzip
import json
from dataclasses import is_dataclass
from inspect import isabstract
from random import Random

import pytest

from matinee import Battle, MatineeError, load
from matinee.bots.built_in import make_adviser
from matinee.ecs.decisions import Decision
from matinee.ecs.errors import IllegalOrderError
from matinee.ecs.saved_names import KINDS, NAMES
from matinee.ecs.traits import STATE_OF
from matinee.play.game import Game
from matinee.scenarios.loading import load_scenario

VARIANTS = {f"variants.{name}": True for name in ("collapse", "garden", "shrine", "allies")}
# These are named, since a warband that is built to points would be built again for each save.
WARBANDS = load_scenario("manhattan", VARIANTS).forces()
GAMES = [
    ("dracolich", {"turn_limit": 3}, "ship"),
    ("manhattan", {"turn_limit": 6}, "army"),
    ("manhattan", {"turn_limit": 5, "warbands": WARBANDS, **VARIANTS}, "monsters"),
]


def started(name="manhattan", settings=None, side="army", seed=3, bot="random"):
    scenario = load_scenario(name, settings)
    return Game.start(scenario, name, seed, [side], dict.fromkeys(scenario.sides, bot))


def state(game):
    """Read the state from the world itself, and not through the code that saves it."""
    twin = game.world.clone()
    units = [unit and sorted(unit, key=lambda part: type(part).__name__) for unit in twin.snapshot()]
    resources = {type(each): getattr(each, "rows", each) for each in twin.resources()}
    dice, log = [twin.dice.d20() for _ in range(8)], json.loads(json.dumps(twin.events))
    return units, resources, twin.decisions, twin.blows, twin.clock, twin.place, dice, log


def step(game, whims):
    """The player mostly takes advice, and now and then does something wild."""
    if game.yours:
        game.give(game.decision.random(game.world, whims) if whims.random() < 0.15 else game.advice())
    else:
        game.let_bot_answer()


def played_on(game, steps, seed):
    whims = Random(seed)
    for _ in range(steps):
        if not game.over:
            step(game, whims)
    return state(game)


@pytest.mark.parametrize(("name", "settings", "side"), GAMES)
def test_a_resumed_game_has_the_same_state_and_the_same_future(name, settings, side, tmp_path):
    game, path, kinds, stretch = started(name, settings, side), tmp_path / "kept.battle", set(), 0
    while not game.over:
        game.save(path)
        kinds.add(type(game.decision))
        resumed, stretch = Game.resume(path), stretch + 1
        assert (resumed.humans, state(resumed)) == ({side}, state(game))
        steps = 1 + stretch % (17 if name == "dracolich" else 11)
        assert played_on(resumed, steps, stretch) == played_on(game, steps, stretch)
    assert stretch > 20
    assert len(kinds) > 3


@pytest.mark.parametrize(("name", "settings", "side"), GAMES)
def test_an_order_undone_leaves_no_trace(name, settings, side):
    game, control, whims, undone = started(name, settings, side), started(name, settings, side), Random(1), 0
    while not game.over:
        if game.yours and whims.random() < 0.4:
            rolled = game.world.dice.rolled
            trial = Game(game._battle.clone(), [side], game._players.names)
            trial.give(order := game.decision.random(game.world, whims))
            if trial.world.dice.rolled == rolled and not trial.over:
                before = state(game)
                game.give(order)
                game.undo()
                undone += 1
                assert state(game) == before
        for each in (game, control):
            each.let_bot_answer()
    assert undone > 10
    assert game.events == control.events


def test_undo_takes_back_the_bots_replies_and_their_random_numbers():
    """The side that sets up first is answered by the other's placements, with no roll between."""
    game = next(game for seed in range(20) if (game := started(seed=seed)).yours)
    before, futures = state(game), []
    for _ in range(2):
        orders = 0
        while game.yours:
            game.give(game.advice())
            orders += 1
        for _ in range(3):
            game.let_bot_answer()
        futures.append(state(game))
        for _ in range(orders):
            game.undo()
        assert state(game) == before
    assert futures[0] == futures[1] != before


def test_undo_stops_at_a_die_roll_and_says_so():
    game = started("dracolich", side="ship")
    with pytest.raises(IllegalOrderError, match="no order to undo"):
        game.undo()
    rolled = game.world.dice.rolled
    while game.world.dice.rolled == rolled:
        game.give(game.advice())
    before = state(game)
    with pytest.raises(IllegalOrderError, match="die roll"):
        game.undo()
    assert state(game) == before


def test_undo_goes_back_past_automatic_orders_and_the_veterans():
    game = started(side="army")
    while not (game.yours and type(game.decision).__name__ == "Placement"):
        game.let_bot_answer()
    before = state(game)
    game.give(game.advice())
    game.give(game.advice(), automatic=True)
    game.undo()
    assert state(game) == before
    game.autopilot = True
    for _ in range(2):
        game.let_bot_answer()
    game.undo()
    assert (state(game), game.yours) == (before, True)


@pytest.mark.parametrize(("name", "side"), [("dracolich", "ship"), ("manhattan", "monsters")])
def test_a_game_left_to_the_veteran_is_the_battle_that_bots_play(name, side, tmp_path):
    game = started(name, {"turn_limit": 4}, side, bot="veteran")
    game.autopilot = True
    while not game.over:
        assert not game.yours
        game.advice()
        game.let_bot_answer()
    game.save(tmp_path / "played.battle")
    battle, adviser = Battle(name, seed=3, settings={"turn_limit": 4}), make_adviser(game.scenario.game, 3)
    while decision := battle.decision:
        battle.give(adviser.choose(decision, battle.world)) if decision.side == side else battle.step()
    battle.save(tmp_path / "simulated.battle")
    assert (tmp_path / "played.battle").read_bytes() == (tmp_path / "simulated.battle").read_bytes()


def test_everything_that_a_world_can_hold_has_one_name():
    def kinds_of(kind):
        return {kind} | {each for child in kind.__subclasses__() for each in kinds_of(child)}

    asked = {
        kind for kind in kinds_of(Decision) if kind.__module__.startswith("matinee.systems") and not isabstract(kind)
    }
    held = {kind for states in STATE_OF.values() for kind in states} | set(STATE_OF)
    assert asked | held <= set(NAMES)
    assert all(map(is_dataclass, held))
    assert all(KINDS[NAMES[kind]] is kind for kind in asked | held)


def test_an_unfinished_file_survives_loading_and_saving(tmp_path):
    game = started()
    played_on(game, 40, 0)
    game.save(tmp_path / "a.battle")
    replay = load(tmp_path / "a.battle")
    assert (replay.finished, replay.winner) == (False, None)
    replay.save(tmp_path / "b.battle")
    assert state(Game.resume(tmp_path / "b.battle")) == state(game)


DAMAGE = {
    "a module": lambda kept: kept["world"]["resources"].update({"os.system": {"command": "true"}}),
    "a strange decision": lambda kept: kept["world"].update(decisions=[["matinee.ecs.dice.Dice", {"seed": 1}]]),
    "no decision": lambda kept: kept["world"].update(decisions=[]),
    "no units": lambda kept: kept["world"].update(units=[]),
    "a word for a number": lambda kept: kept["world"]["clock"].update(turn="first"),
    "endless dice": lambda kept: kept["world"].update(dice_rolled=10**15),
    "a short stream": lambda kept: kept["streams"]["ship"][1].pop(),
    "no world": lambda kept: kept.pop("world"),
    "other rules": lambda kept: kept["world"].update(phase="abolished"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_file_that_has_been_tampered_with_is_refused(damage, tmp_path):
    path = tmp_path / "kept.battle"
    started("dracolich", side="ship").save(path)
    contents = json.loads(gzip.decompress(path.read_bytes()))
    DAMAGE[damage](contents["unfinished"])
    path.write_bytes(gzip.compress(json.dumps(contents).encode()))
    with pytest.raises(MatineeError, match="other rules" if damage == "other rules" else "is damaged"):
        Game.resume(path)
