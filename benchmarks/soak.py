"""Random battles, each read by the referees: python benchmarks/soak.py [--battles N] [--jobs N] [--seed FIRST]

Each failure is printed with the command that replays it. Played alone, it gives its traceback and its settings.
"""

import argparse
import sys
import textwrap
import time
import traceback
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from joblib import Parallel, delayed

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))  # The cases and the referees are there.

from support.soak_trial import Findings, replay_command, trial

NO_REAL_END = ("turn limit", "stalemate")
ENOUGH_TO_JUDGE = 200  # A shorter run may have too few real ends by chance.


class Outcome(NamedTuple):
    seed: int
    seconds: float
    findings: Findings | None
    fault: str


def outcome_of(seed: int, in_full: bool) -> Outcome:
    began, findings, fault = time.process_time(), None, ""
    try:
        findings = trial(seed)
    except Exception as error:
        place = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
        brief = f"{Path(place.filename).name}:{place.lineno}: {error!r:.300}\n    {replay_command(seed)}"
        fault = traceback.format_exc() if in_full else brief
    return Outcome(seed, time.process_time() - began, findings, fault)


def print_counts(heading: str, counts: Counter[str]) -> None:
    topics = defaultdict(list)
    for label, count in sorted(counts.items()):
        topic, what = label.split(": ")
        topics[topic].append(f"{what} {count}".replace(" ", "\N{NO-BREAK SPACE}"))
    print(heading)
    for topic, items in topics.items():
        lines = textwrap.fill(f"{topic}: {'; '.join(items)}", 120, subsequent_indent="    ", break_on_hyphens=False)
        print(lines.replace("\N{NO-BREAK SPACE}", " "))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=-1, help="processes; one for each core by default")
    parser.add_argument("--seed", type=int, default=0, help="the first")
    flags = parser.parse_args()
    if flags.battles < 1:
        parser.error("--battles must be 1 or more")
    seeds, alone = range(flags.seed, flags.seed + flags.battles), flags.battles == 1
    began, seconds, failures = time.perf_counter(), {}, 0
    covered, checks, endings = Counter[str](), Counter[str](), Counter[str]()
    workers = Parallel(1 if alone else flags.jobs, return_as="generator_unordered")
    for outcome in workers(delayed(outcome_of)(seed, alone) for seed in seeds):
        seconds[outcome.seed] = outcome.seconds
        if outcome.findings:
            covered.update(outcome.findings.covers)
            checks.update(outcome.findings.checks)
            endings[outcome.findings.ending] += 1
        else:
            failures += 1
            print(f"FAILED {outcome.fault}", flush=True)
        if len(seconds) % 1000 == 0:
            print(f"{len(seconds)} played, {failures} failed", flush=True)
    print_counts("Battles that passed, by what they had in them:", covered)
    print_counts("Checks, by the times that each was applied:", checks)
    real_share = sum(count for ending, count in endings.items() if ending not in NO_REAL_END) / len(seconds)
    listed = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
    print(f"Real ends: {real_share:.1%}, and half are needed. Ends: {listed}.")
    slowest = max(seconds, key=seconds.__getitem__)
    print(
        f"Seeds {seeds[0]} to {seeds[-1]}: {len(seconds)} battles, {failures} failed, in "
        f"{time.perf_counter() - began:.0f} s. Processor time: {sum(seconds.values()) / len(seconds):.3f} s a battle, "
        f"and {seconds[slowest]:.1f} s at most (seed {slowest})."
    )
    return int(failures > 0 or (real_share < 0.5 and len(seconds) >= ENOUGH_TO_JUDGE))


if __name__ == "__main__":
    sys.exit(main())
