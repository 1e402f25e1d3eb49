"""`matinee play` lets a person play a battle."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from matinee.app.load_scenario import checked_scenario
from matinee.app.user_code import house_rules
from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.slug import slug
from matinee.saves.battle_file import blaming, is_battle_file
from matinee.saves.files import check_writable
from matinee.saves.overwriting import occupied, stored
from matinee.scenarios.loading import Draft, scenario_name

from . import options
from .options import examples, pairs
from .sources import refuse_a_cut

if TYPE_CHECKING:
    from matinee.play.game import Game

commands = typer.Typer()
DICE = ("roll", "ask")


@commands.command(
    epilog=examples(
        "play dracolich",
        "play manhattan --side monsters --bot army=cadet -o mine.battle",
        "play mine.battle",
        "play manhattan --side both --dice ask",
    )
)
def play(
    source: options.Source,
    side: Annotated[
        str | None, typer.Option(metavar="army|monsters|both", help="Whom you command in the city; both is for two.")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="easy|normal|hard", help="Picks the opponent and the variations.")
    ] = None,
    dice: Annotated[
        str | None, typer.Option(metavar="roll|ask", help="With ask you enter each die, to copy in a table game.")
    ] = None,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE.battle", help="Where to save.")] = None,
    force: options.Force = False,
    size: options.Size = "1280x720",
    quality: options.Quality = None,
    mute: options.Mute = False,
) -> None:
    """Play a battle yourself, or resume a saved one. F1 lists the keys."""
    from matinee.app.display_options import DisplayOptions, parsed_size
    from matinee.play.saves import SaveFile
    from matinee.play.screens import open_screens
    from matinee.scenes.render.display import require_screen

    refuse_a_cut(source, "play", "a scenario or an unfinished .battle file")
    wanted = DisplayOptions(size=parsed_size(size), quality=quality, mute=mute)
    if output and not is_battle_file(output):
        raise MatineeError(f"play saves battle files, so {output} must end in .battle.")
    resumed = is_battle_file(source)
    path = output or (Path(source) if resumed else None)
    save = SaveFile(path) if path else None  # It is read before the game, so any later change is noticed.
    if dice is not None and slug(dice) not in DICE:
        raise unknown("choice of dice", dice, DICE)
    game, asks = _game_of(source, side, difficulty, seed, settings, bots, rules), slug(dice or "") == "ask"
    if resumed and dice:
        game.choose_dice(asked_for=asks)
    elif asks:
        game.ask_for_dice()
    if save:
        check_writable(save.path)
    if output and save and save.seen and not force and not (resumed and save.seen == stored(Path(source))):
        raise occupied(output)
    require_screen()
    with open_screens(wanted) as screens:
        if ready := game if resumed else screens.with_warbands(game):
            with blaming(Path(source) if resumed else None):
                screens.play(ready, save)
        screens.run_title_menu()


def _game_of(
    source: str,
    side: str | None,
    difficulty: str | None,
    seed: int | None,
    settings: list[str] | None,
    bots: list[str] | None,
    rules: list[str] | None,
) -> "Game":
    from matinee.app.difficulty import NORMAL, level_named
    from matinee.play.game import Game, humans_for
    from matinee.play.next_game import game_at

    players = pairs("--bot", bots, "monsters=cadet")
    if is_battle_file(source):
        if seed is not None or settings or difficulty:
            raise MatineeError(f"{source} has already begun, so leave out --seed, --set and --difficulty.")
        return Game.resume(Path(source), side, players, rules or ())
    given = house_rules(rules or ())
    scenario = checked_scenario(Draft(source, pairs("--set", settings, "ship.labs=8")))
    if not (settings or players or given):
        return game_at(source, side, level_named(difficulty or NORMAL), seed)
    if difficulty:
        raise MatineeError("--difficulty picks the figures and the opponent, so leave out --set, --bot and --rule.")
    return Game.start(scenario, scenario_name(source), seed, humans_for(scenario, side), players, given)
