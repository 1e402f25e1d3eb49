"""The `matinee` program: its commands put together, its exit status, and what it does with no command."""

import gc
import io
import signal
import sys
from typing import Annotated

import typer

from .. import __version__
from ..ecs.errors import MatineeError
from ..scenarios.tables import printable
from .commands import authoring, catalogue, play, record, run, sweep, watch
from .commands.options import examples
from .terminal import say

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (catalogue, run, watch, play, record, sweep, authoring):
    app.add_typer(module.commands)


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
    from ..scenes.display import NoScreenError, require_screen
    from .showing import Showing

    try:
        require_screen()
        from .play.theater import theater

        with theater(Showing()) as house:
            house.offer_menu()
    except NoScreenError:
        say(context.get_help())
