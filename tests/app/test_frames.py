from fractions import Fraction

import numpy as np
import pytest

from matinee import MatineeError
from matinee.app.frame_rate import frame_rate
from matinee.app.frames import Frames

NTSC = Fraction(30000, 1001)


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        (Fraction(24000, 1001), [23.976, "23.98", 24000 / 1001]),
        (NTSC, [29.97, " 29,97 ", "30000 / 1001", NTSC, np.float32(29.97)]),
        (Fraction(60000, 1001), ["59.94"]),
        (Fraction(25, 2), [12.5, "12.5", "25/2"]),
        (Fraction(2997, 100), ["2997/100"]),
        (30, [30, 30.0, "30", np.int64(30)]),
    ],
)
def test_a_rate_is_exact_however_it_is_typed(meant, spellings):
    assert {frame_rate(spelling, ".mp4") for spelling in spellings} == {meant}


@pytest.mark.parametrize("rate", [0, -24, 0.5, 60.01, float("nan"), "inf", "1e999", "30/0", "1/2/3", "fast", "", None])
def test_a_rate_out_of_range_or_not_a_number_is_refused(rate):
    with pytest.raises(MatineeError, match="1 to 60"):
        frame_rate(rate, ".mp4")


def test_chosen_shots_have_the_whole_films_frames_and_their_sound_never_drifts():
    frames = Frames([(start, start + 0.7) for start in range(100)], NTSC, whole_film=100)
    assert set(frames.times()) < set(Frames([(0, 100)], NTSC).times())
    assert sum(count for _, count in frames.stretches()) == len(frames.times()) * 16016 // 10  # 48000 / NTSC
    assert frames.stretches()[1][0] == 48048  # The second run begins at frame 30.
