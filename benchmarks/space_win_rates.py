"""How the bots fare against the Dracolich, and how fast: python benchmarks/space_win_rates.py [--battles N]"""

import argparse
import time
from statistics import mean, median

from matinee.bots.roster import hire
from matinee.ecs.events import Event
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.scenario import Scenario

LINE_UPS = [
    ("dracolich", "veteran", {}),
    ("dracolich", "cadet", {}),
    ("dracolich", "random", {}),
    ("dracolich", "veteran", {"ship.labs": 2}),
    ("dracolich", "veteran", {"ship.labs": 8}),
    ("dracolich-ancient", "veteran", {}),
]
COLUMNS = ["Scenario", "Bot", "Wins", "Reconstitution", "Tail kill", "Median turns", "Mean internals", "Battles/s"]


def play(scenario: Scenario, bot: str, seed: int) -> list[Event]:
    battle, captain = Battle(scenario, scenario.title, seed), hire(bot, "space", "ship", seed)
    while decision := battle.next_decision():
        battle.give(captain.choose(decision, battle.world))
    return battle.world.events


def facts(log: list[Event]) -> tuple[bool, bool, bool, int, int]:
    return (
        log[-1]["winner"] == "ship",
        any(event["type"] == "reconstituted" for event in log),
        any(event["type"] == "attack" and event["weapon"] == "tail" and event["hit"] for event in log),
        log[-1]["turn"],
        sum(event["type"] == "internal" for event in log),
    )


def row(name: str, bot: str, settings: dict[str, object], seeds: range) -> list[str]:
    scenario, started = load_scenario(name, settings), time.process_time()
    *shares, turns, internals = zip(*(facts(play(scenario, bot, seed)) for seed in seeds), strict=True)
    pace = len(seeds) / (time.process_time() - started)
    label = " ".join([name, *(f"{key}={value}" for key, value in settings.items())])
    percents = [f"{mean(share):.1%}" for share in shares]
    return [f"`{label}`", bot, *percents, f"{median(turns):g}", f"{mean(internals):.0f}", f"{pace:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=500, help="for each line-up, from seed 0")
    seeds = range(parser.parse_args().battles)
    print("|", " | ".join(COLUMNS), "|")
    print("|---" * len(COLUMNS) + "|")
    for line_up in LINE_UPS:
        print("|", " | ".join(row(*line_up, seeds)), "|", flush=True)


if __name__ == "__main__":
    main()
