import numpy as np
import pytest

from matinee.models.geometry.mesh import BONE, COLOR, join
from matinee.models.geometry.shapes import ball, box, sheet, tube
from matinee.models.geometry.simplify import simplified
from matinee.models.paint import Paint

GREY = Paint("#808080")


def faces(mesh):
    """A vector for each triangle, along its normal and as long as its area."""
    a, b, c = mesh.points[mesh.triangles.T]
    return np.cross(b - a, c - a) / 2


def floor():
    x, y = np.meshgrid(np.arange(9.0), np.arange(9.0))
    return sheet(np.stack([x, y, 0 * x], axis=-1), GREY)


@pytest.mark.parametrize("tolerance", [0.05, 0.15])
def test_a_ball_loses_triangles_and_stays_closed_and_within_the_tolerance(tolerance):
    fine = ball(1, GREY, sides=48)
    coarse = simplified(fine, tolerance)
    middles = coarse.points[coarse.triangles].mean(axis=1)
    assert len(coarse.triangles) < len(fine.triangles) / 2
    assert np.linalg.norm(middles, axis=1).min() > 1 - tolerance
    assert ((faces(coarse) * middles).sum(axis=1) > 0).all()
    assert faces(coarse).sum(axis=0) == pytest.approx(0, abs=1e-4)


def test_a_flat_sheet_keeps_its_outline():
    coarse = simplified(floor(), 0.01)
    assert len(coarse.triangles) < len(floor().triangles) / 4
    assert np.linalg.norm(faces(coarse), axis=1).sum() == pytest.approx(64)


def test_a_spot_of_colour_is_kept():
    spotted = floor().stained("#ff0000", (floor().points == (4, 4, 0)).all(axis=1))
    coarse = simplified(spotted, 0.05)
    red = coarse.vertices[:, COLOR.start] > 0.9
    assert coarse.points[red].tolist() == [[4, 4, 0]]


def test_a_rivet_goes_but_an_aerial_as_thin_stays():
    rivet, aerial = box((0.02, 0.02, 0.02), GREY), tube([(1, 0, 0), (1, 0, 3)], 0.01, GREY)
    coarse = simplified(rivet + aerial, 0.05)
    assert coarse.points[:, 0].min() > 0.9
    assert np.ptp(coarse.points[:, 2]) == pytest.approx(3, abs=0.05)


def test_parts_that_touch_stay_on_their_own_bones():
    coarse = simplified(floor().on(1) + floor().moved((8, 0, 0)).on(2), 0.3)
    bones = coarse.vertices[coarse.triangles, BONE]
    assert (bones == np.where(coarse.points[coarse.triangles, 0].mean(axis=1) < 8, 1, 2)[:, None]).all()


def test_nothing_and_next_to_nothing_come_to_nothing():
    assert not len(simplified(join([]), 0.1).triangles)
    assert not len(simplified(box((0.01, 0.01, 0.01), GREY), 0.5).triangles)
