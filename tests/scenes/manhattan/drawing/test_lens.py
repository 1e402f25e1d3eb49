import numpy as np
import pytest

from matinee.scenes.manhattan.drawing.lens import fades
from matinee.scenes.render.view import View

STREET_LEVEL = View(np.array([0, 0, 2.0]), np.array([0, 24, 2.0]))
FROM_ABOVE = View(np.array([0, 0, 16.0]), np.array([0, 24, 1.0]))
POST = np.array([0.6, 0.3, 2.7])
CAR = np.array([2.3, 0.9, 0.8])


def faded(view, x, y, half):
    return fades(view, 16 / 9, np.array([[x, y, half[2]]]), half[None])[0]


@pytest.mark.parametrize(
    ("view", "x", "y", "half", "share"),
    [
        pytest.param(STREET_LEVEL, 0.5, 16, POST, 1, id="a post across the subject"),
        pytest.param(STREET_LEVEL, 3, 5, POST, 1, id="a post beside the lens"),
        pytest.param(STREET_LEVEL, 0, 13, CAR, 1, id="a car that hides the subject's legs"),
        pytest.param(STREET_LEVEL, 0, 30, POST, 0, id="a post behind the subject"),
        pytest.param(STREET_LEVEL, 11, 20, POST, 0, id="a post off to the side"),
        pytest.param(FROM_ABOVE, 0, 17, CAR, 0, id="a car that the camera looks over"),
    ],
)
def test_only_what_blocks_the_lens_fades(view, x, y, half, share):
    assert faded(view, x, y, half) == share


def test_a_post_fades_gradually_as_the_camera_tracks_past():
    shares = [faded(STREET_LEVEL, x, 18, POST) for x in np.arange(9, 0, -0.1)]
    assert (shares[0], shares[-1]) == (0, 1)
    assert abs(np.diff(shares)).max() < 0.2
