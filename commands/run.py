"""`matinee run` tells a battle in the terminal."""

import json
from pathlib import Path
from typing import Annotated

import typer

from matinee.app.commentary import commentary
from matinee.app.replay import file_bytes, playback
from matinee.app.terminal import say, styled
from matinee.ecs.errors import MatineeError
from matinee.saves.battle_file import is_battle_file
from matinee.saves.files import check_writable
from matinee.saves.known_files import note_file
from matinee.saves.overwriting import write_unless_occupied

from . import options
from .options import examples
from .sources import refuse_a_cut, replay_of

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
    force: options.Force = False,
) -> None:
    """Have bots play a battle, with commentary in the terminal."""
    refuse_a_cut(source, "run", "a scenario, or the .battle file that the cut names")
    if output and not is_battle_file(output):
        raise MatineeError(f"run writes battle files, so {output} must end in .battle. For a video, use record.")
    if output:
        check_writable(output)
    replay = replay_of(source, seed, settings, bots, rules)
    if output:
        write_unless_occupied(output, file_bytes(replay, output), force=force)
        note_file(output)
    with playback(replay) as events:
        if as_json:
            lines = list(map(json.dumps, events))
        else:
            lines = [styled(line.margin + line.text, line.style) for line in commentary(events)]
    say("\n".join(lines))
