"""Every model by the name that a card gives it."""

from importlib import import_module

from .model import Model

# A model lives in FOLDER/NAME.py as the function NAME, with underscores for hyphens.
FOLDERS = {
    "space": (
        *("dracolich", "cruiser", "survey-cruiser", "destroyer", "dreadnought", "plasma-cruiser", "drone-carrier"),
        *("pf-tender", "web-spinner", "stasis-cruiser", "displacement-cruiser", "pf", "pf-leader", "pf-scout"),
        *("shuttle", "mrs", "fighter", "drone", "plasma", "probe", "mine", "buoy"),
    ),
    "army": (
        *("riflemen", "machine-gun", "bazooka", "flamethrower", "mortar", "anti-tank-gun"),
        *("jeep", "halftrack", "tank", "heavy-tank-destroyer", "field-lab", "experimental-tank"),
    ),
    "monsters": (
        *("spore-walker", "giant-ant", "harbor-crab", "alien-brain", "flying-horror", "giant-spider"),
        *("ooze", "mantis", "burrower", "robot", "sea-beast"),
    ),
}
NAMES = {name: folder for folder, names in FOLDERS.items() for name in names}


def build(name: str) -> Model:
    function = name.replace("-", "_")
    model: Model = getattr(import_module(f".{NAMES[name]}.{function}", __package__), function)()
    return model
