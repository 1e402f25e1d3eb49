"""Makes the manual's pictures from real battles: python docs/pictures/make.py [NAME...]"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageGrab

HERE = Path(__file__).parent
SIZE, SHOWN = "1280x720", (960, 540)
OPENING = 9  # seconds that a window is given to come up
GIF = "dracolich --seed 1 --highlights 15 --start 2.9 --duration 4.5 --size 480x270 --fps 10"  # as in the README
SWEEP = "dracolich --vary ship.labs=2,4,8 --vary dracolich.hit_points=150,200 --battles 500 --seed 0"


def matinee(arguments, *more):
    subprocess.run([sys.executable, "-m", "matinee", *arguments.split(), *map(str, more)], check=True)


def keep(picture, name):
    Image.open(picture).convert("RGB").resize(SHOWN, Image.Resampling.LANCZOS).save(HERE / f"{name}.jpg", quality=86)


def still(name, battle, moment, number, late):
    """So many seconds after one of the director's moments."""
    with TemporaryDirectory() as folder:
        report, picture = Path(folder, "report.json"), Path(folder, "still.png")
        matinee(f"record {battle} --size {SIZE} --report", report)
        times = [each["time"] for each in json.loads(report.read_text())["moments"] if each["type"] == moment]
        matinee(f"record {battle} --size {SIZE} --quality high --start {times[number] + late} -o", picture)
        keep(picture, name)


def screenshot(name, arguments, *keys):
    """A real window on a virtual screen, after some keys, with a pause for each. It needs xvfb and xdotool."""
    with TemporaryDirectory() as folder:
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", f"{SIZE}x24"], stdout=subprocess.PIPE)
        display = f":{int(server.stdout.readline())}"
        homes = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder}
        game = subprocess.Popen([sys.executable, "-m", "matinee", *arguments.split()], env=homes, cwd=folder)
        try:
            time.sleep(OPENING)
            for key, seconds in keys:
                subprocess.run(["xdotool", "mousemove", "20", "700", "key", key], env=homes, check=True)
                time.sleep(seconds)
            ImageGrab.grab(xdisplay=display).save(Path(folder, "screen.png"))
            keep(Path(folder, "screen.png"), name)
        finally:
            for process in (game, server):
                process.terminate()
                process.wait()


ENTER, PLAY = ("Return", 5), "--quality medium --mute"
PICTURES = {
    "title": lambda: screenshot("title", ""),
    "bridge": lambda: screenshot("bridge", f"play dracolich --seed 5 {PLAY}", ENTER, ENTER, ("Return", 8)),
    "command": lambda: screenshot("command", f"play manhattan --seed 2 {PLAY}", *[ENTER] * 3, ("F2", 22), ("F2", 8)),
    "dracolich": lambda: still("dracolich", "dracolich --seed 1", "breath", 1, 0.1),
    "manhattan": lambda: still("manhattan", "manhattan-rampage --seed 4", "destroyed", -1, -0.25),
    "comeback": lambda: matinee(f"record {GIF} -o", HERE / "comeback.gif"),
    "sweep": lambda: matinee(f"sweep {SWEEP} --plot", HERE / "sweep.png"),
}

if __name__ == "__main__":
    for wanted in sys.argv[1:] or PICTURES:
        PICTURES[wanted]()
