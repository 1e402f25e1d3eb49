"""How long people wait, beside the first release in the same run: python benchmarks/waits.py [PART...]

The parts are start, window, recording and edit. Both commits are copied to a scratch folder and take turns. It takes
about 20 minutes, and needs Linux, git, Xvfb and a machine with nothing else to do.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from against_commit import ROOT, checked_out

sys.path.insert(0, str(ROOT / "tests"))

from support.virtual_screen import virtual_screen

RELEASE = "d4de3276f7e55a634274b3851a8f0685b138e217"
SCENARIOS = ("dracolich", "manhattan", "manhattan-rampage")
ROUNDS = 3
WATCHED_SECONDS = 60
HIGHLIGHTS = 20
EDITED_SHOT = 12
WINDOW_PROBE = Path(__file__).with_name("window_probe.py")


class Commit:
    def __init__(self, commit, folder):
        self.folder = checked_out(commit, folder)
        self.cache = folder / "cache"

    def python(self, *arguments, **settings):
        """Give the seconds that it takes, and what it prints."""
        environment = os.environ | {"PYTHONPATH": str(self.folder), "XDG_CACHE_HOME": str(self.cache)} | settings
        began = time.perf_counter()
        command = [sys.executable, "-P", *map(str, arguments)]
        ended = subprocess.run(command, env=environment, cwd=self.folder, capture_output=True, text=True)
        if ended.returncode:
            raise SystemExit(ended.stderr)
        return time.perf_counter() - began, ended.stdout

    def matinee(self, line):
        return self.python("-m", "matinee", *line.split())[0]

    def watch(self, source, seconds, screen, *edit):
        """Give the seconds from the start of the process to the window's first drawing, and to each frame."""
        line = f"watch {source} --size 960x540 --mute"
        printed = self.python(WINDOW_PROBE, time.time(), seconds, line, *edit, DISPLAY=screen)[1]
        return json.loads(printed.splitlines()[-1])

    def empty_the_caches(self):
        self.cache = Path(tempfile.mkdtemp(dir=self.folder))


def compare(what, pairs):
    then, now = map(median, zip(*pairs, strict=True))
    print(f"{what}: {then:.2f} s then, {now:.2f} s now, {now / then:.2f} of the time", flush=True)


def start(commits, screen):
    for scenario in SCENARIOS:
        cold, warm = [], []
        for _ in range(ROUNDS):
            for commit in commits:
                commit.empty_the_caches()
            for runs in (cold, warm):
                runs.append([commit.watch(f"{scenario} --seed 1", 0, screen) for commit in commits])
        for name, runs in (("empty caches", cold), ("cached", warm)):
            compare(f"{scenario}, {name}, a window", [[run["window"] for run in pair] for pair in runs])
            compare(f"{scenario}, {name}, first picture", [[run["frames"][0] for run in pair] for pair in runs])


def window(commits, screen):
    for scenario in SCENARIOS[::2]:
        for commit in commits:  # This fills the caches.
            commit.watch(f"{scenario} --seed 1", WATCHED_SECONDS / 2, screen)
        runs = [np.diff(commit.watch(f"{scenario} --seed 1", WATCHED_SECONDS, screen)["frames"]) for commit in commits]
        for name, frames in zip(("then", "now"), runs, strict=True):
            stalls = frames[frames > 3 * np.median(frames)]
            print(f"{scenario}, {name}: {1 / frames.mean():.1f} frames a second at 540p, ", end="")
            print(f"{len(stalls)} stalls of over three frames, the slowest frame {1000 * frames.max():.0f} ms")
        print(f"  {runs[0].mean() / runs[1].mean():.2f} times the frame rate", flush=True)


def recording(commits, screen):
    for scenario in SCENARIOS[::2]:
        line = f"record {scenario} --seed 1 --quality medium --highlights {HIGHLIGHTS} -o film.mp4"
        for commit in commits:  # This fills the caches.
            commit.matinee(f"{line} --fps 2")
        seconds = [commit.matinee(line) / HIGHLIGHTS for commit in commits]
        compare(f"{scenario}, each second of medium 720p30", [seconds])


def edit(commits, screen):
    """The first release has no cuts."""
    commit = commits[-1]
    for scenario in SCENARIOS:
        commit.matinee(f"cut {scenario} --seed 1 --size 960x540 -o mine.cut.toml --force")
        runs = [commit.watch("mine.cut.toml", 3, screen, "mine.cut.toml", EDITED_SHOT + n) for n in range(ROUNDS)]
        slowest = max(run["edit"] for run in runs)
        print(f"{scenario}, from saving a cut to seeing the shot in `watch`: {slowest:.2f} s at most", flush=True)


def main(*wanted):
    parts = {part.__name__: part for part in (start, window, recording, edit)}
    if not set(wanted) <= parts.keys():
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as scratch, virtual_screen((1280, 720)) as screen:
        commits = [Commit(RELEASE, Path(scratch, "then")), Commit("HEAD", Path(scratch, "now"))]
        for name in wanted or parts:
            parts[name](commits, screen)


if __name__ == "__main__":
    main(*sys.argv[1:])
