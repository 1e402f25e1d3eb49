import numpy as np

from matinee.scenes.timeline.obstacles import upright


def test_a_turned_box_hides_what_is_behind_it():
    wall = upright(np.zeros(3), np.array([90.0]), np.array([1.0, 5.0, 2.0]))
    assert wall.contain(np.array([[4.0, 0, 0], [0, 4.0, 0]])).tolist() == [True, False]
    ends = np.array([[4.0, 9, 0], [4.0, 9, 9], [4.0, -3, 0]])
    assert wall.cross(np.array([[4.0, -9, 0]]), ends).tolist() == [True, False, False]


def test_a_line_that_ends_on_the_far_face_of_a_box_is_never_hidden_by_it():
    for yaw in range(0, 360, 7):
        box = upright(np.array([31.7, -52.3, 1]), np.array([yaw]), np.array([1.3, 2.1, 1]))
        ahead = box.axes[0, :, 1]
        ends = box.middles + np.outer((2.1, 2.2), ahead)
        assert box.cross(box.middles - 30 * ahead, ends).tolist() == [False, True]
