"""A gamepad stands for keys: its buttons press them, and its left stick holds those that drive and steer."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from panda3d import core

from . import actions
from .actions import Action
from .bindings import Bindings

ACCEPT = "face_a"
DPAD = {"dpad_left": (-1, 0), "dpad_right": (1, 0), "dpad_up": (0, -1), "dpad_down": (0, 1)}
BUTTONS: dict[str, Action | str] = {
    "face_b": "escape",
    "face_x": actions.FIRE,
    "face_y": actions.CAMERA,
    "rshoulder": actions.NEXT,
    "lshoulder": actions.ADVICE,
    "rtrigger": actions.FASTER,
    "ltrigger": actions.SLOWER,
    "lstick": actions.UNDO,
    "rstick": actions.LOG,
    "start": actions.PAUSE,
    "back": actions.HELP,
}
PUSHED = 0.45  # A stick holds a key once it is pushed this far.
LET_GO = 0.35  # It lets go only when it has come back this far, so that it does not flutter.
DEAD_ZONE = 0.2
AXIS = core.InputDevice.Axis
STICK = (
    (AXIS.left_x, 1, actions.RIGHT),
    (AXIS.left_x, -1, actions.LEFT),
    (AXIS.left_y, 1, actions.FORWARD),
    (AXIS.left_y, -1, actions.BACK),
)


class Change(NamedTuple):
    key: str  # This is a key's name, or ACCEPT, or one of the DPAD.
    down: bool


class Gamepads:
    """All the pads that are plugged in act as one. They may come and go at any time."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings, self._held = bindings, dict[Action, str]()
        self.look = (0.0, 0.0)  # The right stick is pushed this far to the right and down.

    def poll(self) -> Iterator[Change]:
        pads = list(connected_pads())
        for pad in pads:
            pad.poll()
            for event in pad.get_button_events().events if pad.has_button_event() else ():
                if key := self._key_for(event.button.name):
                    yield Change(key, event.type != core.ButtonEvent.T_up)
        for axis, sign, action in STICK:
            push = sign * _pushed(pads, axis)
            if push > PUSHED and action not in self._held:
                yield Change(self._held.setdefault(action, self._bindings.key_of(action)), True)
            elif push < LET_GO and action in self._held:
                yield Change(self._held.pop(action), False)
        across, up = (_pushed(pads, axis) for axis in (AXIS.right_x, AXIS.right_y))
        self.look = across * (abs(across) > DEAD_ZONE), -up * (abs(up) > DEAD_ZONE)

    def _key_for(self, button: str) -> str | None:
        if button == ACCEPT or button in DPAD:
            return button
        key = BUTTONS.get(button)
        return self._bindings.key_of(key) if isinstance(key, Action) else key


def connected_pads() -> Iterable[Any]:
    manager: Any = core.InputDeviceManager.get_global_ptr()
    manager.update()
    return list(manager.get_devices(core.InputDevice.DeviceClass.gamepad))


def _pushed(pads: list[Any], axis: object) -> float:
    return float(max((pad.find_axis(axis).value for pad in pads), key=abs, default=0))
