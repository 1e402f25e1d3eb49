"""These functions make the text of `matinee list`."""

import json
from itertools import groupby

from rich.console import Console
from rich.table import Table

from matinee.bots.built_in import ABOUT
from matinee.scenarios.cards import built_in_cards, spelled_out
from matinee.scenarios.games import GAMES
from matinee.scenarios.loading import built_in_scenarios, load_scenario
from matinee.scenarios.serials import Mission, all_serials, medals_of
from matinee.scenarios.space.refits import STANDARD, versions
from matinee.scenarios.tables import printable

from .load_scenario import warn

VARIATIONS = (
    ("A", "dracolich.hit_points=180"),
    ("B", "dracolich.data_required=260"),
    ("C", "dracolich.eyes.count=4, dracolich.breath.torpedo=plasma-s, or 'dracolich.attacks=[{weapon=\"photon\"}]'"),
    ("D", "dracolich.tail_targets=1"),
    ("E", "ship.refit=heavy, or ship.bpv=160 for the heaviest that it buys"),
    ("F", "ship.class=survey-cruiser, and squadron=destroyer,destroyer for more ships"),
)


def catalogue() -> str:
    console = Console(markup=False, highlight=False, emoji=False)
    with console.capture() as capture:
        _show(console)
    return capture.get().rstrip()


def catalogue_as_json() -> str:
    scenarios = {name: load_scenario(name) for name in built_in_scenarios()}
    listed = {
        "scenarios": [
            {"name": name, "game": each.game, "title": each.title, "settings": each.main_settings()}
            for name, each in scenarios.items()
        ],
        "missions": [
            {"name": name, "game": scenario.game, "title": scenario.title, "medals": medals_of(scenario)}
            | episode.model_dump(exclude={"briefing"})
            for name, scenario, episode in _missions()
        ],
        "units": {game: {kind: card["about"] for kind, card in built_in_cards(game).items()} for game in GAMES},
        "bots": ABOUT,
    }
    return json.dumps(listed, indent=1)


def _missions() -> list[Mission]:
    missions, faults = all_serials()
    warn(printable(line) for fault in faults for line in fault.splitlines())
    return missions


def _show(console: Console) -> None:
    scenarios = {name: load_scenario(name) for name in built_in_scenarios()}
    _section(console, "Scenarios", [(name, f"{each.title}: {each.tagline}") for name, each in scenarios.items()])
    for serial, missions in groupby(_missions(), lambda mission: mission.episode.serial):
        rows = [(each.name, f"{each.episode.number}. {each.scenario.title}: {each.episode.idea}") for each in missions]
        _section(console, printable(f"Missions: {serial}"), [(printable(a), printable(b)) for a, b in rows])
    for game in GAMES:
        name, scenario = next(
            (name, each) for name, each in scenarios.items() if each.game == game and not each.objectives
        )
        settings = [(key, json.dumps(value)) for key, value in scenario.main_settings().items()]
        _section(console, f"Main settings of {name} (--set KEY=VALUE)", settings)
        if game == "space":
            _section(console, f"Variations of {name}, which mix freely (--set ...)", list(VARIATIONS))
            _classes(console)
        _section(console, f"Units ({game})", [(kind, card["about"]) for kind, card in built_in_cards(game).items()])
    sides = ", ".join(side for schema in GAMES.values() for side in schema.sides)
    _section(console, f"Bots (--bot SIDE=NAME; the sides are {sides})", list(ABOUT.items()))


def _classes(console: Console) -> None:
    table = Table("class", "refit", box=None, padding=(0, 0, 0, 2), header_style="none")
    table.columns[0].style = "cyan"
    for figure in ("BPV", "year", "labs"):
        table.add_column(figure, justify="right")
    for kind, card in built_in_cards("space").items():
        for refit, each in versions(kind, card).items() if "starship" in card else ():
            year = spelled_out(each)["in_service"]["year"]
            figures = each["starship"]["bpv"], year, each["boxes"].get("lab", 0)
            table.add_row(kind if refit == STANDARD else "", refit, *map(str, figures))
    console.print("Ship classes, each with the year in which it arrives", style="bold")
    console.print(table, "")


def _section(console: Console, heading: str, rows: list[tuple[str, str]]) -> None:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column(style="cyan", no_wrap=True)
    table.add_column()
    for row in rows:
        table.add_row(*row)
    console.print(heading, style="bold")
    console.print(table, "")
