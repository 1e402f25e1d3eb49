"""`matinee run`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ...ecs.errors import MatineeError
from ...scenarios.saving.files import check_writable
from ..commentary import commentary
from ..replay import is_battle_file
from ..terminal import say, styled
from . import options
from .options import examples
from .sources import replay_of

commands = typer.Typer()


@commands.command(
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
