"""The commands for writing scenario files."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ...ecs.errors import MatineeError
from ...scenarios.loading import Draft, is_scenario_file
from ..own_code import house_rules
from ..proofreading import drawable, proofread
from ..replay import is_battle_file
from ..stepping import checked_seed
from ..terminal import say
from ..wording import counted
from . import options

commands = typer.Typer()


@commands.command(
    epilog=options.examples(
        "new dracolich --set ship.class=survey-cruiser -o survey.toml",
        "new manhattan --set map=random --seed 7 -o mine.toml",
    )
)
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A built-in scenario, or a scenario .toml.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE.toml", help="A new file. Printed if absent.")
    ] = None,
    settings: options.Settings = None,
    rules: options.Rules = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, help="For map=random. Random if absent.")] = None,
) -> None:
    """Write a commented copy of a scenario, to make your own."""
    from ...scenarios.new_file import text_of, write_new

    if output and not is_scenario_file(output):
        raise MatineeError(f"new writes scenario files, so {output} must end in .toml.")
    house_rules(rules or ())  # for the traits that they declare
    draft, seed = Draft(name, options.pairs("--set", settings, "map=random")), checked_seed(seed)
    scenario = proofread(draft)
    text = text_of(draft, scenario, seed)
    if output is None:
        say(text.rstrip("\n"))
        return
    write_new(output, text)
    drawn = f", with the map of seed {seed}" * (scenario.written_out(seed) != scenario.written_out(seed + 1))
    say(f"Wrote {output}{drawn}. Change it, then: matinee watch {shlex.quote(str(output))}")


@commands.command(epilog=options.examples("check mine.toml", "check mine.toml --set points=100"))
def check(
    source: Annotated[str, typer.Argument(metavar="FILE", help="A scenario .toml.")],
    settings: options.Settings = None,
    rules: options.Rules = None,
) -> None:
    """Report every problem in a scenario file, and what is odd in it."""
    if is_battle_file(source):
        raise MatineeError(f"check reads scenario files, and {source} is a battle. To see it: matinee run {source}")
    house_rules(rules or ())
    report = Draft(source, options.pairs("--set", settings, "points=100")).checked(check_model=drawable)
    report.playable()
    count = len(report.warnings)
    say(
        "\n".join(
            [
                *report.warnings,
                f"{source} is ready to play" + f", with {counted(count, 'warning')}" * bool(count) + ".",
            ]
        )
    )
