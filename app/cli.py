"""The `matinee` command. The picture is imported only by the commands that draw."""

import json
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from ..ecs.errors import MatineeError
from . import options
from .commentary import commentary
from .options import parsed_size, replay_of

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a draft file is cleared away, as on Ctrl-C
    try:
        app(prog_name="matinee")
    except MatineeError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


@app.callback()
def matinee() -> None:
    """Tabletop monster scenarios as 3D battles. Try: matinee watch dracolich"""


@app.command("list")
def list_all(
    gallery: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw a labelled sheet of every unit.")
    ] = None,
) -> None:
    """Show the scenarios, their settings, the units and the bots."""
    from . import listing

    if gallery:
        listing.draw_gallery(gallery)
        print(f"Wrote {gallery}")
    else:
        listing.show(Console(markup=False, highlight=False, emoji=False))


@app.command()
def run(
    source: options.Source,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the event log, one object a line.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.battle", help="Keep the battle.")
    ] = None,
) -> None:
    """Play a battle, with commentary in the terminal."""
    if output and output.suffix.lower() != ".battle":
        raise MatineeError(f"run writes battle files, so {output} must end in .battle. For a video, use record.")
    replay = replay_of(source, seed, settings, bots)
    if output:
        replay.save(output)
    if as_json:
        print("\n".join(map(json.dumps, replay.to_dicts())))
    else:
        lines = (Text(line.text, line.style) for line in commentary(replay.to_dicts()))
        Console(soft_wrap=True).print(Text("\n").join(lines))


@app.command()
def watch(
    source: options.Source,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    best_of: options.BestOf = 1,
    size: options.Size = "1280x720",
    quality: options.Quality = None,
    camera: options.Camera = "director",
    hud: options.Hud = True,
    title: options.Title = None,
    mute: options.Mute = False,
) -> None:
    """Watch a battle in a window. F1 lists the keys."""
    from .recording import Recording
    from .viewer.window import open_viewer

    wanted = Recording(parsed_size(size), quality=quality, camera=camera, hud=hud, title=title, mute=mute)
    wanted.check(None)
    replay = replay_of(source, seed, settings, bots, best_of)
    print(f"Seed {replay.seed}", flush=True)
    open_viewer(replay.to_dicts(), wanted)


@app.command()
def record(
    source: options.Source,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=".mp4, .webm, .gif or .png.")
    ] = None,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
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
    from rich import progress

    from .recording import Recording

    if not (output or report):
        raise MatineeError("Say what to write: -o battle.mp4 for a video, or --report FILE.json for the shot list.")
    if report and (report.suffix.lower() != ".json"):
        raise MatineeError(f"The report is JSON, so {report} must end in .json.")
    recording = Recording(parsed_size(size), fps, quality, start, duration, highlights, camera, hud, title, mute)
    recording.check(output)
    replay = replay_of(source, seed, settings, bots, best_of)
    print(f"Seed {replay.seed}", flush=True)
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), "frames,", progress.TimeRemainingColumn(), "left")
    with progress.Progress(
        "Recording", *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("", total=None)
        recording.make(replay.to_dicts(), output, report, lambda done, due: bar.update(task, completed=done, total=due))
    print("Wrote", " and ".join(str(path) for path in (output, report) if path))
