"""Compares this checkout's speed with an older commit's, in one run: python benchmarks/against_commit.py COMMIT

Both are copied to a scratch folder and take turns, so that a change in the machine's pace touches both alike.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
ROUNDS = 15
BATTLES = """
import sys, time, matinee
matinee.sweep(sys.argv[1], battles=5, seed=1000, jobs=1)
began = time.process_time()
matinee.sweep(sys.argv[1], battles=40, seed=40 * int(sys.argv[2]), jobs=1)
print(time.process_time() - began)
"""


def checked_out(commit, folder):
    """Give a folder that has the commit's package in it, compiled as an installed one would be."""
    package = folder / "matinee"
    package.mkdir(parents=True)
    files = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=files, cwd=package, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", package], check=True)
    return folder


def python(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.check_output([sys.executable, "-P", *arguments], env=environment, text=True)


def battles(name):
    return lambda folder, number: float(python(folder, "-c", BATTLES, name, str(number)))


def command(name):
    def processor_seconds(folder, number):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        python(folder, "-m", "matinee", "run", name, "--seed", str(number))
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return processor_seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folders = [checked_out(sys.argv[1], Path(scratch, "old")), checked_out("HEAD", Path(scratch, "new"))]
        for what, timer in (("40 battles of", battles), ("matinee run", command)):
            for name in ("dracolich", "manhattan"):
                pairs = [[timer(name)(folder, number) for folder in folders] for number in range(ROUNDS)]
                old, new = map(median, zip(*pairs, strict=True))
                ratio = median(then / now for then, now in pairs)
                print(f"{what} {name}: {old:.3f} s then, {new:.3f} s now, {ratio:.2f} times as fast")
