"""The impulse, how fast the game flows, and what else is on show."""

from typing import NamedTuple

from ....scenes.graveyard.hud import AMBER
from ....scenes.hud.canvas import CENTRE
from ....scenes.hud.colors import STEEL
from ....systems.space.impulses import IMPULSES, impulse
from ..ui import PLATE, ROW, Ui
from .camera import Camera
from .conn import Conn


class Pace(NamedTuple):
    name: str
    seconds: float  # for a quiet impulse
    hurry: float = 1  # of everything, shots and explosions too


PACES = (Pace("Slow", 0.75), Pace("Normal", 0.36), Pace("Brisk", 0.18), Pace("Fast", 0.18, 2.5))
GAP = 4


class TimeBar:
    def __init__(self, ui: Ui, conn: Conn) -> None:
        self.ui, self.conn = ui, conn
        self.pace, self.step_asked = PACES[1], False

    def draw(self, camera: Camera, ship_display: bool) -> bool:
        """Says whether the ship display was asked for, or put away."""
        ui, conn, middle = self.ui, self.conn, self.ui.canvas.width / 2
        top = 52 if ui.canvas.width > 900 else 164
        now = impulse(conn.game.world)
        words = f"impulse {now} of {IMPULSES}" * bool(now) + ", paused" * bool(now and conn.paused)
        ui.canvas.text(words, middle, top + 14, 15, AMBER if conn.paused else STEEL, align=CENTRE)
        widths = iter((104, 68, 96, 102, 104, 68))
        x, y = middle - 281, top + 24
        ui.canvas.box(x - 2, y - 1, 566, ROW, PLATE, 0.7)

        def button(label: str, key: str | None, tip: str, chosen: bool = False) -> bool:
            nonlocal x
            width = next(widths)
            x += width + GAP
            return ui.button(label, x - width - GAP, y, width, key=key, tip=tip, chosen=chosen, h=ROW - 2)

        if button("Play" if conn.paused else "Pause", "space", "Orders can be given either way.", conn.paused):
            conn.paused = not conn.paused
        self.step_asked = button("Step", "n", "Play one impulse, and pause.") or ui.pressed(".")
        number = PACES.index(self.pace)
        if button(f"{self.pace.name} pace", None, "How fast the impulses flow. [ is slower and ] is faster."):
            number = (number + 1) % len(PACES)
        self.pace = PACES[min(max(number + ui.pressed("]") - ui.pressed("["), 0), len(PACES) - 1)]
        tip = "Whether the game stops by itself for a good shot, a use for the equipment or a torpedo about to hit."
        if button("Alerts " + ("on" if conn.calls_wanted else "off"), "o", tip):
            conn.calls_wanted = not conn.calls_wanted
        if button(camera.mode.capitalize(), "c", "The camera. Drag to orbit, and zoom with the wheel."):
            camera.next_mode()
        return button("Ship", "s", "Every shield and system, box by box.", ship_display)
