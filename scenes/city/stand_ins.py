"""A stand-in is the model for a figure whose card names none, or names a file that cannot be read."""

from matinee.systems.city.components import MONSTERS
from matinee.systems.city.rounds.set_up import CitySpawnEvent

MONSTER_MODELS = {
    "small": "spore-walker",
    "medium": "giant-ant",
    "long": "giant-ant",
    "large": "giant-spider",
    "huge": "sea-beast",
}
VEHICLE_MODELS = {"small": "jeep", "medium": "jeep", "long": "tank", "large": "tank", "huge": "heavy-tank-destroyer"}
PERSON_MODEL = "riflemen"
# A card's own model is made as big as the one of ours that fills a figure of its size.
SIZE_MODELS = MONSTER_MODELS | {"long": "tank"}


def stand_in_for(spawn: CitySpawnEvent) -> str:
    """A log from the first release does not say what a figure is, so there its side and its size decide."""
    size = spawn["size"]
    if spawn.get("monster", spawn["side"] == MONSTERS):
        return MONSTER_MODELS[size]
    return VEHICLE_MODELS[size] if spawn.get("vehicle", size not in ("small", "medium")) else PERSON_MODEL
