"""How the bots fare against the Dracolich: python benchmarks/space_win_rates.py [TABLE ...] [--battles N] [--jobs N]"""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from matinee.app.sweeps.tally import wilson
from matinee.bots.built_in import make_adviser, make_bot
from matinee.bots.character import TEMPERAMENTS
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.space.refits import STANDARD, versions
from matinee.scenarios.space.scenario import YEAR
from matinee.systems.boxes import Boxes
from matinee.systems.space.components import InService, Starship
from matinee.systems.space.devices.probes import Probes

Settings = dict[str, object]
FEW_LABS = 2
MANY_LABS = 8
FIRST_SEED = 10_000  # The bots were tuned on seeds below this.
ADVISER = "adviser"  # This is the veteran that advises a player.
SHIP = 1  # The ship is the first unit to be set up.


class LineUp(NamedTuple):
    settings: Settings
    scenario: str = "dracolich"
    bot: str = "veteran"


class Result(NamedTuple):
    wins: str
    reconstitution: str
    turns: str
    internals: str
    battles: list["Facts"]


Play = Callable[[list[LineUp]], Iterator[Result]]
BOTS = [
    *(LineUp({}, bot=bot) for bot in ("veteran", *TEMPERAMENTS, ADVISER, "cadet", "random")),
    *(LineUp({"ship.labs": labs}) for labs in (FEW_LABS, MANY_LABS)),
    *(LineUp({}, "dracolich-ancient", bot) for bot in ("veteran", *TEMPERAMENTS)),
    *(LineUp({}, "convoy", bot) for bot in ("veteran", "cadet")),
]
DEVICES = {"web-spinner": "web_spinner", "stasis-cruiser": "stasis_field", "displacement-cruiser": "displacer"}
BOTH = ("dracolich", "dracolich-ancient")
OPTIONS: list[Settings] = [
    {},
    {"ship.options.t_bombs": 4},
    {"ship.options.large_mines": 1},
    {"ship.options.marines": 10},
    {"ship.options.probes": 5},
    {"ship.options.drones": 4},
    {"ship.options.heavy_drones": 2},
    {"ship.options.mrs": 1},
    {"ship.options.drone_speed": 8},
    {"year": 180},
    {"ship.ready_shuttles": "wild-weasel"},
    {"ship.ready_shuttles": "suicide-shuttle"},
    {"year": 180, "squadron": "pf,pf"},
    {"squadron": "destroyer"},
]


class Facts(NamedTuple):
    won: bool
    rebirths: int
    first_kill: int | None
    turns: int
    internals: int
    track: tuple[object, ...]  # These are the hexes that the first ship entered on turn 1.
    shuttles_swatted_together: bool
    drones: int
    slowest: float  # This is the most CPU time that one decision took, in seconds.
    seconds: float


def fight(scenario: Scenario, line_up: LineUp, seed: int) -> Facts:
    battle, slowest, began = Battle(scenario, line_up.scenario, seed), 0.0, process_time()
    captain = make_adviser("space", seed) if line_up.bot == ADVISER else make_bot(line_up.bot, "space", "ship", seed)
    while decision := battle.next_decision():
        asked = process_time()
        order = captain.choose(decision, battle.world)
        slowest = max(slowest, process_time() - asked)
        battle.give_well_formed(order)
    seconds, log = process_time() - began, defaultdict(list)
    for event in battle.world.events:
        log[event["type"]].append(event)
    kinds = {event["unit"]: event["kind"] for event in log["spawn"]}
    swings = (event for event in log["attack"] if event["weapon"] == "tail" and kinds[event["target"]] == "shuttle")
    return Facts(
        won=log["end"][0]["winner"] == "ship",
        rebirths=len(log["reconstituted"]),
        first_kill=next((event["turn"] for event in log["destroyed"] if kinds[event["unit"]] == "dracolich"), None),
        turns=log["end"][0]["turn"],
        internals=sum(event["unit"] == SHIP for event in log["internal"]),
        track=tuple(event["at"] for event in log["move"] if event["unit"] == SHIP and event["turn"] == 1),
        shuttles_swatted_together=any(n > 1 for n in Counter((e["turn"], e["impulse"]) for e in swings).values()),
        drones=sum(kind == "drone" for kind in kinds.values()),
        slowest=slowest,
        seconds=seconds,
    )


def result(line_up: LineUp, seeds: range) -> Result:
    scenario = load_scenario(line_up.scenario, line_up.settings)
    battles = [fight(scenario, line_up, seed) for seed in seeds]
    wins = sum(each.won for each in battles)
    low, high = wilson(wins, len(battles))
    return Result(
        wins=f"{wins / len(battles):.1%} ({low * 100:.0f}-{high * 100:.0f})",
        reconstitution=f"{mean(each.rebirths > 0 for each in battles):.1%}",
        turns=f"{median(each.turns for each in battles):g}",
        internals=f"{mean(each.internals for each in battles):.0f}",
        battles=battles,
    )


