"""A displaced unit leaps, and the camera cuts to meet it."""

import numpy as np
from support.set_piece_films import DRAGON, first, shown

from matinee.scenes.director.film import Film
from matinee.scenes.director.subjects import SIGHT_POINTS, Subject
from matinee.scenes.space.flight import HEX, hex_centre


def test_a_displaced_dragon_is_gone_as_it_leaps_and_the_camera_sees_both_ends():
    timeline, (t, event) = shown("displacement"), first("displacement", "displaced")
    dragon, film = timeline.actors[DRAGON], Film(timeline, 16 / 9)
    assert np.allclose(dragon.bones(t)[:, :3, :3], 0)
    assert np.linalg.norm((dragon.place(t + 0.1) - hex_centre(event["at"]))[:2]) < HEX
    for when in (t - 0.3, t + 0.4):
        middle = Subject.of(dragon, when, when).points(np.array([when]), SIGHT_POINTS[:1])[0]
        ((x, y, depth),) = film.view(film.film_times(when)[0]).project(middle, 16 / 9)
        assert max(abs(x), abs(y)) < 1 < depth
