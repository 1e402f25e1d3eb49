"""`matinee cut` writes the director's shots to a file, for the user to change."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from matinee.app.cuts.cut import holds, timeline_of_cut
from matinee.app.cuts.names import battle_beside, check_cut_name
from matinee.app.load_scenario import warn
from matinee.app.progress_display import progress
from matinee.app.replay import playback
from matinee.app.terminal import say
from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import counted
from matinee.saves.files import check_writable
from matinee.saves.known_files import note_file
from matinee.saves.overwriting import occupied, stored

from . import options
from .options import examples
from .sources import cut_of, replay_of, shape_of

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "cut manhattan --seed 7 -o mine.cut.toml --storyboard board.png",
        "cut dracolich --best-of 20 --highlights 30 --size 720x1280 -o short.cut.toml",
        "cut mine.cut.toml --storyboard board.png",
    )
)
def cut(
    source: options.FilmSource,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.cut.toml", help="The battle is written beside it.")
    ] = None,
    storyboard: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw a numbered frame for each shot.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let -o replace a cut, and another battle.")] = False,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    best_of: options.BestOf = 1,
    highlights: options.Highlights = None,
    camera: options.Camera = "director",
    size: options.FilmSize = None,
    title: options.Title = None,
    look: options.Look = None,
    hud: options.Hud = None,
    show: options.Show = None,
    font: options.Font = None,
    quality: options.Quality = None,
) -> None:
    """Write a film's shots to a file that you can edit, watch and record."""
    from matinee.app.outputs import Outputs
    from matinee.app.recording import Recording

    _check_outputs(output, storyboard, force=force)
    made = cut_of(source, seed, settings, bots, rules, best_of, camera=camera, title=title, highlights=highlights)
    wanted = Recording(
        **shape_of(made, size, look, hud), show=show, font=font, warn=warn, quality=quality, highlights=highlights
    )
    wanted.check(Outputs(storyboard))
    replay = made.replay if made else replay_of(source, seed, settings, bots, rules, best_of)
    if output and not force and stored(battle := battle_beside(output)) and not holds(battle, replay):
        raise occupied(battle)
    say(f"Seed {replay.seed}")
    if made:
        made.size, made.look, made.hud = wanted.size, wanted.look, wanted.hud
    else:
        with progress("Planning the film"):
            made = replay.cut(
                size=wanted.size, highlights=highlights, camera=camera, title=title, look=wanted.look, hud=wanted.hud
            )
    if output:
        with progress("Writing the cut"):
            note_file(made.save(output, force=force))
        shots = counted(len(made.shots), "shot")
        say(f"Wrote {output}, with {shots}. Change it, then: matinee watch {shlex.quote(str(output))}")
    if storyboard:
        from matinee.app.cuts.storyboard import draw_storyboard

        with progress("Drawing"), playback(replay):
            draw_storyboard(wanted.film(timeline_of_cut(made), made.shots), wanted, storyboard)
        say(f"Wrote {storyboard}")


def _check_outputs(output: Path | None, storyboard: Path | None, *, force: bool) -> None:
    if not (output or storyboard):
        raise MatineeError("Say what to write: -o mine.cut.toml for the cut, or --storyboard board.png.")
    if storyboard and storyboard.suffix.lower() != ".png":
        raise MatineeError(f"A storyboard is a picture, so {storyboard} must end in .png.")
    if output:
        check_cut_name(output)
        check_writable(output)
        if not force and stored(output):
            raise MatineeError(f"{output} is already there. Choose another name, or add --force to replace it.")
        if force or not battle_beside(output).is_file():  # Otherwise that file is only read.
            check_writable(battle_beside(output))
