"""How a sweep gains from a second worker, and whether its memory grows. This is a part of speed.py.

Each figure is for the whole command, workers and CSV file included.
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

MB = 2**20
SCENARIO = "dracolich"
FEW = 2_000
MANY = 20_000


class Run(NamedTuple):
    seconds: float
    peak: int  # This many bytes were resident, in all its processes together.
    rows: bytes


def run(battles: int, jobs: int, csv: Path) -> Run:
    flags = ["--seed", "0", "--battles", str(battles), "--jobs", str(jobs), "--csv", str(csv)]
    began, peak = time.perf_counter(), 0
    process = subprocess.Popen([sys.executable, "-m", "matinee", "sweep", SCENARIO, *flags], stdout=subprocess.PIPE)
    while process.returncode is None:
        with suppress(psutil.Error):
            family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.5)
    if process.returncode:
        sys.exit(process.returncode)
    return Run(time.perf_counter() - began, peak, csv.read_bytes())


def sweeps(folder: str) -> None:
    runs = []
    for battles, jobs in ((FEW, 1), (FEW, 2), (MANY, 2)):
        runs.append(each := run(battles, jobs, Path(folder, "battles.csv")))
        print(f"a sweep of {battles} battles, --jobs {jobs}: {each.seconds:.1f} s, {each.peak / MB:.0f} MB at most")
    one, two, large = runs
    print(f"  two workers against one: {one.seconds / two.seconds:.2f} times as fast (target: 1.7 or more)")
    print(f"  ten times the battles: {large.peak / two.peak:.2f} times the memory (target: 1.2 or less)")
    print(f"  the same rows with one worker and two: {'yes' if one.rows == two.rows else 'NO'}")
