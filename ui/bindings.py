"""Bindings say which key does each action: its usual one, or the player's own."""

from .actions import ACTIONS, Action
from .keys import ARROWS
from .preferences import Preferences

KEY_NAMES = {
    "escape": "Esc",
    "control": "Ctrl",
    "arrow_left": "Left",
    "arrow_right": "Right",
    "arrow_up": "Up",
    "arrow_down": "Down",
    "page_up": "Page Up",
    "page_down": "Page Down",
    ".": "Period",
    ",": "Comma",
}
# Every panel and list is worked with these keys, so no action may take them.
FIXED_KEYS = ("enter", "escape", "mouse1", "mouse2", "mouse3", *"0123456789", *ARROWS)


class Bindings:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def key_of(self, action: Action) -> str:
        return self._preferences.keys.get(action.name, action.key)

    def name_of(self, key: Action | str) -> str:
        """Write a key such as Panda3D's "control-z" as it is printed on a keyboard."""
        key = self.key_of(key) if isinstance(key, Action) else key
        *held, bare = [*key[:-2].split("-"), "-"] if key.endswith("--") else key.split("-") if key[1:] else [key]
        return "+".join(KEY_NAMES.get(part, part.replace("_", " ").capitalize()) for part in (*held, bare))

    def refusal(self, action: Action, key: str) -> str | None:
        if key in FIXED_KEYS:
            return f"{self.name_of(key)} works the panels, so it cannot be given to anything else."
        for rival in self._rivals(action, key):
            if blocked := [other for other in self._rivals(rival, self.key_of(action)) if other != action]:
                taken = f'{self.name_of(key)} is "{rival.words}", which cannot take {self.name_of(action)} in exchange'
                return f'{taken}: that is also "{blocked[0].words}". Change one of those first.'
        return None

    def bind(self, action: Action, key: str) -> list[Action]:
        """Give an action a key. Those that had the key take its old one, and are returned."""
        rivals = self._rivals(action, key)
        keys = self._preferences.keys | {rival.name: self.key_of(action) for rival in rivals} | {action.name: key}
        usual = {name: each.key for name, each in ACTIONS.items()}
        self._preferences.keys = {name: own for name, own in keys.items() if own != usual.get(name)}
        self._preferences.keep()
        return rivals

    def reset(self) -> None:
        self._preferences.keys = {}
        self._preferences.keep()

    def _rivals(self, action: Action, key: str) -> list[Action]:
        others = (other for other in ACTIONS.values() if other != action and other.places & action.places)
        return [other for other in others if self.key_of(other) == key]
