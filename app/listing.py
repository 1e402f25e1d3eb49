"""What `matinee list` shows."""

import json
from pathlib import Path

from rich.console import Console
from rich.table import Table

from ..bots.roster import ABOUT
from ..ecs.errors import MatineeError
from ..scenarios.cards import built_in_cards
from ..scenarios.files import replacing
from ..scenarios.loading import GAMES, built_in_scenarios, load_scenario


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
        _section(console, f"Units ({game})", [(kind, card["about"]) for kind, card in built_in_cards(game).items()])
    sides = ", ".join(side for schema in GAMES.values() for side in schema.sides)
    _section(console, f"Bots (--bot SIDE=NAME; the sides are {sides})", list(ABOUT.items()))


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
