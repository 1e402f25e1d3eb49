"""What is laid over a game: the Esc menu, the settings in it, and the help."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeVar

from ...scenes.hud.canvas import BLACK, CENTRE, RIGHT
from ...scenes.hud.colors import GREY
from .saves import shortened
from .ui import ROW, Ui
from .window import Window

T = TypeVar("T")

TALL = 36  # of a menu's main buttons
SETTINGS_HEIGHT = 3 * (ROW + 2)
QUALITIES: tuple[Literal["auto", "low", "medium", "high"], ...] = ("auto", "low", "medium", "high")
SHARED_KEYS = (
    ("Space", "Pause"),
    ("Tab", "The next unit or target"),
    ("C", "The next camera"),
    ("F1", "This help"),
    ("F2", "Let the veteran play; again to take back command"),
    ("F3", "Ask the veteran's advice"),
    ("Ctrl+Z", "Undo, as far back as the last die roll"),
    ("Ctrl+S", "Save"),
    ("F11, F12", "Full screen (or Alt+Enter), screenshot"),
    ("Esc", "Cancel, or else the menu: sound, picture, quit"),
)


def stepped(choices: Sequence[T], now: T, step: int) -> T:
    return choices[(choices.index(now) + step) % len(choices)]


def dialog(ui: Ui, width: float, height: float, title: str) -> tuple[float, float]:
    """Dim the picture and put a panel in the middle. Returns the top left of the room under its title."""
    canvas = ui.canvas
    x, y = (canvas.width - width) / 2, (canvas.height - height) / 2
    canvas.box(0, 0, canvas.width, canvas.height, BLACK, 0.45)
    ui.panel(x, y, width, height, alpha=0.95)
    middle, accent = canvas.width / 2, ui.style.accent
    canvas.text(title.upper(), middle, y + 40, 21, accent, align=CENTRE, bold=True, spacing=0.18, within=width - 40)
    return x + 24, y + 60


def settings(window: Window, x: float, y: float, w: float) -> None:
    ui, preferences = window.ui, window.preferences
    before = preferences.model_copy()
    tip = "Auto picks for this machine, and steps down if frames are slow."
    if step := ui.stepper("Quality", window.quality.capitalize(), x, y, w, tip=tip):
        preferences.quality = QUALITIES[(QUALITIES.index(window.quality) + step) % len(QUALITIES)]
        window.set_quality(preferences.quality)
    silence = "Started with --mute." if window.sound.muted else None if window.sound.audible else "No sound device."
    step = ui.stepper("Volume", f"{preferences.volume * 10}%", x, y + ROW + 2, w, tip=silence)
    preferences.volume = min(max(preferences.volume + step, 0), 10)
    tip = "A steadier camera, and a still picture behind the menu."
    if ui.stepper("Reduced motion", "On" if preferences.reduced_motion else "Off", x, y + 2 * (ROW + 2), w, tip=tip):
        preferences.reduced_motion = not preferences.reduced_motion
    if preferences != before:
        preferences.keep()


def game_menu(window: Window, path: Path) -> str | None:
    """Returns what was chosen."""
    ui, chosen = window.ui, None
    entries = (
        ("resume", "Back to the battle", "escape"),
        ("save", "Save", "control-s"),
        ("help", "Controls", "f1"),
        ("title", "Save and go to the title", "t"),
        ("quit", "Save and quit", "q"),
    )
    x, y = dialog(ui, 380, len(entries) * (TALL + 4) + SETTINGS_HEIGHT + 186, "Intermission")
    for name, label, key in entries:
        if ui.button(label, x, y, 332, key=key, h=TALL, chosen=name == "resume"):
            chosen = name
        y += TALL + 4
    settings(window, x, y + 12, 332)
    y += SETTINGS_HEIGHT + 14
    if ui.stepper("Hints", "On" if ui.hints else "Off", x, y - 2, 332):
        chosen = "hints"
    ui.canvas.text(f"Saved each turn as {path.name}", x, y + 58, 14, ui.style.paper, within=325)
    ui.canvas.text(f"in {shortened(path.absolute().parent)}", x, y + 77, 14, GREY, within=325)
    return chosen


def help_sheet(ui: Ui, keys: Sequence[tuple[str, str]]) -> bool:
    """Returns whether it has been closed."""
    canvas, rows = ui.canvas, [*(row for row in SHARED_KEYS if row[0] not in dict(keys)), ("", ""), *keys]
    pitch = min(25, (canvas.height - 110) / len(rows))
    x, y = dialog(ui, 700, pitch * len(rows) + 80, "Controls")
    for number, (key, action) in enumerate(rows):
        baseline, size = y + pitch * (number + 0.7), pitch * 0.72
        canvas.text(key, x + 170, baseline, size, bold=True, align=RIGHT, within=176)
        canvas.text(action, x + 190, baseline, size, GREY, within=470)
    return ui.pressed("f1", "escape", "enter", "space", "mouse1")
