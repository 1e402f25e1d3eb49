"""The `matinee` command, with a viewer that writes its state to state.json after every frame."""

import json
from itertools import count
from pathlib import Path

from matinee.app.cli import main
from matinee.app.viewer.window import Viewer

frames, draw_frame = count(), Viewer.frame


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
        "sound_device": viewer.speaker.manager.is_valid(),
    }
    Path("state.new").write_text(json.dumps(state | viewer.shown))
    Path("state.new").replace("state.json")


Viewer.frame = frame
main()
