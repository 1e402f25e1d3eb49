"""A `Plan` checks and plays a sweep, and a `Sweep` holds the results."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import Any

from matinee.app.battle import ScenarioSource, checked_seed, unplayed
from matinee.app.load_scenario import check_model_name, warn_a_program
from matinee.app.players import BotChoice, Players
from matinee.app.replay import Source
from matinee.app.summaries import html_summary
from matinee.app.user_code import RuleChoice, house_rules
from matinee.ecs.errors import MatineeError
from matinee.ecs.progress import report
from matinee.ecs.schedule import schedule_of
from matinee.scenarios.idle import Idle
from matinee.scenarios.loading import Draft, scenario_name
from matinee.scenarios.reading.report import Report

from . import ctrl_c
from .keys import idle_throughout, in_force, refuse_idle, refuse_repeated_keys, why_idle
from .settings import grid
from .table import cells, table
from .tally import Outcome, Tally

BATTLES = 200
MOST_BATTLES = 10_000_000
MOST_JOBS = 1024
IN_A_BATCH = 5  # This many battles hide the cost of sending them, and still keep every core busy to the end.
FAILURES_KEPT = 5


class Sweep:
    """A sweep holds a tally for each choice of settings. Print it for a table."""

    def __init__(self, title: str, sides: Sequence[str], seeds: range, points: Iterable[dict[str, Any]]) -> None:
        self._title, self.sides, self.seeds = title, tuple(sides), seeds
        self.tallies = [Tally(settings, sides) for settings in points]  # The last varied key changes fastest.
        self.failures: list[str] = []  # These say why the first few battles that failed did so.

    def plot(self, path: Source) -> None:
        """Draw the first side's win rate as a .png, .svg or .pdf. It needs matplotlib."""
        from .plot import draw

        draw(Path(path), self._title, self.tallies, self.sides[0])

    def __str__(self) -> str:
        return table(self.tallies, self.sides)

    def __repr__(self) -> str:
        return f"<Sweep {self._title!r}: {self._extent()}>\n{self}"

    def _repr_html_(self) -> str:
        rows = cells(self.tallies, self.sides)
        headings = [heading for heading, _ in rows[0]]
        return html_summary(self._title, f"{self._extent()}.", headings, ([text for _, text in row] for row in rows))

    def _extent(self) -> str:
        played = sum(tally.battles + tally.failed for tally in self.tallies)
        return f"{played:,} battle{'s' * (played != 1)}, on seeds {self.seeds[0]} to {self.seeds[-1]}"

    def _count(self, point: int, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self.tallies[point]._count(outcome)
            if outcome.error and len(self.failures) < FAILURES_KEPT:
                self.failures.append(outcome.error)


class Plan:
    """Everything is checked here, before a battle is played or a file touched."""

    def __init__(
        self,
        source: ScenarioSource,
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
        varied, reports = [key.strip() for key in vary], list[Report]()
        idle: dict[str, list[Idle | None]] = {key: [] for key in vary}
        for point in points:
            draft = Draft(source, {**settings, **point})
            refuse_repeated_keys(draft.given, varied)
            report = draft.checked(check_model=check_model_name)
            scenario = report.playable()
            reports.append(replace(report, scenario=None))  # A thousand scenarios would fill the memory.
            for key in vary:
                idle[key].append(why_idle(draft.given[key.strip()], report.idle))
            self._scenarios.append(packed_scenario(scenario, scenario_name(source), list(choices)))
        for key in () if given else vary:  # A house rule may read any key, or bring any card into play.
            refuse_idle(key, idle[key], any(point[key] != points[0][key] for point in points))
        self.idle_warnings = idle_throughout(reports)
        odd = (text for report in reports for text in report.warnings if text not in report.idle_warnings)
        self.warnings = [*odd, *self.idle_warnings]
        schedule_of(scenario.sequence, *given)
        names = Players(scenario, first, bots).names
        self._bots = packed_bots(bots)
        self._columns = {**in_force(settings, draft.given), **{f"{side}_bot": name for side, name in names.items()}}
        self.wrote_csv = False
        self.sweep = Sweep(scenario.title, scenario.sides, range(first, first + battles), points)

    def play(
        self, jobs: int | None, scheduler: str | None, csv: Source | None, progress: Callable[[int, int], None] | None
    ) -> None:
        """If it is interrupted, `sweep` and the CSV file hold the battles so far."""
        from .batches import Batch
        from .csv_file import CsvFile
        from .workers import on_cluster, on_cores

        if jobs is not None:
            _check_count("jobs", jobs, MOST_JOBS)
        if jobs is not None and scheduler is not None:
            raise MatineeError("A cluster has workers of its own, so give jobs or a scheduler, and not both.")
        sweep = self.sweep
        csv_file = None if csv is None else CsvFile(Path(csv), sweep.sides)
        starts, done, due = sweep.seeds[::IN_A_BATCH], 0, len(sweep.seeds) * len(sweep.tallies)

        def batches() -> Iterator[Batch]:
            for start in starts:  # Every point keeps pace, so that a sweep cut short still compares like with like.
                for point, scenario in enumerate(self._scenarios):
                    yield Batch(point, scenario, self._bots, range(start, min(start + IN_A_BATCH, sweep.seeds.stop)))

        _tell(progress, done, due)
        most = len(starts) * len(sweep.tallies)
        played = on_cores(batches(), jobs, most) if scheduler is None else on_cluster(batches(), scheduler)
        with closing(csv_file) if csv_file else nullcontext(), closing(played):
            for point, outcomes in played:
                with ctrl_c.held_back():  # The table and the file must agree.
                    if csv_file:
                        csv_file.write(sweep.tallies[point].settings | self._columns, outcomes)
                        self.wrote_csv = csv_file.written
                    sweep._count(point, outcomes)
                done += len(outcomes)
                _tell(progress, done, due)


def _tell(progress: Callable[[int, int], None] | None, done: int, due: int) -> None:
    report("Playing", "battles", done, due)
    if progress:
        progress(done, due)


def sweep(
    source: ScenarioSource,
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
    warn_a_program(plan.idle_warnings)
    plan.play(jobs, scheduler, csv, progress)
    return plan.sweep


def _check_count(what: str, count: int, most: int) -> None:
    if not (isinstance(count, Integral) and 1 <= count <= most):
        raise MatineeError(f"The number of {what} is a whole number from 1 to {most:,}, not {count!r}.")
