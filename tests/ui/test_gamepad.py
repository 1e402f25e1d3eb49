"""No real pad is at hand, so these tests use a stand-in with Panda3D's own names for its buttons."""

from types import SimpleNamespace

import pytest
from panda3d import core

from matinee.ui import gamepad
from matinee.ui.area import Area
from matinee.ui.bindings import Bindings
from matinee.ui.controls import Controls, Stroke
from matinee.ui.gamepad import AXIS, Gamepads
from matinee.ui.preferences import Preferences

BUTTONS = {"Play": Area(0, 0, 100, 20), "Quit": Area(0, 60, 100, 20), "Keys": Area(200, 30, 100, 20)}


class Pad:
    def __init__(self):
        self.axes, self.events = {}, []

    def tap(self, name):
        for kind in (core.ButtonEvent.T_down, core.ButtonEvent.T_up):
            self.events.append(SimpleNamespace(button=getattr(core.GamepadButton, name)(), type=kind))

    def poll(self):
        pass

    def has_button_event(self):
        return bool(self.events)

    def get_button_events(self):
        events, self.events = self.events, []
        return SimpleNamespace(events=events)

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0))


@pytest.fixture
def pads(monkeypatch):
    monkeypatch.setattr(gamepad, "connected_pads", lambda: plugged)
    plugged = [Pad()]
    return plugged


def test_panda3d_can_be_asked_for_its_pads():
    assert all(pad.device_class == core.InputDevice.DeviceClass.gamepad for pad in gamepad.connected_pads())


@pytest.mark.parametrize(("button", "key"), [("face_x", "z"), ("face_b", "escape"), ("dpad_up", "dpad_up")])
def test_a_button_presses_the_key_that_its_action_has_now(pads, button, key):
    pads[0].tap(button)
    assert list(Gamepads(Bindings(Preferences(keys={"fire": "z"}))).poll()) == [(key, True), (key, False)]


def test_the_left_stick_holds_keys_until_it_is_let_go_or_unplugged(pads):
    reader = Gamepads(Bindings(Preferences()))
    pads[0].axes = {AXIS.left_x: -0.7, AXIS.left_y: 0.7, AXIS.right_x: 0.1, AXIS.right_y: 1}
    assert sorted(reader.poll()) == [("a", True), ("w", True)]
    assert (list(reader.poll()), reader.look) == ([], (0, -1))
    pads[0].axes[AXIS.left_x] = -0.1
    assert list(reader.poll()) == [("a", False)]
    pads.clear()
    assert list(reader.poll()) == [("w", False)]


def test_the_dpad_goes_from_button_to_button_and_a_clicks_or_else_is_enter():
    controls = Controls()

    def tap(name):
        controls.press(name)
        controls.move(None)
        return controls.take(BUTTONS)[0]

    assert tap("face_a") == Stroke("enter")
    for way, label in (("down", "Play"), ("down", "Quit"), ("right", "Keys"), ("right", "Keys")):
        assert tap(f"dpad_{way}") is None
        assert tap("face_a") == Stroke("mouse1", BUTTONS[label].middle)
    tap("escape")
    assert tap("face_a") == Stroke("enter")
