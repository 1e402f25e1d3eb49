"""`matinee new` and `matinee check` help to write scenario files and cuts."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from matinee.app.battle import checked_seed
from matinee.app.cuts.cut import Cut
from matinee.app.cuts.names import has_cut_ending, is_cut_file
from matinee.app.load_scenario import check_model_file, checked_scenario
from matinee.app.progress_display import progress
from matinee.app.terminal import say
from matinee.app.user_code import house_rules
from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import counted
from matinee.saves.battle_file import is_battle_file
from matinee.scenarios.loading import Draft, is_scenario_file

from . import options
from .sources import refuse_a_cut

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
    from matinee.scenarios.new_file import text_of, write_new

    refuse_a_cut(name, "new", "a scenario")
    if output and has_cut_ending(output):
        raise MatineeError(
            f"new writes scenario files, and {output} is a name for a cut. To make one, use matinee cut."
        )
    if output and not is_scenario_file(output):
        raise MatineeError(f"new writes scenario files, so {output} must end in .toml.")
    house_rules(rules or ())  # Loading them declares their traits.
    draft, seed = Draft(name, options.pairs("--set", settings, "map=random")), checked_seed(seed)
    scenario = checked_scenario(draft)
    text = text_of(draft, scenario, seed)
    if output is None:
        say(text.rstrip("\n"))
        return
    write_new(output, text)
    drawn = f", with the map of seed {seed}" * (scenario.written_out(seed) != scenario.written_out(seed + 1))
    say(f"Wrote {output}{drawn}. Change it, then: matinee watch {shlex.quote(str(output))}")


@commands.command(epilog=options.examples("check mine.toml", "check mine.toml --set points=100", "check mine.cut.toml"))
def check(
    source: Annotated[str, typer.Argument(metavar="FILE", help="A scenario .toml or a .cut.toml.")],
    settings: options.Settings = None,
    rules: options.Rules = None,
    font: options.Font = None,
) -> None:
    """Report every problem in a scenario file or a cut, and what is odd in it."""
    if is_battle_file(source):
        raise MatineeError(f"check reads scenario files, and {source} is a battle. To see it: matinee run {source}")
    if is_cut_file(source):
        if settings or rules:
            raise MatineeError(f"{source} has its battle, so leave out --set and --rule.")
        with progress("Reading the cut"):
            cut = Cut.load(source)
        warnings = [*cut.warnings, *cut.letter_warnings(font)]
        use = f"record: {cut.duration:.1f} s in {counted(len(cut.shots), 'shot')}"
    else:
        if font is not None:
            raise MatineeError(f"--font is for checking a cut's words, and {source} is a scenario. Leave it out.")
        house_rules(rules or ())
        with progress("Checking"):
            report = Draft(source, options.pairs("--set", settings, "points=100")).checked(check_model=check_model_file)
        if (scenario := report.playable()).lessons:
            from matinee.play.tutorial import check_lessons

            check_lessons(scenario)
        warnings, use = report.warnings, "play"
    odd = f", with {counted(len(warnings), 'warning')}" * bool(warnings)
    say("\n".join([*warnings, f"{source} is ready to {use}{odd}."]))
