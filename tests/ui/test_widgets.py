"""The widgets answer keys and the mouse, on an offscreen stage."""

import numpy as np
import pytest

from matinee.scenes.presentations import PRESENTATIONS
from matinee.scenes.render.stage import Stage
from matinee.scenes.render.view import View
from matinee.ui.widgets import Ui


@pytest.fixture
def ui():
    with Stage((160, 90), "low") as stage:
        yield Ui(stage, PRESENTATIONS["city"].style)


def test_a_button_answers_its_key_and_a_click_and_a_refusal_says_why(ui):
    def frame(refusal=None):
        ui.begin()
        ui.panel(0, 0, 200, 200)
        used = ui.button("Fire", 10, 10, 100, key="f", refusal=refusal), ui.board_click()
        ui.finish()
        return used

    ui.controls.press("f")
    ui.controls.click(20, 20)
    ui.controls.click(20, 150)
    ui.controls.click(500, 150)
    assert [frame() for _ in range(5)] == [(True, False), (True, False), (False, False), (False, True), (False, False)]
    ui.controls.press("f")
    assert (frame("Out of range."), ui.notice) == ((False, False), "Out of range.")


def test_a_drag_is_no_click_and_one_that_starts_on_a_panel_leaves_the_board_alone(ui):
    for start, drag in (((300, 100), (40, 0)), ((180, 100), (0, 0))):
        ui.panel(0, 0, 200, 200)
        ui.controls.move(start)
        ui.controls.press("mouse1")
        ui.controls.move((start[0] + 40, 100))
        ui.begin()
        assert ui.drag == drag
        ui.controls.release("mouse1")
        ui.begin()
        assert not ui.board_click()


def test_the_ground_under_the_pointer_is_what_the_camera_shows_there(ui):
    view, spot = View(np.array([10.0, -40, 30]), np.array([0.0, 0, 20])), np.array([-20.0, 30, 0])
    x, y, _ = view.project(spot, 16 / 9)
    ui.controls.move(((1 + x) * 640, (1 - y) * 360))
    ui.begin()
    assert ui.ground(view) == pytest.approx(spot, abs=1e-4)
    ui.controls.move((640, 0))
    ui.begin()
    assert ui.ground(view) is None
