"""What `matinee list` shows."""

import json
from pathlib import Path

from rich.console import Console
from rich.table import Table

from ..bots.roster import ABOUT
from ..ecs.errors import MatineeError
from ..scenarios.cards import built_in_cards, spelled_out
from ..scenarios.games import GAMES
from ..scenarios.loading import built_in_scenarios, load_scenario
from ..scenarios.saving.files import replacing
from ..scenarios.space.refits import STANDARD, versions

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


def _show(console: Console) -> None:
    scenarios = {name: load_scenario(name) for name in built_in_scenarios()}
    _section(console, "Scenarios", [(name, f"{each.title}: {each.tagline}") for name, each in scenarios.items()])
    for game in GAMES:
        name, scenario = next((name, each) for name, each in scenarios.items() if each.game == game)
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


def draw_gallery(path: Path) -> None:
    from ..scenes.studio import gallery

    if path.suffix.lower() != ".png":
        raise MatineeError(f"The gallery is a PNG picture, so {path} must end in .png.")
    with replacing(path) as draft:
        cards = {kind: card for game in GAMES for kind, card in built_in_cards(game).items()}
        gallery([(card["name"], kind, card["model"]) for kind, card in cards.items()]).save(draft, "PNG")
