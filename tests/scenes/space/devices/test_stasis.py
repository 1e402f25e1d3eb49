"""A stasis field freezes its captive on screen."""

import numpy as np
from support.set_piece_films import DRAGON, first, shown
from support.set_pieces import set_piece

from matinee.scenes.live import live_timeline


def test_the_dragon_is_frozen_for_as_long_as_the_field_holds():
    (start, _), (end, _) = first("stasis", "stasis"), first("stasis", "stasis_off")
    dragon = shown("stasis").actors[DRAGON]
    assert np.allclose(dragon.bones(start), dragon.bones(end))
    assert dragon.status((start + end) / 2) == "in stasis"
    for t in (start, end):
        assert np.allclose(dragon.bones(t - 1e-4), dragon.bones(t + 1e-4), atol=0.1)
    assert not np.allclose(dragon.bones(end), dragon.bones(end + 1), atol=1)


def test_in_play_it_stays_frozen_for_as_long_as_the_player_waits():
    events = set_piece("stasis")
    live = live_timeline(events[: events.index(first("stasis", "stasis")[1]) + 1])
    frozen = live.timeline.actors[DRAGON].bones(live.now)
    for _ in range(10):
        live.advance(3)
    live.grow(events[: events.index(first("stasis", "stasis_off")[1]) + 1])
    assert np.allclose(live.timeline.actors[DRAGON].bones(live.now), frozen)
