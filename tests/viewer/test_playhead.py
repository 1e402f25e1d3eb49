"""The playhead runs, pauses and steps through a film."""

import pytest

from matinee.viewer.playhead import Playhead


def test_speed_runs_from_a_quarter_to_eight():
    playhead = Playhead(100, [])
    for notches, time in ((9, 8), (-9, 8.25)):
        playhead.change_speed(notches)
        playhead.advance(1)
        assert playhead.time == time


def test_the_film_pauses_at_either_end_and_plays_again_from_the_start():
    playhead = Playhead(100, [])
    playhead.advance(500)
    assert (playhead.time, playhead.paused) == (playhead.end, True)
    playhead.toggle_pause()
    playhead.advance(3)
    playhead.reverse()
    playhead.advance(1)
    assert playhead.time == 2
    playhead.advance(9)
    assert (playhead.time, playhead.paused, playhead.backward) == (0, True, False)


def test_stepping_stops_once_at_each_event():
    playhead, stops = Playhead(100, [5.1, 2.1, 5.1]), []
    for direction in (1, 1, 1, -1, -1, -1):
        playhead.step(direction)
        stops.append(playhead.time)
    assert stops == pytest.approx([2.1, 5.1, playhead.end, 5.1, 2.1, 0], abs=0.05)
    assert playhead.rate == 0
