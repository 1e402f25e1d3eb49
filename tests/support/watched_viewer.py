"""This runs the `matinee` command with a viewer that writes its state to state.json after every frame."""

import json
from itertools import count
from pathlib import Path

from matinee.commands.cli import main
from matinee.viewer.speaker import Speaker
from matinee.viewer.window import Viewer

frames = count()
draw_frame = Viewer.frame
keep_up = Speaker.keep_up
HEARD = Path("heard.wav")
sound = {}


def keep_up_and_note(speaker, time, rate):
    """Sound plays on while a frame is drawn, so its length is noted at the moment when the playhead moves."""
    sound["heard"] = HEARD.stat().st_size if HEARD.exists() else 0
    keep_up(speaker, time, rate)


def frame(viewer):
    draw_frame(viewer)
    stage, playhead, viewpoint, t = viewer.stage, viewer.playhead, viewer.viewpoint, viewer.t
    (width, height), pointed_at = stage.size, viewer.mouse.pointed_at(t)
    places = {unit.name: stage.view.project(unit.place(t), stage.aspect) for unit in viewer.film.timeline.units()}
    state = {
        "id": viewer.window.get_window_handle().get_int_handle(),
        "frame": next(frames),
        "time": playhead.time,
        "rate": playhead.rate,
        "duration": viewer.film.duration,
        "camera": viewpoint.mode if viewpoint.ready else None,
        "followed": viewpoint.followed.name,
        "eye": stage.view.eye.tolist(),
        "target": stage.view.target.tolist(),
        "size": [width, height],
        "buffers": [[each.get_x_size(), each.get_y_size()] for each in stage.base.graphicsEngine.windows],
        "pixels": {
            name: [round((1 + x) / 2 * width), round((1 - y) / 2 * height)] for name, (x, y, _) in places.items()
        },
        "pointed_at": pointed_at and pointed_at.name,
        "shots": len(viewer.editor.shots),
        "shot": viewer.film.locate(playhead.time)[0] + 1,
        "unsaved": bool(viewer.file.unsaved),
        "notice": viewer.notice,
        "mistake": viewer.file.mistake,
        "sound_device": viewer.speaker.manager.is_valid(),
    }
    Path("state.new").write_text(json.dumps(state | sound | viewer.shown))
    Path("state.new").replace("state.json")


Viewer.frame = frame
Speaker.keep_up = keep_up_and_note
main()
