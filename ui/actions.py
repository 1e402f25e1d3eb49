"""An action is something that a key does. These are the ones that the games and the viewer share."""

from dataclasses import dataclass

CITY = frozenset({"city"})
SPACE = frozenset({"space"})
VIEWER = frozenset({"viewer"})
FLYING = frozenset({"flying"})  # The viewer's camera has keys of its own while it is flown.
GAMES = CITY | SPACE
EVERYWHERE = GAMES | VIEWER


@dataclass(frozen=True)
class Action:
    name: str  # The preferences keep a player's own key under this name, so it must not change.
    key: str  # This is its usual key, as Panda3D names it.
    words: str  # The help and the list of keys say this of it.
    places: frozenset[str]  # No two actions that share a place have the same key.
    repeats: bool = False  # If true, holding the key presses it again and again.


ACTIONS: dict[str, Action] = {}


def action(name: str, key: str, words: str, places: frozenset[str], *, repeats: bool = False) -> Action:
    """Declare an action, which puts it in the help and lets the player give it another key."""
    declared = Action(name, key, words, places, repeats)
    if rivals := [other.name for other in ACTIONS.values() if other.key == key and other.places & places]:
        raise ValueError(f"The actions {name} and {rivals[0]} both have the key {key}.")
    return ACTIONS.setdefault(name, declared)


FORWARD = action("forward", "w", "Go straight ahead", GAMES | FLYING)
LEFT = action("left", "a", "Go left", GAMES | FLYING)
BACK = action("back", "s", "Drive back", CITY | FLYING)
RIGHT = action("right", "d", "Go right", GAMES | FLYING)
FIRE = action("fire", "f", "Aim, or fire", GAMES)
NEXT = action("next", "tab", "The next unit or target", EVERYWHERE)
PAUSE = action("pause", "space", "Pause, or go on", EVERYWHERE)
FASTER = action("faster", "+", "Faster", EVERYWHERE, repeats=True)
SLOWER = action("slower", "-", "Slower", EVERYWHERE, repeats=True)
STEP = action("step", ".", "One step on", SPACE | VIEWER, repeats=True)
OUTFIT = action("outfit", "u", "Outfit the ship, before the first turn", SPACE)
CAMERA = action("camera", "c", "The next camera", EVERYWHERE)
GRID = action("grid", "g", "Show the grid", EVERYWHERE)
LOG = action("log", "l", "The log, with every roll", EVERYWHERE)
MUTE = action("mute", "m", "Sound off or on", EVERYWHERE)
HELP = action("help", "f1", "This help", EVERYWHERE)
VETERAN = action("veteran", "f2", "Let the veteran play; again to take back command", GAMES)
ADVICE = action("advice", "f3", "Ask the veteran's advice", GAMES)
GLOSSARY = action("glossary", "f4", "What the words on screen mean", GAMES)
SKIP_LESSON = action("skip_lesson", "backspace", "Skip a step of a tutorial", GAMES)
UNDO = action("undo", "control-z", "Undo", EVERYWHERE)
SAVE = action("save", "control-s", "Save", EVERYWHERE)
FULL_SCREEN = action("full_screen", "f11", "Full screen", EVERYWHERE)
SCREENSHOT = action("screenshot", "f12", "A screenshot", EVERYWHERE)
