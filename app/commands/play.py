"""`matinee play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...ecs.errors import MatineeError
from ...scenarios.loading import Draft, scenario_name
from ...scenarios.saving.files import check_writable
from ..own_code import house_rules
from ..proofreading import proofread
from ..replay import is_battle_file
from . import options
from .options import examples, pairs, parsed_size

if TYPE_CHECKING:
    from ..play.game import Game

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "play dracolich", "play manhattan --side monsters --bot army=cadet -o mine.battle", "play mine.battle"
    )
)
def play(
    source: options.Source,
    side: Annotated[
        str | None, typer.Option(metavar="army|monsters|both", help="Whom you command in the city; both is for two.")
    ] = None,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE.battle", help="Where to save.")] = None,
    size: options.Size = "1280x720",
    quality: options.Quality = None,
    mute: options.Mute = False,
) -> None:
    """Play a battle yourself, or resume a saved one. F1 lists the keys."""
    from ...scenes.display import require_screen
    from ..play.theater import theater
    from ..showing import Showing

    wanted = Showing(size=parsed_size(size), quality=quality, mute=mute)
    if output and not is_battle_file(output):
        raise MatineeError(f"play saves battle files, so {output} must end in .battle.")
    game, resumed = _game_of(source, side, seed, settings, bots, rules), is_battle_file(source)
    path = output or (Path(source) if resumed else None)
    if path:
        check_writable(path)
    require_screen()
    with theater(wanted) as house:
        if ready := game if resumed else house.mustered(game):
            house.play(ready, path)
        house.offer_menu()


def _game_of(
    source: str,
    side: str | None,
    seed: int | None,
    settings: list[str] | None,
    bots: list[str] | None,
    rules: list[str] | None,
) -> "Game":
    from ..play.game import Game, humans_for

    players = pairs("--bot", bots, "monsters=cadet")
    if is_battle_file(source):
        if seed is not None or settings:
            raise MatineeError(f"{source} has already begun, so leave out --seed and --set.")
        return Game.resume(Path(source), side, players, rules or ())
    given = house_rules(rules or ())
    scenario = proofread(Draft(source, pairs("--set", settings, "ship.labs=8")))
    return Game.start(scenario, scenario_name(source), seed, humans_for(scenario, side), players, given)