def ships() -> Iterator[tuple[list[str], Settings]]:
    """Each warship and refit in year 170, or its first if that is later: what to say of it, and how to set it up."""
    for kind, card in load_scenario("dracolich").setting().cards.items():
        if card.trait(Probes):
            for refit in versions(kind, {}):
                settings: Settings = {"ship.class": kind, "ship.refit": refit}
                fitted = Battle(load_scenario("dracolich", settings | {"year": 999}), kind, 0).world
                service, name = fitted.find(SHIP, InService), card.name + f", {refit}" * (refit != STANDARD)
                year = max(YEAR, service.year if service else 0)
                flotilla = sum(ship.bpv for unit, (ship,) in fitted.query(Starship) if unit != SHIP)
                bpv = f"{fitted.get(SHIP, Starship).bpv}" + f" + {flotilla} in PFs" * bool(flotilla)
                figures = year, bpv, fitted.get(SHIP, Boxes).lab
                yield [name, *map(str, figures)], settings | {"year": year}


def label(line_up: LineUp) -> str:
    return f"`{' '.join([line_up.scenario, *(f'{key}={value}' for key, value in line_up.settings.items())])}`"


def bots(results: Play) -> Iterator[list[str]]:
    yield ["Scenario", "Bot", "Wins", "Reconstitution", "Median turns", "Mean internals"]
    for line_up, figures in zip(BOTS, results(BOTS), strict=True):
        yield [label(line_up), line_up.bot, figures.wins, figures.reconstitution, figures.turns, figures.internals]


def variety(results: Play) -> Iterator[list[str]]:
    """A story is the turn of the first kill, the times that the monster re-forms, and the last turn."""
    (played,) = results([LineUp({})])
    battles = played.battles
    stories = Counter((each.first_kill, each.rebirths, each.turns) for each in battles)
    yield ["Measure", f"In {len(battles)} battles"]
    yield ["Different first-turn tracks", str(len({each.track for each in battles}))]
    yield ["Different stories", str(len(stories))]
    yield ["The commonest stories", ", ".join(f"{count} of {story}" for story, count in stories.most_common(3))]
    yield ["Battles in which it re-forms twice or more", str(sum(each.rebirths > 1 for each in battles))]
    yield ["Battles with both shuttles under the tail at once", str(sum(b.shuttles_swatted_together for b in battles))]
    yield ["Drones launched", str(sum(each.drones for each in battles))]


def ace(results: Play) -> Iterator[list[str]]:
    """The adviser is the ace without its look-ahead."""
    line_ups = [LineUp({}, "dracolich-ancient", bot) for bot in ("veteran", ADVISER, "ace")]
    yield ["Bot", "Wins", "Mean internals", "Slowest decision", "Mean battle"]
    for line_up, played in zip(line_ups, results(line_ups), strict=True):
        times = max(each.slowest for each in played.battles), mean(each.seconds for each in played.battles)
        yield [line_up.bot, played.wins, played.internals, *(f"{seconds:.2f} s" for seconds in times)]


def classes(results: Play) -> Iterator[list[str]]:
    yield ["Class", "Year", "BPV", "Labs", "Wins", "Median turns"]
    fleet = list(ships())
    for (about, _), played in zip(fleet, results([LineUp(settings) for _, settings in fleet]), strict=True):
        yield [*about, played.wins, played.turns]


def options(results: Play) -> Iterator[list[str]]:
    """Also against the ancient one, where the cruiser loses often enough for a purchase to show."""
    yield ["Option", "Wins", "Mean internals", "Wins, ancient", "Mean internals, ancient"]
    played = results([LineUp(settings, name) for settings in OPTIONS for name in BOTH])
    for settings in OPTIONS:
        plain, ancient = next(played), next(played)
        bought = " ".join(f"`{key}={value}`" for key, value in settings.items()) or "None"
        yield [bought, plain.wins, plain.internals, ancient.wins, ancient.internals]


def devices(results: Play) -> Iterator[list[str]]:
    yield ["Class", "Wins", "Without its device", "Wins, ancient", "Without its device, ancient"]
    for kind, device in DEVICES.items():
        fits: list[Settings] = [{"ship.class": kind, f"ship.{device}": fitted} for fitted in (True, False)]
        yield [f"`{kind}`", *(each.wins for each in results([LineUp(fit, name) for name in BOTH for fit in fits]))]


TABLES = {"bots": bots, "variety": variety, "ace": ace, "classes": classes, "options": options, "devices": devices}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; all, if none is named")
    parser.add_argument("--battles", type=int, default=200, help=f"for each win rate, from seed {FIRST_SEED}")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes")
    args = parser.parse_args()
    if not TABLES.keys() >= set(args.tables) or min(args.battles, args.jobs) < 1:
        parser.error(f"the tables are {', '.join(TABLES)}, and --battles and --jobs are 1 or more")
    seeds = range(FIRST_SEED, FIRST_SEED + args.battles)
    print(f"Seeds {seeds[0]} to {seeds[-1]}. In brackets, the 95% Wilson interval.")
    with ProcessPoolExecutor(args.jobs) as pool:
        for name in args.tables or TABLES:
            rows = TABLES[name](partial(pool.map, partial(result, seeds=seeds)))
            columns = next(rows)
            print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
            for row in rows:
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
