"""Ships that share a hex keep clear of each other."""

from itertools import combinations

import numpy as np
from support.set_piece_films import shown

from matinee.scenes.timeline.obstacles import upright


def test_a_squadron_in_one_hex_does_not_overlap():
    timeline = shown("squadron")
    ships = [actor for actor in timeline.units() if actor.role == "ship"]
    assert len(ships) >= 12
    assert len({tuple(ship.spawn["at"]) for ship in ships}) == 1
    times, grid = np.arange(0, timeline.ending, 0.5), np.mgrid[-1:1:5j, -1:1:5j, -1:1:3j].reshape(3, -1).T
    for one, other in combinations(ships, 2):
        box = upright(*other.boxes(times), np.tile(other.half, (len(times), 1)))
        own = upright(*one.boxes(times), np.tile(one.half, (len(times), 1)))
        points = own.middles[:, None] + (grid * one.half) @ own.axes.mT
        inside = abs((points - box.middles[:, None]) @ box.axes) < other.half
        assert not inside.all(axis=-1).any(), (one.name, other.name)
