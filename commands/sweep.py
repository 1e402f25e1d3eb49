"""`matinee sweep` plays many battles and reports their win rates."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from matinee.app.load_scenario import warn
from matinee.app.progress_display import progress
from matinee.app.sweeps.settings import values_in
from matinee.app.sweeps.sweep import BATTLES, Plan
from matinee.ecs.errors import MatineeError
from matinee.saves.battle_file import is_battle_file

from . import options
from .options import examples, pairs
from .sources import refuse_a_cut

commands = typer.Typer()


@commands.command(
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
    from matinee.app.sweeps.plot import check_plottable
    from matinee.app.sweeps.report import report

    if plot:
        check_plottable(plot)
    if scheduler:
        logging.disable(logging.ERROR)  # Dask logs tracebacks for a lost connection, which gets a message of ours.
    plan = _plan_of(source, vary, battles, seed, settings, bots, rules)
    warn(plan.warnings)
    try:
        with progress("Playing"):
            plan.play(jobs, scheduler, csv, None)
    finally:  # After Ctrl-C, the battles so far are still reported.
        report(plan.sweep, csv, plot, wrote_csv=plan.wrote_csv)
    if failures := plan.sweep.failures:
        failed = sum(tally.failed for tally in plan.sweep.tallies)
        raise MatineeError(
            "\n".join([f"{failed} of the battles failed, and are left out of the rates. First:", *failures])
        )


def _plan_of(
    source: str,
    vary: list[str] | None,
    battles: int,
    seed: int | None,
    settings: list[str] | None,
    bots: list[str] | None,
    rules: list[str] | None,
) -> Plan:
    refuse_a_cut(source, "sweep", "a scenario")
    if is_battle_file(source):
        raise MatineeError(f"{source} is one battle, already played. Sweep its scenario: a name or a .toml file.")
    varied = {key: values_in(text) for key, text in pairs("--vary", vary, "ship.labs=2,4,8").items()}
    if len(varied) < len(vary or ()):
        raise MatineeError("A key is varied twice. List all its values at once: --vary ship.labs=2,4,8")
    fixed, players = pairs("--set", settings, "ship.labs=8"), pairs("--bot", bots, "ship=cadet")
    return Plan(source, varied, battles, seed, fixed, players, rules or ())
