"""Whole battles, from seeds."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from support.city_referee import Referee
from support.city_table import play, streets

from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario

BOTS = ["veteran", "cadet", "random"]
MONSTERS = (
    "spore-walker giant-ant harbor-crab alien-brain flying-horror giant-spider ooze mantis burrower robot sea-beast"
)
ARMY = "riflemen machine-gun bazooka flamethrower mortar anti-tank-gun jeep halftrack tank heavy-tank-destroyer"


def random_settings(rng):
    """Scattered buildings and rubble, any variants, and any mix of units."""

    def plots(count):
        corners = [(rng.randrange(7, 20), rng.randrange(17)) for _ in range(count)]
        return [(x, y, x + rng.randrange(4), y + rng.randrange(4)) for x, y in corners]

    rows = streets({"%": plots(4), "#": [*plots(5), (1, 17, 3, 18), (26, 1, 28, 2)]})
    variants = {f"variants.{name}": rng.random() < 0.5 for name in ("collapse", "garden", "shrine")}
    army = rng.choices(ARMY.split(), k=7) + rng.choices(MONSTERS.split(), k=rng.randrange(2))
    warbands = {"warbands.army": army, "warbands.monsters": rng.choices(MONSTERS.split(), k=4)}
    return {"map": rows, "points": 400, "variants.allies": True, **variants, **warbands}


@pytest.mark.parametrize("seed", range(2 * len(BOTS) ** 2))
def test_random_battles_keep_the_rules_and_end(seed):
    battle = Battle(load_scenario("manhattan", random_settings(Random(seed))), "test", seed)
    Referee(play(battle, seed, BOTS[seed % 3], BOTS[seed // 3 % 3]))


@pytest.mark.parametrize(("name", "seed"), [*(("manhattan", seed) for seed in range(4)), ("manhattan-rampage", 0)])
def test_the_built_in_battles_keep_the_rules_and_log_plain_json(name, seed):
    events = play(Battle(load_scenario(name), name, seed), seed)
    Referee(events)
    assert json.loads(json.dumps(events))[-1] == events[-1]


@pytest.mark.parametrize(
    ("kind", "forged"), [("move", {"cost": 99}), ("move", {"squares": ((3, 3),)}), ("damage", {"taken": 1})]
)
def test_the_referee_catches_a_forged_log(kind, forged):
    events = play(Battle(load_scenario("manhattan"), "test", 0), 0)
    next(event for event in events if event["type"] == kind).update(forged)
    with pytest.raises(AssertionError):
        Referee(events)


def test_every_option_of_a_decision_is_legal_and_its_default_and_random_orders_are_among_them():
    battle, rng = Battle(load_scenario("manhattan"), "test", 3), Random(3)
    for _ in range(60):
        decision = battle.next_decision()
        options = decision.options(battle.world)
        moves = [order for order in decision.candidates(battle.world) if type(order).__name__ == "Move"]
        assert set(moves) <= set(options)
        assert decision.default(battle.world) in options
        order = decision.random(battle.world, rng)
        assert order in options
        battle.give(order)


def test_a_clone_at_any_decision_goes_on_exactly_as_the_original():
    battle, clones, kinds = Battle(load_scenario("manhattan-rampage", {"points": 90}), "test", 2), [], set()
    while decision := battle.next_decision():
        if (kind := (type(decision), battle.world.clock.turn // 4)) not in kinds:
            kinds.add(kind)
            clones.append(battle.clone())
        play(battle, 2, orders=1)
    assert len({kind for kind, _ in kinds}) >= 6
    for clone in clones:
        assert play(clone, 2) == battle.world.events


def test_a_seed_gives_the_same_battle_whatever_the_hash_seed(tmp_path):
    script = (
        "from support.city_table import *; from matinee.scenarios.loading import load_scenario;"
        "print(play(Battle(load_scenario('manhattan-rampage', {'points': 70}), 'test', 5), 5, army='random'))"
    )
    search = os.pathsep.join([str(Path(__file__).parents[2]), *sys.path])
    logs = {
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=tmp_path,
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": search},
        )
        for seed in "12"
    }
    assert len(logs) == 1
