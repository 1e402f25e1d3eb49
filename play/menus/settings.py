"""The title menu and the Esc menu both show the settings for the picture and the sound."""

from typing import Literal

from matinee.play.window import Window
from matinee.ui.widgets import ROW

SETTINGS_HEIGHT = 3 * (ROW + 2)
QUALITIES: tuple[Literal["auto", "low", "medium", "high"], ...] = ("auto", "low", "medium", "high")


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
