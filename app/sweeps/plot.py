"""A plot shows a sweep's win rates as curves."""

import math
import warnings
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from matinee.ecs.errors import MatineeError
from matinee.saves.files import check_writable, replacing

from .settings import as_typed
from .table import label
from .tally import Tally

FORMATS = (".png", ".svg", ".pdf")
MOST_IN_A_LEGEND = 12


def check_plottable(path: Path) -> None:
    """Refuse a plot that cannot be drawn, before any battle is played."""
    if path.suffix.lower() not in FORMATS:
        raise MatineeError(f"A plot's name ends in {', '.join(FORMATS[:-1])} or {FORMATS[-1]}, and {path} does not.")
    if not find_spec("matplotlib"):
        raise MatineeError("A plot needs matplotlib. Install Matinee with the extra [plot].")
    check_writable(path)


def draw(path: Path, title: str, tallies: Sequence[Tally], side: str) -> None:
    """The first varied key runs along the bottom, and each choice of the others has a curve."""
    check_plottable(path)
    if path.exists() and not any(tally.battles for tally in tallies):
        raise MatineeError(f"Every battle failed, so there are no rates to draw, and {path} is left as it was.")
    from matplotlib import rc_context
    from matplotlib.figure import Figure  # pyplot is avoided because it would look for a screen.
    from matplotlib.ticker import PercentFormatter

    key, *others = tallies[0].settings or [""]
    places = _places([as_typed(tally.settings.get(key, "as it stands")) for tally in tallies])
    curves: dict[tuple[str, ...], list[tuple[float, Tally]]] = {}
    for tally in filter(lambda tally: tally.battles, tallies):
        point = places[as_typed(tally.settings.get(key, "as it stands"))], tally
        curves.setdefault(tuple(as_typed(tally.settings[other]) for other in others), []).append(point)

    # A name with a dollar sign must not be read as a formula.
    with rc_context({"text.parse_math": False, "text.usetex": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(7.2, 4.2), dpi=110, layout="constrained")
        axes = figure.subplots()
        axes.axhline(0.5, color="0.6", linestyle="--", linewidth=1)
        for values, points in curves.items():
            points.sort(key=lambda point: point[0])
            xs, rates = [x for x, _ in points], [tally.win_rate(side) for _, tally in points]
            lows, highs = zip(*(tally.interval(side) for _, tally in points), strict=True)
            (line,) = axes.plot(xs, rates, marker="o", label=", ".join(map(label, values)))
            axes.vlines(xs, lows, highs, color=line.get_color())
            axes.fill_between(xs, lows, highs, color=line.get_color(), alpha=0.12, linewidth=0)
        axes.set_xticks(list(places.values()), list(map(label, places)))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.set(title=label(title), xlabel=label(key), ylabel=f"{side} win rate, with 95% interval")
        axes.set_ylim(-0.02, 1.02)
        axes.spines[["top", "right"]].set_visible(False)
        if others and 0 < len(curves) <= MOST_IN_A_LEGEND:
            figure.legend(title=", ".join(map(label, others)), loc="outside right upper", frameon=False)
        with replacing(path) as draft:
            figure.savefig(draft, format=path.suffix.lower().removeprefix("."))


def _places(values: list[str]) -> dict[str, float]:
    """Place numbers at their values along the axis, and anything else at equal steps."""
    try:
        if all(math.isfinite(float(value)) for value in values):
            return {value: float(value) for value in values}
    except ValueError:
        pass
    return {value: place for place, value in enumerate(dict.fromkeys(values))}
