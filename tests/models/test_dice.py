import numpy as np
import pytest

from matinee.models.dice import faces, thrown


@pytest.mark.parametrize(("sides", "neighbours", "cosine"), [(6, 4, 0), (20, 3, 5**0.5 / 3)])
def test_a_die_is_a_regular_solid_whose_opposite_faces_add_up_alike(sides, neighbours, cosine):
    normals = faces(sides)[:, 2]
    assert np.isclose(normals @ normals.T, cosine, atol=1e-5).sum(axis=1).tolist() == [neighbours] * sides
    assert np.allclose(normals, -normals[::-1])
    assert np.allclose(np.linalg.det(faces(sides)), 1)  # No number is mirrored.


@pytest.mark.parametrize("sides", [6, 20])
def test_a_die_tumbles_and_then_rests_with_its_value_upright_toward_the_viewer(sides):
    for value in range(1, sides + 1):
        poses = [thrown(sides, value, share, str(value)) for share in np.linspace(0, 1, 30)]
        tops = [int((faces(sides)[:, 2] @ pose.turn[2]).argmax()) + 1 for pose in poses]
        assert len(set(tops)) > 3 and tops[-2:] == [value, value]
        assert (poses[-1].turn @ faces(sides)[value - 1, 1])[1] > 0.8
        assert poses[-1][1:] == (0, 0) and np.array_equal(thrown(sides, value, 9, str(value)).turn, poses[-1].turn)
