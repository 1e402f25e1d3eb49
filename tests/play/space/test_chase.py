"""The chase camera holds both the ship and the monster."""

import numpy as np
import pytest
from support.space_player import Captain, Pilot
from support.space_table import HOME, MONSTER, SHIP, ahead, dummy

from matinee.play.markers import on_screen
from matinee.play.space.framing import Frame, nearest_eye
from matinee.play.space.layout import CAPTIONS, MARGIN, SIDE

AT_HOME = {"ship.at": HOME, "ship.heading": "A", "ship.hangar": []}
GAUGES = 110


def assert_both_are_clear(player, side):
    canvas, view = player.ui.canvas, player.game_ui.view()
    for unit in (SHIP, MONSTER):
        x, y = on_screen(canvas, view, player.live.timeline.actors[unit].place(player.live.now))
        assert side < x < canvas.width - side
        assert GAUGES < y < canvas.height - CAPTIONS


def ship_distance(player):
    ship = player.live.timeline.actors[SHIP]
    return np.linalg.norm(player.game_ui.view().eye - ship.place(player.live.now)) / ship.radius


@pytest.mark.parametrize("at", [ahead(30), ahead(-30), ahead(-2), HOME, (32, 20), (8, 20)])
def test_both_are_clear_of_the_panels_with_the_ship_near(stage, at):
    captain = Captain(stage, AT_HOME | dummy(at)).wait()
    assert_both_are_clear(captain, MARGIN + SIDE)
    assert ship_distance(captain) < 8


def test_a_calm_camera_holds_a_monster_astern_without_swinging(stage):
    captain = Captain(stage, AT_HOME | dummy(ahead(-8)))
    captain.ui.preferences.reduced_motion = True
    assert_both_are_clear(captain.wait().frame(3), MARGIN + SIDE)
    assert captain.game_ui.view().axes[0, 0] == pytest.approx(1, abs=0.01)  # The ship's right is the picture's.


def test_both_stay_in_view_through_an_attack_and_a_hard_turn_with_no_jerk(stage):
    pilot = Pilot(stage, AT_HOME | {"dracolich.at": ahead(-9)}).press("enter", "o")
    pilot.ui.controls.hold("d")
    yaws = []
    while pilot.now[0] < 2:
        assert_both_are_clear(pilot.frame(0.1), 40)
        assert ship_distance(pilot) < 8
        yaws.append(pilot.game_ui.camera.yaw)
    assert pilot.events("attack", weapon="claw")
    assert np.abs(np.diff(yaws)).max() < 20


def test_the_eye_goes_back_just_far_enough():
    # In a frame of 90 degrees, two points 20 apart fit from 10 away.
    points, frame = np.array([[-4.0, 0, 0], [16, 0, 0]]), Frame(-1, 1, -1, 1)
    assert nearest_eye(points, np.zeros(2), frame, np.array([0.0, -1, 0])) == pytest.approx([6, -10, 0])
    assert nearest_eye(points, np.zeros(2), frame, np.array([0.0, -50, 0])) == pytest.approx([0, -50, 0])
