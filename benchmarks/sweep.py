"""How a sweep gains from a second worker, and whether its memory grows: python benchmarks/sweep.py [--battles N]

Each figure is for the whole command, workers and CSV file included. Run it on a quiet machine with two cores or more.
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

MB = 2**20


class Run(NamedTuple):
    seconds: float
    peak: int  # bytes resident, in all its processes together
    rows: bytes


def run(scenario: str, battles: int, jobs: int) -> Run:
    with TemporaryDirectory() as folder:
        csv = Path(folder, "battles.csv")
        flags = ["--seed", "0", "--battles", str(battles), "--jobs", str(jobs), "--csv", str(csv)]
        began, peak = time.perf_counter(), 0
        process = subprocess.Popen([sys.executable, "-m", "matinee", "sweep", scenario, *flags], stdout=subprocess.PIPE)
        while process.returncode is None:
            with suppress(psutil.Error):
                family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
        if process.returncode:
            sys.exit(process.returncode)
        return Run(time.perf_counter() - began, peak, csv.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=20_000, help="in the large sweep; the others have a tenth")
    parser.add_argument("--scenario", default="dracolich")
    wanted = parser.parse_args()
    print("| Battles | Workers | Seconds | Battles/s | Peak memory |\n|---|---|---|---|---|")
    runs = []
    for battles, jobs in ((wanted.battles // 10, 1), (wanted.battles // 10, 2), (wanted.battles, 2)):
        runs.append(each := run(wanted.scenario, battles, jobs))
        pace = battles / each.seconds
        print(f"| {battles} | {jobs} | {each.seconds:.1f} | {pace:.1f} | {each.peak / MB:.0f} MB |", flush=True)
    one, two, large = runs
    print(f"\nTwo workers against one: {one.seconds / two.seconds:.2f} times as fast (target: 1.7 or more)")
    print(f"Ten times the battles: {large.peak / two.peak:.2f} times the memory (target: 1.2 or less)")
    print(f"The same rows with one worker and two: {'yes' if one.rows == two.rows else 'NO'}")


if __name__ == "__main__":
    main()
