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
SIZE = "1280x720"
SHOWN = (960, 540)
OPENING = 9  # A window gets this many seconds to come up.
GIF = "dracolich --seed 1 --start 40 --duration 8 --size 480x270 --fps 8 --no-hud"  # The README shows this.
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
                subprocess.run(["xdotool", "mousemove", "640", "715", "key", key], env=homes, check=True)
                time.sleep(seconds)
            ImageGrab.grab(xdisplay=display).save(Path(folder, "screen.png"))
            keep(Path(folder, "screen.png"), name)
        finally:
            for process in (game, server):
                process.terminate()
                process.wait()


def example_in(guide):
    return (HERE.parent / "guides" / f"{guide}.md").read_text("utf-8").split("```toml")[1].split("```")[0]


def toads():
    with TemporaryDirectory() as folder:
        (scenario := Path(folder, "toads.toml")).write_text(example_in("scenario"), "utf-8")
        matinee(f"record --seed 1 --camera overhead --start 16 --size {SIZE} -o", Path(folder, "still.png"), scenario)
        keep(Path(folder, "still.png"), "toads")


def storyboard():
    with TemporaryDirectory() as folder:
        cut, board = Path(folder, "mine.cut.toml"), Path(folder, "board.png")
        matinee("cut manhattan --seed 7 --size 720x1280 -o", cut)
        cut.write_text(cut.read_text("utf-8").partition("# Shot 1,")[0] + example_in("film"), "utf-8")
        matinee("cut --storyboard", board, cut)
        (picture := Image.open(board).convert("RGB")).thumbnail((1200, 1200))
        picture.save(HERE / "storyboard.jpg", quality=80)


ENTER = ("Return", 5)
TO_THE_ANTS = ("Return", 10), *[("BackSpace", 1)] * 3, ("n", 10), ("Return", 10), ("f", 4)
PLAY = "--quality medium --mute"
PICTURES = {
    "title": lambda: screenshot("title", "", ("m", 9)),
    "bridge": lambda: screenshot("bridge", f"play first-light --seed 5 {PLAY}", ENTER, ("Return", 2)),
    "command": lambda: screenshot("command", f"play picnic --seed 2 {PLAY}", ("F1", 6), *TO_THE_ANTS),
    "dracolich": lambda: still("dracolich", "dracolich --seed 1", "breath", 1, 0.1),
    "manhattan": lambda: still("manhattan", "manhattan-rampage --seed 4", "breath", 1, -5.4),
    "comeback": lambda: matinee(f"record {GIF} -o", HERE / "comeback.gif"),
    "toads": toads,
    "storyboard": storyboard,
    "sweep": lambda: matinee(f"sweep {SWEEP} --plot", HERE / "sweep.png"),
}

if __name__ == "__main__":
    for wanted in sys.argv[1:] or PICTURES:
        PICTURES[wanted]()
