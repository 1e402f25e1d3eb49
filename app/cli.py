"""The `matinee` command. The picture is imported only by the commands that draw."""

import gc
import io
import json
import logging
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from .. import __version__
from ..ecs.errors import MatineeError
from ..scenarios.saving.files import check_writable
from ..scenarios.tables import printable
from . import authoring, options
from .commentary import commentary
from .options import examples, game_of, parsed_size, replay_of
from .proofreading import warn
from .replay import is_battle_file
from .sweeps.sweep import BATTLES
from .terminal import progress, say, styled

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.add_typer(authoring.commands)


def main() -> None:
    gc.freeze()  # what has been imported is never garbage, and sifting it costs a tenth of a short run
    for ending in signal.Signals:
        if ending.name in ("SIGTERM", "SIGHUP") and signal.getsignal(ending) == signal.SIG_DFL:  # not under nohup
            signal.signal(ending, lambda number, frame: sys.exit(128 + number))  # unwinds, so a draft is cleared away
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may have letters that the terminal lacks
    try:
        app(prog_name="matinee")
    except MatineeError as error:
        print(*map(printable, str(error).split("\n")), sep="\n", file=sys.stderr)
        sys.exit(2)


@app.callback(
    invoke_without_command=True,
    epilog=examples("watch dracolich", "play manhattan", "record manhattan -o battle.mp4", "sweep --help"),
)
def matinee(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """Tabletop monster scenarios as 3D battles. With no command, it opens the title menu."""
    if version:
        say(f"matinee {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    from ..scenes.display import NO_SCREEN, require_screen
    from .showing import Showing

    try:
        require_screen()
        from .play.theater import theater

        with theater(Showing()) as house:
            house.offer_menu()
    except MatineeError as error:
        if str(error) != NO_SCREEN:
            raise
        say(context.get_help())


@app.command("list", epilog=examples("list", "list --gallery units.png"))
def list_all(
    gallery: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw a labelled sheet of every unit.")
    ] = None,
) -> None:
    """Show the scenarios, their settings, the units and the bots."""
    from . import listing

    if gallery:
        listing.draw_gallery(gallery)
        say(f"Wrote {gallery}")
    else:
        say(listing.catalogue())


@app.command(
    epilog=examples(
        "run dracolich --seed 7 --set ship.labs=8 -o seven.battle",
        "run manhattan --bot army=my_bot.py:MyBot",
        "run seven.battle --json",
    )
)
def run(
    source: options.Source,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the event log, one object a line.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.battle", help="Keep the battle.")
    ] = None,
) -> None:
    """Have bots play a battle, with commentary in the terminal."""
    if output and not is_battle_file(output):
        raise MatineeError(f"run writes battle files, so {output} must end in .battle. For a video, use record.")
    if output:
        check_writable(output)
    replay = replay_of(source, seed, settings, bots, rules)
    if output:
        replay.save(output)
    if as_json:
        say("\n".join(map(json.dumps, replay.to_dicts())))
    else:
        say("\n".join(styled(line.margin + line.text, line.style) for line in commentary(replay.to_dicts())))


@app.command(epilog=examples("watch dracolich --best-of 20", "watch manhattan --seed 3 --camera follow:tank"))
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
    from ..scenes.display import require_screen
    from .showing import Showing
    from .viewer.window import open_viewer

    wanted = Showing(size=parsed_size(size), quality=quality, camera=camera, hud=hud, title=title, mute=mute)
    replay = replay_of(source, seed, settings, bots, rules, best_of)
    require_screen()
    say(f"Seed {replay.seed}")
    open_viewer(replay.to_dicts(), wanted)


@app.command(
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
    from ..scenes.display import require_screen
    from .play.theater import theater
    from .showing import Showing

    wanted = Showing(size=parsed_size(size), quality=quality, mute=mute)
    if output and not is_battle_file(output):
        raise MatineeError(f"play saves battle files, so {output} must end in .battle.")
    game, resumed = game_of(source, side, seed, settings, bots, rules), is_battle_file(source)
    path = output or (Path(source) if resumed else None)
    if path:
        check_writable(path)
    require_screen()
    with theater(wanted) as house:
        if ready := game if resumed else house.mustered(game):
            house.play(ready, path)
        house.offer_menu()


@app.command(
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
    from .recording import Recording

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


@app.command(
    epilog=examples(
        "sweep dracolich --vary ship.labs=2,4,8 --battles 2000",
        "sweep manhattan --vary points=50,100 --vary variants.collapse=false,true",
        "sweep manhattan --bot army=cadet --csv battles.csv --plot rates.png",
    )
)
def sweep(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="A built-in scenario or a scenario .toml.")],
    vary: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B,C", help="Try each value. Repeat it for a grid.")
    ] = None,
    battles: Annotated[int, typer.Option(metavar="N", help="For each point of the grid.")] = BATTLES,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The first of the seeds. Random if absent.")] = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Workers. One for each core if absent.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Write a row for each battle.")] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the win rates: .png, .svg or .pdf.")] = None,
) -> None:
    """Play many battles, to see whether they are fair."""
    from .sweeps.plot import check_plottable
    from .sweeps.report import report

    if plot:
        check_plottable(plot)
    if scheduler:
        logging.disable(logging.ERROR)  # Dask logs tracebacks for a lost connection, which gets a message of ours
    plan = options.plan_of(source, vary, battles, seed, settings, bots, rules)
    warn(plan.warnings)
    try:
        with progress("Playing", "battles") as tell:
            plan.play(jobs, scheduler, csv, tell)
    finally:  # Ctrl-C keeps what is done
        report(plan.sweep, csv, plot)
    if failures := plan.sweep.failures:
        failed = sum(tally.failed for tally in plan.sweep.tallies)
        raise MatineeError(
            "\n".join([f"{failed} of the battles failed, and are left out of the rates. First:", *failures])
        )
