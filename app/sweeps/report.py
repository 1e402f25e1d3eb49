"""What `matinee sweep` says and draws at the end, or when it is stopped."""

from pathlib import Path

from ...scenarios.tables import printable
from ..terminal import say
from .sweep import Sweep


def report(sweep: Sweep, csv: Path | None, plot: Path | None) -> None:
    done = sum(tally.battles + tally.failed for tally in sweep.tallies)
    due, seeds = len(sweep.seeds) * len(sweep.tallies), f"seeds {sweep.seeds[0]} to {sweep.seeds[-1]}"
    if not done:
        return
    heading = f"{due} battles, on {seeds}" if done == due else f"Stopped after {done} of {due} battles, on {seeds}"
    try:
        say(f"{heading}\n\n{sweep}")
    finally:  # a reader that has left is no reason to lose the plot
        if plot:
            sweep.plot(plot)
    if written := [str(path) for path in (csv, plot) if path]:
        say(f"\nWrote {printable(' and '.join(written))}")
