"""The help lists the viewer's keys."""

from matinee.scenes.hud.canvas import Canvas, Color
from matinee.ui import actions as shared
from matinee.ui.actions import Action
from matinee.ui.bindings import Bindings
from matinee.ui.help import Rows, show_columns

from . import actions as own

CAPTION_ROOM = 150  # This much is kept clear below the help.
TALL_CAPTION_ROOM = 0.33  # In a tall frame, captions keep above a phone's controls, and this share is kept clear.


def show_help(canvas: Canvas, accent: Color, bindings: Bindings) -> None:
    def keys(*actions: Action) -> str:
        return ", ".join(map(bindings.name_of, actions))

    def rows(*actions: Action) -> Rows:
        return [(keys(action), action.words) for action in actions]

    watching = [
        *rows(shared.PAUSE),
        (keys(shared.FASTER, shared.SLOWER), "Faster, slower: 0.25x to 8x"),
        ("Left, Right", "Back or on by 5 seconds"),
        (keys(own.STEP_BACK, shared.STEP), "Step by event"),
        (f"{keys(own.REWIND)}, Home, End", "Rewind; go to the start or the end"),
        ("Drag the bar", "Go to any time"),
        (keys(shared.CAMERA), "Camera: director, follow, orbit, overhead"),
        (f"{keys(shared.NEXT)}, click a unit", "Follow it"),
        ("Drag, wheel", "Orbit and zoom"),
        ("Hover", "A unit's card and state"),
        *rows(own.DIRECTOR, shared.LOG, own.LOOK),
        (keys(own.HUD, shared.GRID, shared.MUTE), "HUD, grid, sound"),
        (keys(shared.FULL_SCREEN, shared.SCREENSHOT), "Full screen, screenshot"),
        (f"{keys(shared.HELP)}, Esc", "This help; quit"),
    ]
    editing = [
        ("Page Up, Down", "The last or next shot (or Shift+Left, Right)"),
        *rows(own.DROP),
        (keys(own.TRIM_START, own.TRIM_END), "Trim its start, or its end, to the playhead"),
        *rows(own.NEXT_ANGLE),
        (keys(shared.UNDO, own.REDO), "Undo, redo"),
        *rows(shared.SAVE, own.FLY),
    ]
    flying = [
        (keys(shared.FORWARD, shared.LEFT, shared.BACK, shared.RIGHT), "Ahead, left, back, right"),
        (keys(own.UP, own.DOWN), "Up, down"),
        ("Drag, wheel", "Look about; change the lens"),
        (keys(own.PIN_START, own.PIN_END), "Pin it as the shot's start, or its end"),
        (keys(shared.PAUSE), "Stop flying, and play"),
    ]
    playing = rows(own.TAKE_COMMAND)
    below = TALL_CAPTION_ROOM * canvas.height if canvas.height > canvas.width else CAPTION_ROOM
    second: dict[str, Rows] = {"PLAYING ON": playing, "EDITING THE CUT": editing, "WHILE FLYING": flying}
    show_columns(canvas, accent, [{"WATCHING": watching}, second], below)
