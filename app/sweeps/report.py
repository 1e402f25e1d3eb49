"""`matinee sweep` prints and draws this report at its end, or when it is stopped."""

from pathlib import Path

from matinee.app.terminal import say
from matinee.scenarios.tables import printable

from .sweep import Sweep


def report(sweep: Sweep, csv: Path | None, plot: Path | None, *, wrote_csv: bool) -> None:
    done = sum(tally.battles + tally.failed for tally in sweep.tallies)
    due, seeds = len(sweep.seeds) * len(sweep.tallies), f"seeds {sweep.seeds[0]} to {sweep.seeds[-1]}"
    if not done:
        return
    heading = f"{due} battles, on {seeds}" if done == due else f"Stopped after {done} of {due} battles, on {seeds}"
    has_rates = any(tally.battles for tally in sweep.tallies)
    try:
        say(f"{heading}\n\n{sweep}")
    finally:  # The plot is still drawn if the output's pipe has closed.
        if plot and has_rates:
            sweep.plot(plot)
    files = [(str(path), done) for path, done in ((csv, wrote_csv), (plot, has_rates)) if path]
    if written := [name for name, done in files if done]:
        say(f"\nWrote {printable(' and '.join(written))}")
    if untouched := [name for name, done in files if not done]:
        say(f"\nNo battle was played to its end, so nothing was written to {printable(' or '.join(untouched))}")
