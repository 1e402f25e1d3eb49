"""`matinee watch`."""

import typer

from ..terminal import say
from . import options
from .options import examples, parsed_size
from .sources import replay_of

commands = typer.Typer()


@commands.command(epilog=examples("watch dracolich --best-of 20", "watch manhattan --seed 3 --camera follow:tank"))
def watch(
    source: options.Source,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    best_of: options.BestOf = 1,
    size: options.Size = "1280x720",
    quality: options.Quality = None,
    camera: options.Camera = "director",
    hud: options.Hud = True,
    title: options.Title = None,
    mute: options.Mute = False,
) -> None:
    """Watch a battle in a window. F1 lists the keys."""
    from ...scenes.display import require_screen
    from ..showing import Showing
    from ..viewer.window import open_viewer

    wanted = Showing(size=parsed_size(size), quality=quality, camera=camera, hud=hud, title=title, mute=mute)
    replay = replay_of(source, seed, settings, bots, rules, best_of)
    require_screen()
    say(f"Seed {replay.seed}")
    open_viewer(replay.to_dicts(), wanted)
