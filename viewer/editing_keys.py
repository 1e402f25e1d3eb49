"""These are the viewer's keys for editing the cut and for flying the camera."""

from collections.abc import Callable
from functools import partial

from panda3d import core

from matinee.ui.actions import BACK, FORWARD, LEFT, PAUSE, RIGHT, SAVE, UNDO, Action
from matinee.ui.bindings import Bindings

from . import actions as own
from .cut_file import CutFile
from .viewpoint import CUT, Viewpoint

# Each pair goes to the right, ahead or up, and then the other way.
FLIGHT = ((RIGHT, LEFT), (FORWARD, BACK), (own.UP, own.DOWN))


class EditingKeys:
    def __init__(self, file: CutFile, viewpoint: Viewpoint, bindings: Bindings, tell: Callable[[str], None]) -> None:
        self.file, self.editor, self.viewpoint, self._tell = file, file.editor, viewpoint, tell
        self._bindings, self._name = bindings, bindings.name_of
        self._has_saved = False  # The S of Ctrl+S may stay down after Ctrl is let go, and must not fly the camera.

    def keys(self) -> dict[Action | str, Callable[[], object]]:
        editor = self.editor
        on_the_cut: dict[Action | str, Callable[[], str | None]] = {
            "page_up page_up-repeat shift-arrow_left": lambda: editor.go(-1),
            "page_down page_down-repeat shift-arrow_right": lambda: editor.go(1),
            own.DROP: editor.drop,
            "delete": editor.drop,
            own.TRIM_START: lambda: editor.trim("start"),
            own.TRIM_END: lambda: editor.trim("end"),
            own.NEXT_ANGLE: self._next_angle,
            own.PIN_START: lambda: self._pin("start"),
            own.PIN_END: lambda: self._pin("end"),
            UNDO: editor.undo,
            own.REDO: editor.redo,
        }
        return {
            **{names: partial(self._on_the_cut, action) for names, action in on_the_cut.items()},
            own.FLY: self.toggle_flying,
            SAVE: self._save,
        }

    def _save(self) -> None:
        self._has_saved = True
        self._tell(self.file.save())

    def toggle_flying(self) -> None:
        self.viewpoint.toggle_flying()
        self.editor.playhead.paused = True
        if self.viewpoint.flying:
            keys = ", ".join(map(self._name, (FORWARD, LEFT, BACK, RIGHT, own.UP)))
            down, start, end, stop = map(self._name, (own.DOWN, own.PIN_START, own.PIN_END, own.FLY))
            pinning = f"{start} pins the shot's start, {end} its end."
            self._tell(f"Fly with {keys} and {down}, and drag to look. {pinning} {stop} stops.")

    def flies_with(self, key: Action | str) -> bool:
        """While the camera is flown, a key that flies it does nothing else."""
        flown = {self._bindings.key_of(action) for pair in FLIGHT for action in pair}
        return bool(self.viewpoint.flying) and isinstance(key, Action) and self._bindings.key_of(key) in flown

    def fly(self, buttons: core.MouseWatcher, seconds: float) -> bool:
        """Move the flying camera by the keys that are held, and tell whether it moved. Ctrl+S does not move it."""
        key, held = core.KeyboardButton, buttons.is_button_down

        def is_down(action: Action) -> bool:
            return held(core.ButtonRegistry.ptr().find_button(self._bindings.key_of(action)))

        self._has_saved = self._has_saved and any(is_down(action) for pair in FLIGHT for action in pair)
        if not (camera := self.viewpoint.flying) or held(key.control()) or held(key.meta()) or self._has_saved:
            return False
        right, ahead, up = (is_down(on) - is_down(back) for on, back in FLIGHT)
        camera.fly(right, ahead, up, seconds)
        return any((right, ahead, up))

    def _on_the_cut(self, action: Callable[[], str | None]) -> None:
        """An edit is made only where it can be seen."""
        if not (self.viewpoint.mode == CUT and self.viewpoint.shows_cut):
            self._tell(f"This camera shows the whole battle. {self._name(own.DIRECTOR)} goes back to the cut.")
        elif words := action():
            self._tell(words)

    def _next_angle(self) -> str:
        self.viewpoint.choose(CUT)  # The flying camera would hide the new angle.
        return self.editor.next_angle()

    def _pin(self, end: str) -> str:
        if not self.viewpoint.flying:
            return f"{self._name(own.FLY)} flies the camera. Then this key pins it as the shot's {end}."
        return f"{self.editor.pin(self.viewpoint.frame().view, end)} {self._name(PAUSE)} plays it."
