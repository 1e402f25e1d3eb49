"""A battle of the soak is directed into a cut, which is written, read back and planned with no OpenGL."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from matinee import Cut
from matinee.scenes.director.film import Film

SIZES = ((1280, 720), (720, 1280), (800, 800))
SAME_LENGTH = 0.05  # A file rounds each shot's seconds.


def try_cut(replay, rng):
    size, camera = rng.choice(SIZES), rng.choice(("director", "director", "director", "overhead", "orbit"))
    cut = replay.cut(size=size, camera=camera, highlights=rng.choice((None, 15, 30)))
    with TemporaryDirectory() as folder:
        loaded = Cut.load(cut.save(Path(folder, "soak.cut.toml")))  # This checks it, as `matinee check` does.
    assert _outline(loaded) == _outline(cut) and abs(loaded.duration - cut.duration) < SAME_LENGTH, (
        "the cut came back changed"
    )
    film = Film(loaded._timeline, size[0] / size[1], loaded.shots)
    for start, take in zip(film.starts, film.takes, strict=True):
        view = film.frame(start + take.seconds / 2).view
        assert np.isfinite([*view.eye, *view.target]).all() and 0 < view.fov < 180, f"{take.shot} has no view"
    assert not loaded.warnings, f"the director's own cut is odd: {loaded.warnings}"


def _outline(cut):
    return [(shot.event, shot.camera, shot.angle, shot.subjects, shot.caption, shot.title) for shot in cut.shots]
