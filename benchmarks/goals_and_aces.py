"""Win rates of the city's goal scenarios and its ace: python benchmarks/goals_and_aces.py [goals] [army] [monsters]"""

import sys
import time
from collections import Counter

from matinee import Battle
from matinee.app.battle import play_out
from matinee.scenarios.loading import load_scenario
from matinee.systems.victory import end_of

FIRST_SEED = 10_000
GOAL_BATTLES = 200
ACE_BATTLES = 60


def goals():
    for name in ("last-bridge", "landmark"):
        scenario, seeds = load_scenario(name), range(FIRST_SEED, FIRST_SEED + GOAL_BATTLES)
        ends = [end_of(play_out(scenario, name, seed, {}).to_dicts()) for seed in seeds]
        results = Counter(f"{end['winner']} by {end['reason']}" for end in ends)
        print(f"{name}: {dict(results.most_common())}, in {sum(end['turn'] for end in ends) / len(ends):.1f} rounds")


def ace(side):
    won, veteran_won, slowest = 0, 0, 0
    for seed in range(FIRST_SEED, FIRST_SEED + ACE_BATTLES):
        battle = Battle("manhattan", seed=seed, bots={side: "ace"})
        while battle.decision:
            began = time.process_time()
            battle.step()
            slowest = max(slowest, time.process_time() - began)
        won += battle.replay().winner == side
        veteran_won += Battle("manhattan", seed=seed).finish().winner == side
    print(f"{side}: the ace wins {won} of {ACE_BATTLES}, the veteran {veteran_won}; slowest decision {slowest:.2f} s")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("goals", "army", "monsters"):
        goals() if part == "goals" else ace(part)
