"""`matinee record`."""

from pathlib import Path
from typing import Annotated

import typer

from ...ecs.errors import MatineeError
from ..terminal import progress, say
from . import options
from .options import examples, parsed_size
from .sources import replay_of

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "record dracolich --seed 1 -o battle.mp4",
        "record manhattan --highlights 20 --size 720x1280 -o short.mp4",
        "record dracolich --seed 1 --start 12 -o still.png",
    )
)
def record(
    source: options.Source,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=".mp4, .webm, .gif or .png.")
    ] = None,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    best_of: options.BestOf = 1,
    size: options.Size = "1280x720",
    fps: Annotated[int, typer.Option(metavar="N", help="Frames a second.")] = 30,
    quality: options.Quality = None,
    start: Annotated[float, typer.Option(metavar="S", help="Seconds into the film; for a PNG, its moment.")] = 0,
    duration: Annotated[float | None, typer.Option(metavar="S", help="Stop after so many seconds.")] = None,
    highlights: Annotated[float | None, typer.Option(metavar="S", help="Cut the film to its best S seconds.")] = None,
    camera: options.Camera = "director",
    hud: options.Hud = True,
    title: options.Title = None,
    mute: options.Mute = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE.json", help="Write the director's account.")] = None,
) -> None:
    """Film a battle. It needs no screen."""
    from ..recording import Recording

    if not (output or report):
        raise MatineeError("Say what to write: -o battle.mp4 for a video, or --report FILE.json for the shot list.")
    recording = Recording(
        size=parsed_size(size),
        fps=fps,
        quality=quality,
        start=start,
        duration=duration,
        highlights=highlights,
        camera=camera,
        hud=hud,
        title=title,
        mute=mute,
    )
    recording.check(output, report)
    replay = replay_of(source, seed, settings, bots, rules, best_of)
    say(f"Seed {replay.seed}")
    with progress() as tell:
        recording.make(replay.to_dicts(), output, report, tell)
    say(f"Wrote {' and '.join(str(path) for path in (output, report) if path)}")
