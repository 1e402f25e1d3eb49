"""waits.py runs `matinee watch` through this, to time its frames: BEGAN SECONDS COMMAND [CUT SHOT]

It knows nothing of the commit but that the viewer's `frame` ends with a sleep. Given a cut and a shot, it goes to that
shot after the seconds, changes the shot's camera in the file, and times the first frame that shows the change.
"""

import json
import os
import runpy
import sys
import threading
import time
from pathlib import Path

began, seconds, line, *edited = sys.argv[1:]
result, sleep = {"frames": []}, time.sleep


def now():
    return time.time() - float(began)


def wait_for_a_window():
    """Panda3D's clock counts the frames that it has drawn."""
    while not hasattr(core := sys.modules.get("panda3d.core"), "ClockObject"):
        sleep(0.02)
    while not core.ClockObject.get_global_clock().get_frame_count():
        sleep(0.02)
    result["window"] = now()


def edit_a_shot(viewer):
    import tomlkit  # Importing it at the top would count against the start.

    path, index = Path(edited[0]), int(edited[1]) - 1
    viewer.playhead.paused = True
    viewer.playhead.seek(viewer.film.starts[index] + 0.5)
    yield
    cut = tomlkit.parse(path.read_text("utf-8"))
    shot = cut["shots"][index]
    shot["camera"], shot["angle"] = "establishing" if shot["camera"] != "establishing" else "wide", 1
    shot["seconds"] += 0.5
    path.write_text(tomlkit.dumps(cut), "utf-8")
    saved = now()
    while viewer.film.takes[index].shot.camera != shot["camera"] or not viewer.viewpoint.ready:
        if viewer.file.mistake:
            raise SystemExit(viewer.file.mistake)
        yield
    result["edit"] = now() - saved


def note_a_frame(length):
    global editing
    caller, frames = sys._getframe(1), result["frames"]
    if caller.f_code.co_name == "frame":
        frames.append(now())
        if frames[-1] - frames[0] >= float(seconds) and "window" in result:
            editing = editing or (edit_a_shot(caller.f_locals["self"]) if edited else iter(()))
            if next(editing, True):
                finish()
    sleep(length)


def finish():
    import psutil

    print(json.dumps(result), flush=True)
    for worker in psutil.Process().children():
        worker.terminate()
    os._exit(0)


editing, time.sleep = None, note_a_frame
threading.Thread(target=wait_for_a_window, daemon=True).start()
sys.argv = ["matinee", *line.split()]
runpy.run_module("matinee", run_name="__main__")
