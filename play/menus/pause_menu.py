"""The Esc menu, its settings and the help are drawn over a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeVar

from matinee.play.saves import shortened
from matinee.play.window import Window
from matinee.scenes.hud.canvas import BLACK, CENTRE
from matinee.scenes.hud.colors import GREY
from matinee.ui import actions
from matinee.ui.actions import HELP, SAVE, Action
from matinee.ui.help import Rows, show_columns
from matinee.ui.widgets import ROW, Ui

T = TypeVar("T")

TALL = 36  # A menu's main buttons are this tall.
SETTINGS_HEIGHT = 3 * (ROW + 2)
QUALITIES: tuple[Literal["auto", "low", "medium", "high"], ...] = ("auto", "low", "medium", "high")
SCALES = range(80, 121, 10)
COLUMN = 332
ALWAYS: tuple[tuple[tuple[Action | str, ...], str], ...] = (
    ((actions.NEXT,), actions.NEXT.words),
    ((actions.PAUSE, actions.FASTER, actions.SLOWER), "Pause; faster, slower"),
    ((actions.CAMERA, actions.GRID), "The next camera; the grid"),
    ((actions.LOG,), actions.LOG.words),
    ((actions.ADVICE,), actions.ADVICE.words),
    ((actions.GLOSSARY, actions.SKIP_LESSON), "The glossary; skip a tutorial's step"),
    ((actions.VETERAN,), "Let the veteran play, or take back command"),
    ((actions.UNDO, SAVE), "Undo, as far as the last die roll; save"),
    ((actions.MUTE, actions.FULL_SCREEN, actions.SCREENSHOT), "Sound; full screen; a screenshot"),
    ((HELP, "escape"), "This help; cancel, or else the menu"),
)


def stepped(choices: Sequence[T], now: T, step: int) -> T:
    return choices[(choices.index(now) + step) % len(choices)]


def dialog(ui: Ui, width: float, height: float, title: str) -> tuple[float, float]:
    """Dim the picture and put a panel in the middle. Return the top left of the room under its title."""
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
    silence = "The sound is off." if window.sound.muted else None if window.sound.audible else "No sound device."
    step = ui.stepper("Volume", f"{preferences.volume * 10}%", x, y + ROW + 2, w, tip=silence)
    preferences.volume = min(max(preferences.volume + step, 0), 10)
    tip = "A steadier camera, and a still picture behind the menu."
    if ui.stepper("Reduced motion", "On" if preferences.reduced_motion else "Off", x, y + 2 * (ROW + 2), w, tip=tip):
        preferences.reduced_motion = not preferences.reduced_motion
    if preferences != before:
        preferences.keep()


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


def help_sheet(ui: Ui, game: str, fixed_keys: Rows) -> bool:
    """Draw the help, and return whether it has been closed."""
    listed = {action for group, _ in ALWAYS for action in group}
    own = [
        (ui.key(each), each.words) for each in actions.ACTIONS.values() if game in each.places and each not in listed
    ]
    shared = [(", ".join(map(ui.key, group)), words) for group, words in ALWAYS]
    columns: list[dict[str, Rows]] = [{"THIS GAME": own}, {"THE MOUSE AND OTHER KEYS": fixed_keys, "ALWAYS": shared}]
    show_columns(ui.canvas, ui.style.accent, columns, below=24)
    return ui.pressed(HELP, "escape", "enter", "space", "mouse1")
