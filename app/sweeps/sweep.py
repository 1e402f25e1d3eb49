"""Planning a sweep, playing it, and what comes of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from numbers import Integral
from pathlib import Path
from typing import Any

from ...ecs.errors import MatineeError
from ...ecs.house_rules import with_house_rules
from ...scenarios.loading import Draft, scenario_name
from ..line_up import BotChoice, LineUp
from ..own_code import RuleChoice, house_rules
from ..proofreading import known
from ..replay import Source
from ..stepping import checked_seed, unplayed
from . import ctrl_c
from .settings import grid
from .table import table
from .tally import Outcome, Tally

BATTLES, MOST_BATTLES, MOST_JOBS = 200, 10_000_000, 1024
IN_A_BATCH = 5  # battles: enough to hide the cost of sending them, and few enough to keep every core busy to the end
FAILURES_KEPT = 5


class Sweep:
    """What came of a sweep. Print it for a table."""

    def __init__(self, title: str, sides: Sequence[str], seeds: range, points: Iterable[dict[str, Any]]) -> None:
        self._title, self.sides, self.seeds = title, tuple(sides), seeds
        self.tallies = [Tally(settings, sides) for settings in points]  # the last varied key changes fastest
        self.failures: list[str] = []  # why the first few battles that failed did so

    def plot(self, path: Source) -> None:
        """Draw the first side's win rate as a .png, .svg or .pdf. It needs matplotlib."""
        from .plot import draw

        draw(Path(path), self._title, self.tallies, self.sides[0])

    def __str__(self) -> str:
        return table(self.tallies, self.sides)

    def _count(self, point: int, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self.tallies[point]._count(outcome)
            if outcome.error and len(self.failures) < FAILURES_KEPT:
                self.failures.append(outcome.error)


class Plan:
    """Everything is checked here, before a battle is played or a file touched."""

    def __init__(
        self,
        source: Source,
        vary: Mapping[str, Iterable[Any]],
        battles: int,
        seed: int | None,
        settings: Mapping[str, Any],
        bots: Mapping[str, BotChoice],
        rules: Iterable[RuleChoice],
    ) -> None:
        from .batches import packed_bots, packed_scenario

        source, first, points = unplayed(source), checked_seed(seed), grid(vary, settings)
        _check_count("battles", battles, MOST_BATTLES)
        choices = rules if isinstance(rules, str | type) else list(rules)
        given, self._scenarios = house_rules(choices), []
        self.warnings: list[str] = []
        for point in points:
            report = Draft(source, {**settings, **point}).checked(check_model=known)
            scenario = report.playable()
            self.warnings += report.warnings
            self._scenarios.append(packed_scenario(scenario, scenario_name(source), list(choices)))
        with_house_rules(scenario.schedule, given)
        names = LineUp(scenario, first, bots).names
        self._bots = packed_bots(bots)
        self._columns = {**settings, **{f"{side}_bot": name for side, name in names.items()}}
        self.sweep = Sweep(scenario.title, scenario.sides, range(first, first + battles), points)

    def play(
        self, jobs: int | None, scheduler: str | None, csv: Source | None, progress: Callable[[int, int], None] | None
    ) -> None:
        """If it is interrupted, `sweep` and the CSV file hold the battles so far."""
        from .batches import Batch
        from .sheet import Sheet
        from .workers import on_cluster, on_cores

        if jobs is not None:
            _check_count("jobs", jobs, MOST_JOBS)
        if jobs is not None and scheduler is not None:
            raise MatineeError("A cluster has workers of its own, so give jobs or a scheduler, and not both.")
        sweep = self.sweep
        sheet = None if csv is None else Sheet(Path(csv), sweep.sides)
        starts, done, due = sweep.seeds[::IN_A_BATCH], 0, len(sweep.seeds) * len(sweep.tallies)

        def batches() -> Iterator[Batch]:
            for start in starts:  # every point keeps pace, so that a sweep cut short still compares like with like
                for point, scenario in enumerate(self._scenarios):
                    yield Batch(point, scenario, self._bots, range(start, min(start + IN_A_BATCH, sweep.seeds.stop)))

        if progress:
            progress(done, due)
        most = len(starts) * len(sweep.tallies)
        with closing(
            on_cores(batches(), jobs, most) if scheduler is None else on_cluster(batches(), scheduler)
        ) as played:
            for point, outcomes in played:
                with ctrl_c.held_back():  # so that the table and the file agree
                    if sheet:
                        sheet.write(sweep.tallies[point].settings | self._columns, outcomes)
                    sweep._count(point, outcomes)
                done += len(outcomes)
                if progress:
                    progress(done, due)


def sweep(
    source: Source,
    *,
    vary: Mapping[str, Iterable[Any]] | None = None,
    battles: int = BATTLES,
    seed: int | None = None,
    settings: Mapping[str, Any] | None = None,
    bots: Mapping[str, BotChoice] | None = None,
    rules: Iterable[RuleChoice] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    csv: Source | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Sweep:
    """Play so many battles for each choice of the varied settings, always on the same seeds, from `seed` up."""
    plan = Plan(source, vary or {}, battles, seed, settings or {}, bots or {}, rules)
    plan.play(jobs, scheduler, csv, progress)
    return plan.sweep


def _check_count(what: str, count: int, most: int) -> None:
    if not (isinstance(count, Integral) and 1 <= count <= most):
        raise MatineeError(f"The number of {what} is a whole number from 1 to {most:,}, not {count!r}.")
