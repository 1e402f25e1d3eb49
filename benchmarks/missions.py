"""Win rates of the episodes and the levels: python benchmarks/missions.py [episodes] [levels] [NAME...] [--tuning]"""

import sys
from collections import Counter
from statistics import mean

from matinee.app.difficulty import LEVELS, bots_at, scenario_at
from matinee.bots.built_in import make_adviser, make_bot
from matinee.play.progress import medals_won
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.serials import all_serials

BATTLES = 100
ACE_BATTLES = 20
FIRST_SEED = 0 if "--tuning" in sys.argv else 10_000  # Nothing was tuned on the later seeds.
ADVICE = "advice"  # This player takes all the advice that play offers.
SEATS = (("dracolich", "ship"), ("manhattan", "army"), ("manhattan", "monsters"))


def logs(scenario, side, player, others, count=BATTLES):
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        battle, game = Battle(scenario, "benchmark", seed), scenario.game
        bots = {each: make_bot(others.get(each, "veteran"), game, each, seed) for each in scenario.sides}
        bots[side] = make_adviser(game, seed) if player == ADVICE else make_bot(player, game, side, seed)
        while decision := battle.next_decision():
            battle.give_well_formed(bots[decision.side].choose(decision, battle.world))
        yield battle.world.events


def won(battles, side):
    return f"{mean(log[-1]['winner'] == side for log in battles):.0%}"


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def episodes(names):
    row("Episode", "Veteran", "Advice", "Cadet", "Random", "Second medal", "Third medal", "Turns", "Unfinished")
    print("|---" * 9 + "|")
    for name, scenario, episode in all_serials().missions:
        if name in names or not names:
            side, players = episode.side, ("veteran", ADVICE, "cadet", "random")
            played = [list(logs(scenario, side, player, {})) for player in players]
            medals = Counter(medal for log in played[0] for medal in medals_won(log, side))
            turns = f"{mean(log[-1]['turn'] for log in played[0]):.1f}"
            unfinished = sum(log[-1]["reason"] == "unfinished" for log in played[0])
            row(f"`{name}`", *(won(each, side) for each in played), f"{medals[1]}%", f"{medals[2]}%", turns, unfinished)


def levels():
    row("Scenario", "Side", "Player", *map(str.capitalize, LEVELS))
    print("|---" * 6 + "|")
    for name, side in SEATS:
        for player in ("cadet", ADVICE):
            rates = []
            for level in LEVELS:
                others = bots_at(scenario := scenario_at(name, load_scenario(name), (side,), level), (side,), level)
                count = ACE_BATTLES if "ace" in others.values() else BATTLES
                is_hopeless = player == "cadet" and count == ACE_BATTLES
                rates.append("" if is_hopeless else won(list(logs(scenario, side, player, others, count)), side))
            row(f"`{name}`", side, player, *rates)


if __name__ == "__main__":
    asked = [word for word in sys.argv[1:] if word != "--tuning"]
    if asked != ["levels"]:
        episodes([word for word in asked if word not in ("episodes", "levels")])
    if "levels" in asked or not asked:
        levels()
