"""What the picture costs. These are parts of speed.py."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

import numpy as np

import matinee
from matinee.scenes.director.film import Film
from matinee.scenes.picture import Picture
from matinee.scenes.presentations import timeline_of
from matinee.scenes.render.display import sweep_up
from matinee.scenes.render.stage import Stage

SCENARIOS = ("manhattan-rampage", "dracolich")
SEED = 1
LEVELS = (("medium", (1280, 720)), ("low", (960, 540)), ("high", (1920, 1080)))
SAMPLES = 40
FRAME = 1 / 30
SHORT = 8  # The memory of recordings of these lengths, in seconds, is compared.
LONG = 80


class Run(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def frames(folder):
    for scenario in SCENARIOS:
        film = Film(timeline_of(matinee.simulate(scenario, seed=SEED).to_dicts()), 16 / 9)
        for quality, size in LEVELS:
            with Stage(size, quality) as stage:
                if quality == "high" and stage.software:
                    print(f"{scenario}, high at 1920x1080 (target: 120 a second): unmeasured, for want of a GPU")
                    continue
                sought, played, python = frame_times(film, Picture(stage, film.timeline))
                renderer = stage.base.win.get_gsg().get_driver_renderer()
            print(f"{scenario}, {quality} at {size[0]}x{size[1]}, on {renderer}")
            print(f"  frame: mean {played.mean():.0f} ms ({1000 / played.mean():.1f} a second)", end="")
            print(f", 9 in 10 within {np.percentile(played, 90):.0f} ms, slowest {played.max():.0f} ms")
            print(f"  Python: mean {python.mean():.1f} ms of a frame (target: 4 or less)")
            print(f"  a seek: mean {sought.mean() / played.mean():.2f} frames", end="")
            print(f", worst {(sought / played).max():.2f} (target: 2 or less)")


def frame_times(film, picture):
    """Milliseconds at times all through a film: for a jump there, for the next frame, and for its Python alone."""

    def frame(t):
        start = time.perf_counter()
        picture.show(*film.frame(t))
        posed = time.perf_counter()
        sweep_up()
        picture.stage.photograph()
        return time.perf_counter() - start, posed - start

    times = np.linspace(1, film.duration - 1, 2 * SAMPLES)
    for t in times[::2]:  # Shaders are compiled and shots planned at other times than those measured.
        frame(t)
    rows = [(frame(t)[0], *frame(t + FRAME)) for t in np.random.default_rng(0).permutation(times[1::2])]
    return 1000 * np.transpose(rows)


def memory(folder):
    small = f"-o {folder}/film.mp4 --quality low --size 320x180"
    for scenario in SCENARIOS:
        short, long = (record(scenario, f"{small} --duration {seconds}", folder) for seconds in (SHORT, LONG))
        print(f"{scenario}, at 320x180: {short.megabytes:.0f} MB for {SHORT} s, {long.megabytes:.0f} MB for {LONG} s")
        print(f"  {long.megabytes / short.megabytes:.2f} times (target: 1.2 or less)")


def record(scenario, options, folder, **settings):
    return run(["record", scenario, "--seed", str(SEED), *options.split()], folder, **settings)


def run(arguments, folder, **settings):
    """One whole run of the command."""
    command = [sys.executable, "-m", "matinee", *arguments]
    began = time.perf_counter()
    process = subprocess.Popen(command, env=environment(folder) | settings, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    return Run(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def environment(folder):
    """Python keeps its bytecode, as it does for an installed package."""
    return os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
