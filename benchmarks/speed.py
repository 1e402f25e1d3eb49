"""Every speed and memory target: python benchmarks/speed.py [PART...]

The parts are battles, scaling, cloning, command, sweeps, memory and frames. All of them take about 15 minutes, and
need Linux, the `bench` extra and a machine with nothing else to do.
"""

import sys
import tempfile
from itertools import count
from statistics import median
from time import process_time

import picture
import sweep

import matinee
from matinee.app.battle import play_out
from matinee.scenarios.loading import load_scenario

SCENARIOS = ("dracolich", "manhattan")
ROUNDS = 15
BATTLES_A_ROUND = 20
CLONES = 50


def seconds(work, times):
    """Of the processor, for one go."""
    began = process_time()
    for _ in range(times):
        work()
    return (process_time() - began) / times


def veterans(name, settings=None):
    """A function that plays the next seed."""
    scenario, seeds = load_scenario(name, settings), count()
    return lambda: play_out(scenario, name, next(seeds), {})


def battles(folder):
    """The three take turns, so that a change in the machine's pace touches all alike."""
    from catanatron import Color, Game, RandomPlayer

    seeds = count(1)
    games = {name: veterans(name) for name in SCENARIOS}
    games["Catanatron"] = lambda: Game([RandomPlayer(color) for color in Color], seed=next(seeds)).play()
    rounds = [{name: seconds(game, BATTLES_A_ROUND) for name, game in games.items()} for _ in range(ROUNDS)]
    pace = {name: ROUNDS / sum(each[name] for each in rounds) for name in games}
    print(f"Catanatron, four random players: {pace['Catanatron']:.1f} games a second")
    for name in SCENARIOS:
        print(f"{name}: {pace[name]:.1f} battles a second, {pace[name] / pace['Catanatron']:.2f} times (target: 2)")


def scaling(folder):
    costs = {}
    for points, played in ((50, 100), (500, 10)):
        battle, began = veterans("manhattan", {"points": points}), process_time()
        replays = [battle() for _ in range(played)]
        spent = process_time() - began
        costs[points] = spent / sum(event["type"] == "activate" for each in replays for event in each.to_dicts())
    print(f"manhattan, an activation with set-up: {1000 * costs[50]:.2f} ms at 50 points, ", end="")
    print(f"{1000 * costs[500]:.2f} ms at 500, {costs[500] / costs[50]:.2f} times (target: 3 or less)")


def cloning(folder):
    for name in SCENARIOS:
        whole = seconds(veterans(name), 100)
        clone = median(seconds(halfway(name, seed).clone, CLONES) for seed in range(BATTLES_A_ROUND))
        print(f"{name}, a clone in mid-game: {1000 * clone:.2f} ms, {clone / whole:.1%} of a battle (target: 2%)")


def halfway(name, seed):
    battle = matinee.Battle(name, seed=seed)
    middle = len(battle.clone().finish().to_dicts()) // 2
    while len(battle.world.events) < middle:
        battle.step()
    return battle


def command(folder):
    runs = [picture.run(["run", "dracolich", "--seed", str(seed)], folder).seconds for seed in range(10)]
    print(f"matinee run dracolich, the whole process: median {median(runs):.2f} s (target: under 1)")


def main(*wanted):
    # A child inherits our peak memory, so what draws in this process comes last.
    parts = (
        battles,
        scaling,
        cloning,
        command,
        sweep.sweeps,
        picture.memory,
        picture.frames,
    )
    if not set(wanted) <= {part.__name__ for part in parts}:
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        for part in parts:
            if not wanted or part.__name__ in wanted:
                part(folder)
                sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
