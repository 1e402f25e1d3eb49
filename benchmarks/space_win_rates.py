"""How the bots fare against the Dracolich: python benchmarks/space_win_rates.py [TABLE ...] [--battles N] [--jobs N]"""

import argparse
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from matinee.app.stepping import play_out
from matinee.app.sweeps.tally import wilson
from matinee.ecs.components import Boxes, Expendable
from matinee.ecs.events import Event
from matinee.ecs.space.components import InService, Starship
from matinee.scenarios.battle import Battle
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.space.refits import STANDARD, versions
from matinee.scenarios.space.scenario import YEAR

Settings = dict[str, object]
FEW_LABS, MANY_LABS = 2, 8
SHIP = 1  # the first unit to be set up


class LineUp(NamedTuple):
    settings: Settings
    scenario: str = "dracolich"
    bot: str = "veteran"


class Result(NamedTuple):
    wins: str
    reconstitution: str
    tail_kill: str
    turns: str
    internals: str


Play = Callable[[list[LineUp]], Iterator[Result]]
BOTS = [
    *(LineUp({}, bot=bot) for bot in ("veteran", "cadet", "random")),
    *(LineUp({"ship.labs": labs}) for labs in (FEW_LABS, MANY_LABS)),
    LineUp({}, "dracolich-ancient"),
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


def facts(log: list[Event]) -> tuple[bool, bool, bool, int, int]:
    return (
        log[-1]["winner"] == "ship",
        any(event["type"] == "reconstituted" for event in log),
        any(event["type"] == "attack" and event["weapon"] == "tail" and event["hit"] for event in log),
        log[-1]["turn"],
        sum(event["type"] == "internal" and event["unit"] == SHIP for event in log),
    )


def result(line_up: LineUp, battles: int) -> Result:
    scenario = load_scenario(line_up.scenario, line_up.settings)
    logs = (play_out(scenario, line_up.scenario, seed, {"ship": line_up.bot}).to_dicts() for seed in range(battles))
    wins, risen, swatted, turns, internals = zip(*map(facts, logs), strict=True)
    low, high = wilson(sum(wins), battles)
    shares = f"{mean(wins):.1%} ({low * 100:.0f}-{high * 100:.0f})", f"{mean(risen):.1%}", f"{mean(swatted):.1%}"
    return Result(*shares, f"{median(turns):g}", f"{mean(internals):.0f}")


def ships() -> Iterator[tuple[list[str], Settings]]:
    """Each class and refit in year 170, or its first if that is later: what to say of it, and how to set it up."""
    for kind, card in load_scenario("dracolich").setting().cards.items():
        if card.trait(Starship) and not card.trait(Expendable):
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
    yield ["Scenario", "Bot", "Wins", "Reconstitution", "Tail kill", "Median turns", "Mean internals"]
    for line_up, figures in zip(BOTS, results(BOTS), strict=True):
        yield [label(line_up), line_up.bot, *figures]


def classes(results: Play) -> Iterator[list[str]]:
    yield ["Class", "Year", "BPV", "Labs", "Wins", "Median turns", f"With {FEW_LABS} labs", f"With {MANY_LABS} labs"]
    fleet, labs = list(ships()), ({}, {"ship.labs": FEW_LABS}, {"ship.labs": MANY_LABS})
    played = results([LineUp(settings | change) for _, settings in fleet for change in labs])
    for about, _ in fleet:
        built, few, many = (next(played) for _ in labs)
        yield [*about, built.wins, built.turns, few.wins, many.wins]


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


TABLES = {"bots": bots, "classes": classes, "options": options, "devices": devices}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; all, if none is named")
    parser.add_argument("--battles", type=int, default=500, help="for each win rate, from seed 0")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes")
    args = parser.parse_args()
    if not TABLES.keys() >= set(args.tables) or min(args.battles, args.jobs) < 1:
        parser.error(f"the tables are {', '.join(TABLES)}, and --battles and --jobs are 1 or more")
    print(f"Seeds 0 to {args.battles - 1}. In brackets, the 95% Wilson interval.")
    with ProcessPoolExecutor(args.jobs) as pool:
        for name in args.tables or TABLES:
            rows = TABLES[name](partial(pool.map, partial(result, battles=args.battles)))
            columns = next(rows)
            print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
            for row in rows:
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
