"""The table shows a sweep's tallies as text."""

from collections.abc import Sequence

from matinee.scenarios.tables import printable

from .settings import as_typed
from .tally import Tally

WIDEST_SETTING = 40


def table(tallies: Sequence[Tally], sides: Sequence[str]) -> str:
    from rich.console import Console
    from rich.table import Table

    rows = cells(tallies, sides)
    laid_out = Table(box=None, pad_edge=False)
    for heading, _ in rows[0]:
        laid_out.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        laid_out.add_row(*(text for _, text in row))
    console = Console(width=10_000, color_system=None, markup=False, highlight=False, emoji=False, force_jupyter=False)
    with console.capture() as capture:
        console.print(laid_out)
    return "\n".join(line.rstrip() for line in capture.get().splitlines())


def cells(tallies: Sequence[Tally], sides: Sequence[str]) -> list[list[tuple[str, str]]]:
    """Give a row for each tally, with each cell's heading and text."""
    with_failures = any(tally.failed for tally in tallies)
    return [_row(tally, sides, with_failures) for tally in tallies]


def label(value: object) -> str:
    text = printable(as_typed(value))
    return text if len(text) <= WIDEST_SETTING else f"{text[: WIDEST_SETTING - 3]}..."


def _row(tally: Tally, sides: Sequence[str], with_failures: bool) -> list[tuple[str, str]]:
    first, (low, high) = sides[0], tally.interval(sides[0])
    counts = [
        *((label(key), label(value)) for key, value in tally.settings.items()),
        *((f"{side}\nwins", str(tally.wins[side])) for side in sides),
        ("draws", str(tally.draws)),
        ("unfinished", str(tally.unfinished)),
        *([("failed", str(tally.failed))] if with_failures else []),
    ]
    means = [
        (f"{first}\nwin rate", f"{tally.win_rate(first):.1%}"),
        ("95%\ninterval", f"{low * 100:.1f}-{high:.1%}"),
        ("mean\nturns", f"{tally.mean_turns:.1f}"),
        *((f"{side}\nlosses", f"{tally.mean_losses(side):.2f}") for side in sides),
    ]
    return counts + [(heading, text if tally.battles else "-") for heading, text in means]
