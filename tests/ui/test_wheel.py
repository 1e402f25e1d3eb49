"""A mouse sends an event for each notch, and a touchpad sends one for each tiny movement."""

import math

import pytest

from matinee.ui.wheel import Wheel
from matinee.viewer.window import ZOOM

FRAME_RATES = [10, 30, 60, 144]


def turned(wheel, events_a_second, frames_a_second, direction=1):
    """List the notches that each frame of one second gets."""
    frames = []
    for frame in range(frames_a_second):
        before, after = (math.ceil(n * events_a_second / frames_a_second) for n in (frame, frame + 1))
        for _ in range(after - before):
            wheel.turn(direction)
        frames.append(wheel.take(1 / frames_a_second))
    return frames


@pytest.mark.parametrize("frame_rate", FRAME_RATES)
@pytest.mark.parametrize("notches", [1, 4, 10])
def test_each_notch_of_a_mouse_counts_in_full(notches, frame_rate):
    assert sum(turned(Wheel(), notches, frame_rate)) == notches


@pytest.mark.parametrize("frame_rate", FRAME_RATES)
@pytest.mark.parametrize("reports", [60, 120])
def test_a_swipe_of_a_second_zooms_through_less_than_half_of_the_range(reports, frame_rate):
    zoom = ZOOM ** -sum(turned(Wheel(), reports, frame_rate))
    assert 1.5 < zoom < math.sqrt(2.5 / 0.25)  # The overhead camera has the shortest range.


def test_a_swipe_moves_a_value_a_few_steps_and_a_notch_moves_it_one_back():
    wheel = Wheel()
    assert 2 <= sum(map(wheel.whole_steps, turned(wheel, 60, 60))) <= 6
    wheel.take(1)
    assert sum(map(wheel.whole_steps, turned(wheel, 1, 60, direction=-1))) == -1
