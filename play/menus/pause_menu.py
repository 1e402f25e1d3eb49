"""The Esc menu is drawn over a game."""

from pathlib import Path

from matinee.play.saves import shortened
from matinee.play.window import Window
from matinee.scenes.hud.colors import GREY
from matinee.ui import actions
from matinee.ui.actions import HELP, SAVE, Action
from matinee.ui.widgets import ROW, Ui

from .parts import TALL, dialog
from .settings import SETTINGS_HEIGHT, settings

SCALES = range(80, 121, 10)
COLUMN = 332


def game_menu(window: Window, path: Path) -> str | None:
    """Draw the menu, and return what was chosen."""
    ui, chosen = window.ui, None
    entries: tuple[tuple[str, str, Action | str], ...] = (
        ("resume", "Back to the battle", "escape"),
        ("save", "Save", SAVE),
        ("help", "Controls", HELP),
        ("glossary", "Glossary", actions.GLOSSARY),
        ("title", "Save and go to the title", "t"),
        ("quit", "Save and quit", "q"),
    )
    x, top = dialog(ui, 2 * COLUMN + 72, len(entries) * (TALL + 4) + 130, "Intermission")
    for number, (name, label, key) in enumerate(entries):
        if ui.button(label, x, top + number * (TALL + 4), COLUMN, key=key, h=TALL, chosen=name == "resume"):
            chosen = name
    foot, wide = top + len(entries) * (TALL + 4), 2 * COLUMN + 24
    ui.canvas.text(f"Saved each turn as {path.name}", x, foot + 26, 14, ui.style.paper, within=wide)
    ui.canvas.text(f"in {shortened(path.absolute().parent)}", x, foot + 45, 14, GREY, within=wide)
    settings(window, x + COLUMN + 24, top, COLUMN)
    return _play_settings(ui, x + COLUMN + 24, top + SETTINGS_HEIGHT) or chosen


def _play_settings(ui: Ui, x: float, y: float) -> str | None:
    preferences, before, pitch = ui.preferences, ui.preferences.model_copy(), ROW + 2
    tip = "The director films each attack. Any key skips a shot."
    if ui.stepper("Action shots", "On" if preferences.action_shots else "Off", x, y, COLUMN, tip=tip):
        preferences.action_shots = not preferences.action_shots
    step = ui.stepper("Panel size", f"{preferences.scale}%", x, y + pitch, COLUMN)
    preferences.scale = min(max(preferences.scale + SCALES.step * step, SCALES[0]), SCALES[-1])
    if preferences != before:
        preferences.keep()
    hints = ui.stepper("Hints", "On" if ui.hints else "Off", x, y + 2 * pitch, COLUMN)
    return "keys" if ui.button("Change keys", x, y + 3 * pitch + 2, COLUMN, key="k") else "hints" if hints else None
