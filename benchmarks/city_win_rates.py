"""Who wins in the city, and how the battles go.

python benchmarks/city_win_rates.py [SEEDS]
"""

import sys
from collections import Counter

from matinee.bots.roster import hire
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario

MATCHES = [
    ("manhattan", "veteran", "veteran"),
    ("manhattan", "veteran", "random"),
    ("manhattan", "random", "veteran"),
    ("manhattan", "veteran", "cadet"),
    ("manhattan", "cadet", "veteran"),
    ("manhattan-rampage", "veteran", "veteran"),
    ("double-feature", "veteran", "veteran"),
]
TOTALS = (6, 10, 15, 20, 30, 40, 60, 75, 100, 150, 200, 300)
SHARES = ("army", "monsters", "draw", "stalled", "dismount", "routed", "rallied")


def tally(name, army, monsters, seeds, settings=None):
    """A battle has stalled if the tie-breaker or the turn limit ended it."""
    scenario, counts = load_scenario(name, settings), Counter()
    for seed in range(seeds):
        battle = Battle(scenario, name, seed)
        bots = {side: hire(bot, "city", side, seed) for side, bot in (("army", army), ("monsters", monsters))}
        while decision := battle.next_decision():
            battle.give(bots[decision.side].choose(decision, battle.world))
        end, kinds = battle.world.events[-1], Counter(event["type"] for event in battle.world.events)
        counts.update(kinds.keys())
        counts[end["winner"] or end["reason"]] += 1
        counts["stalled"] += end["reason"] in ("tie-breaker", "unfinished")
        counts["rounds"] += end["turn"]
    return counts


def built(seeds):
    """How even the warbands are that `points` builds."""
    wins = [tally("manhattan", "veteran", "veteran", seeds, {"points": points})["army"] for points in TOTALS]
    print(f"\n| Points | {' | '.join(map(str, TOTALS))} |")
    print("|---" * (len(TOTALS) + 1) + "|")
    print(f"| Army wins of {seeds} | {' | '.join(map(str, wins))} |\n", flush=True)


def main(seeds):
    print(f"| Scenario | Army | Monsters | {' | '.join(SHARES)} | rounds |")
    print("|---" * (len(SHARES) + 4) + "|")
    for name, army, monsters in MATCHES:
        counts = tally(name, army, monsters, seeds)
        shares = " | ".join(f"{counts[key] / seeds:.1%}" for key in SHARES)
        print(f"| {name} | {army} | {monsters} | {shares} | {counts['rounds'] / seeds:.1f} |", flush=True)
    built(max(1, seeds // 10))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
