"""`matinee watch` shows a battle in a window."""

from functools import partial
from typing import TYPE_CHECKING

import typer

from matinee.app.cuts.names import is_cut_file
from matinee.app.load_scenario import warn
from matinee.app.replay import history_of, playback
from matinee.app.terminal import say
from matinee.app.user_code import house_rules
from matinee.ecs.errors import MatineeError
from matinee.saves.battle_file import is_battle_file

from . import options
from .options import examples
from .sources import cut_of, replay_of, shape_of

if TYPE_CHECKING:
    from matinee.app.display_options import DisplayOptions
    from matinee.app.taking_command import Takeover
    from matinee.scenes.render.stage import Stage

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "watch dracolich --best-of 20", "watch manhattan --seed 3 --camera follow:tank", "watch mine.cut.toml"
    )
)
def watch(
    source: options.FilmSource,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    best_of: options.BestOf = 1,
    size: options.FilmSize = None,
    quality: options.Quality = None,
    look: options.Look = None,
    camera: options.Camera = "director",
    hud: options.Hud = None,
    hide: options.Hide = None,
    show: options.Show = None,
    credit: options.Credit = None,
    font: options.Font = None,
    title: options.Title = None,
    mute: options.Mute = False,
    narrate: options.Narrate = False,
    voice: options.Voice = None,
    music: options.Music = None,
) -> None:
    """Watch a battle in a window. F1 lists the keys."""
    from matinee.app.display_options import DisplayOptions
    from matinee.scenes.render.display import require_screen
    from matinee.viewer.watching import open_viewer

    # A battle that is already played takes its house rules only so that the viewer can take command of it.
    is_played = is_battle_file(source) or is_cut_file(source)
    given, new_rules = house_rules(rules or ()) if is_played else (), None if is_played else rules
    cut = cut_of(source, seed, settings, bots, new_rules, best_of, camera=camera, title=title)
    wanted = DisplayOptions(
        **shape_of(cut, size, look, hud),
        hide=hide,
        show=show,
        credit=credit,
        font=font,
        warn=warn,
        quality=quality,
        camera=camera,
        title=title,
        mute=mute,
        narrate=narrate,
        voice=voice,
        music=music,
    )
    replay = cut.replay if cut else replay_of(source, seed, settings, bots, new_rules, best_of)
    for rule in given:
        if rule.__name__ not in (history.rule_names if (history := history_of(replay)) else ()):
            raise MatineeError(f"{source} is already played, and not with {rule.__name__}, so leave out that --rule.")
    require_screen()
    say(f"Seed {replay.seed}")
    with playback(replay):
        open_viewer(replay, wanted, cut, given, partial(_take_command, wanted))


def _take_command(wanted: "DisplayOptions", stage: "Stage", takeover: "Takeover") -> None:
    from matinee.play.screens import take_command  # Most viewers never need the game's code, which is slow to import.

    take_command(wanted, stage, takeover)
