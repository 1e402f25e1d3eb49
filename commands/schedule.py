"""`matinee schedule` prints the order in which a game's rules run."""

from collections.abc import Iterator, Sequence

import typer

from matinee.app.terminal import say
from matinee.app.user_code import house_rules
from matinee.ecs.phases import Phase
from matinee.ecs.schedule import Part, Schedule, Step, schedule_of
from matinee.scenarios.loading import load_scenario

from .options import Rules, Source, examples
from .sources import refuse_a_cut

commands = typer.Typer()


@commands.command("schedule", epilog=examples("schedule dracolich", "schedule manhattan --rule mine.py:MyRule"))
def print_schedule(source: Source, rules: Rules = None) -> None:
    """Print a scenario's sequence of play: its phases, and the systems of each in the order that they run."""
    refuse_a_cut(source, "schedule", "a scenario")
    given = house_rules(rules or ())
    schedule = schedule_of(load_scenario(source).sequence, *given)
    say("\n".join(_lines(schedule, schedule.sequence.steps, "")))


def _lines(schedule: Schedule, steps: Sequence[Step], indent: str) -> Iterator[str]:
    for step in steps:
        if isinstance(step, Phase):
            yield f"{indent}{step.name}: {step.value}"
            yield from (f"{indent}  - {kind.key}" for kind in schedule.systems[step])
        else:
            heading = step.name if isinstance(step, Part) else f"{type(step).__name__} {step.condition.__name__}"
            yield f"{indent}{heading.lower().replace('_', ' ')}:"
            yield from _lines(schedule, step.steps, indent + "  ")
