"""The help lists a game's keys, and those that both games share."""

from matinee.ui import actions
from matinee.ui.actions import HELP, SAVE, Action
from matinee.ui.help import Rows, show_columns
from matinee.ui.widgets import Ui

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
