"""The time bar shows the impulse, and has the buttons for the pace, the alerts and the views."""

from typing import NamedTuple

from matinee.scenes.hud.canvas import CENTRE
from matinee.scenes.hud.colors import STEEL
from matinee.scenes.space.hud import AMBER
from matinee.systems.space.impulses import IMPULSES, impulse
from matinee.ui.actions import CAMERA, FASTER, PAUSE, SLOWER, STEP, Action
from matinee.ui.widgets import PLATE, ROW, Area, Ui

from .actions import ALERTS, BOARD_GAME, SHIP_DISPLAY
from .camera import Camera
from .impulse_controller import ImpulseController


class Pace(NamedTuple):
    name: str
    seconds: float  # A quiet impulse lasts this long.
    speed_up: float = 1  # This speeds up everything, including shots and explosions.


PACES = (Pace("Slow", 0.75), Pace("Normal", 0.36), Pace("Brisk", 0.18), Pace("Fast", 0.18, 2.5))
NORMAL = PACES[1]
GAP = 4
MODE_BUTTON = 120


class TimeBar:
    def __init__(self, ui: Ui, controller: ImpulseController) -> None:
        self.ui, self.controller = ui, controller
        self.pace, self.step_asked = NORMAL, False

    @property
    def _corner(self) -> tuple[float, float]:
        """This is the bar's top right. On a narrow canvas the bar goes under the gauges."""
        width = self.ui.canvas.width
        top = (76 if width > 1240 else 112 if width > 900 else 188) - ROW
        return width / 2 + 281, ROW + self.ui.below_the_gauges(Area(width / 2 - 281, top, 562, 2 * ROW))

    def draw(self, camera: Camera, ship_display: bool) -> bool:
        """Draw the bar, and return whether the ship display was toggled."""
        ui, controller, middle = self.ui, self.controller, self.ui.canvas.width / 2
        top = self._corner[1] - 24
        now = impulse(controller.game.world)
        words = f"impulse {now} of {IMPULSES}" * bool(now) + ", paused" * bool(now and controller.paused)
        ui.canvas.text(words, middle, top + 14, 15, AMBER if controller.paused else STEEL, align=CENTRE)
        widths = iter((102, 94, 92, 94, 100, 60))
        x, y = middle - 281, top + 24
        ui.canvas.box(x - 2, y - 1, 566, ROW, PLATE, 0.7)

        def button(label: str, key: Action | None, tip: str, chosen: bool = False) -> bool:
            nonlocal x
            width = next(widths)
            x += width + GAP
            return ui.button(label, x - width - GAP, y, width, key=key, tip=tip, chosen=chosen, h=ROW - 2)

        paused = controller.paused
        controller.paused ^= button("Play" if paused else "Pause", PAUSE, "Orders can be given either way.", paused)
        self.step_asked = button("Step", STEP, "Play one impulse, and pause.")
        tip = f"How fast the impulses flow. {ui.key(SLOWER)} is slower and {ui.key(FASTER)} is faster."
        if button(f"{self.pace.name} pace", None, tip):
            self.pace = PACES[(PACES.index(self.pace) + 1) % len(PACES)]
        self._change_pace()
        tip = "Whether the game stops or slows for a good shot, a use for the equipment or a torpedo about to hit."
        controller.alerts_on ^= button("Alerts " + ("on" if controller.alerts_on else "off"), ALERTS, tip)
        if button(camera.mode.capitalize(), CAMERA, "The camera. Drag to orbit, and zoom with the wheel."):
            camera.next_mode()
        return button("Ship", SHIP_DISPLAY, "Every shield and system, box by box.", ship_display)

    def mode_button(self) -> bool:
        label, (right, top) = "Board game" if self.controller.flying else "Fly", self._corner
        tip = "Flying has an open screen, and time only slows. The board game stops, and shows every panel."
        return self.ui.button(label, right - MODE_BUTTON, top - ROW, MODE_BUTTON, key=BOARD_GAME, tip=tip, h=ROW - 2)

    def read_keys(self, camera: Camera) -> bool:
        """In flight the bar is hidden, but its keys work. Return whether the ship display was toggled."""
        ui, controller = self.ui, self.controller
        self.step_asked = False
        controller.paused |= ui.pressed(PAUSE, STEP)
        if self._change_pace():
            ui.say(f"{self.pace.name} pace.")
        if ui.pressed(ALERTS):
            controller.alerts_on = not controller.alerts_on
            ui.say("Time slows for each chance." if controller.alerts_on else "No more cues, and time does not slow.")
        if ui.pressed(CAMERA):
            camera.next_mode()
        return ui.pressed(SHIP_DISPLAY)

    def _change_pace(self) -> bool:
        step = self.ui.pressed(FASTER) - self.ui.pressed(SLOWER)
        self.pace = PACES[min(max(PACES.index(self.pace) + step, 0), len(PACES) - 1)]
        return bool(step)
