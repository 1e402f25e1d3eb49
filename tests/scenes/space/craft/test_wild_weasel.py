"""A wild weasel draws seekers to itself on screen."""

import numpy as np
from support.set_piece_films import first, shown


def test_a_decoyed_torpedo_ends_at_the_weasel():
    timeline, (t, event) = shown("weasel"), first("weasel", "attack", weapon="plasma-g")
    weasel = timeline.actors[event["target"]]
    assert weasel.role == "weasel"
    assert np.linalg.norm(timeline.actors[event["unit"]].place(t) - weasel.place(t)) < weasel.radius
