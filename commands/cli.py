"""The `matinee` program gathers the commands, sets the exit status, and opens the title menu if it is given none."""

import gc
import io
import signal
import sys
from typing import Annotated

import typer

from matinee import __version__
from matinee.app.terminal import say
from matinee.ecs.errors import MatineeError
from matinee.scenarios.tables import printable

from . import authoring, catalogue, cut, play, record, run, schedule, sweep, watch
from .options import examples

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (catalogue, run, watch, play, record, cut, sweep, authoring, schedule):
    app.add_typer(module.commands)


def main() -> None:
    gc.freeze()  # What has been imported is never garbage, and scanning it costs a tenth of a short run.
    for ending in signal.Signals:
        # Under nohup, the signal is already ignored and stays so.
        if ending.name in ("SIGTERM", "SIGHUP") and signal.getsignal(ending) == signal.SIG_DFL:
            # Exiting unwinds the stack, so that a draft is cleared away.
            signal.signal(ending, lambda number, frame: sys.exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may have letters that the terminal lacks.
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
    from matinee.app.display_options import DisplayOptions
    from matinee.scenes.render.display import NoScreenError, require_screen

    try:
        require_screen()
        from matinee.play.screens import open_screens

        with open_screens(DisplayOptions()) as screens:
            screens.run_title_menu()
    except NoScreenError:
        say(context.get_help())
