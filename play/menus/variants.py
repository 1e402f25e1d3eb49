"""These pages list what the title menu lets a player change."""

from collections.abc import Sequence
from typing import NamedTuple

from matinee.scenarios.city.points import MATCH
from matinee.systems.space.weapons.heavy_weapon import HEAVY
from matinee.systems.space.weapons.phasers import PHASERS
from matinee.systems.space.weapons.plasma_launchers import LAUNCHERS

Value = bool | int | str


class Variant(NamedTuple):
    key: str  # This is the key that `--set` takes, except for the parts of a list.
    label: str
    choices: Sequence[Value]
    about: str


NONE = "none"
ANY = "any"
SWITCH = (False, True)
CLASS = "ship.class"
REFIT = "ship.refit"
BPV = "ship.bpv"
ESCORTS = ("squadron.1", "squadron.2", "squadron.3")
ATTACK = ("attack.weapon", "attack.count", "attack.range")
UNSET: dict[str, Value] = dict.fromkeys((*ESCORTS, ATTACK[0]), NONE)
UNSET |= {BPV: ANY, ATTACK[1]: 1, ATTACK[2]: 8}
YEARS = (125, 130, 140, 147, 150, 165, 167, 168, 170, 175, 179, 180)  # Something new arrives in each.
SEEKERS = (*LAUNCHERS, "drone", "heavy-drone")
DATA = Variant(
    "dracolich.data_required",
    "Data needed",
    range(80, 321, 20),
    "Your labs must gather this much. Killed with less, it rises again.",
)

# Classes and refits come from the cards, so NewGameOptions fills those in.
SPACE = {
    "Your side": (
        Variant(CLASS, "Ship", (), "The ship that you captain."),
        Variant(REFIT, "Version", (), "A lighter or heavier version of the ship."),
        Variant(
            BPV,
            "Points to spend",
            (ANY, *range(100, 276, 25)),
            "These buy the heaviest version of the ship that they can, and its options.",
        ),
        Variant("ship.labs", "Your labs", range(2, 13, 2), "More labs gather data faster."),
        Variant("ship.armor", "Your armor", range(0, 31, 5), "Stops what gets through the shields, until it is gone."),
        Variant("year", "Year", YEARS, "It decides which ships, fighters, gunboats and drone speeds there are."),
        *(
            Variant(key, f"Escort {number}", (), "It joins your squadron, and the data is pooled.")
            for number, key in enumerate(ESCORTS, 1)
        ),
    ),
    "The monster": (
        Variant("dracolich.hit_points", "Hit points", range(60, 301, 30), "How much it takes to bring it down."),
        DATA,
        Variant("dracolich.breath.count", "Breaths", range(5), "Homing weapons that it breathes at you each turn."),
        Variant("dracolich.breath.torpedo", "Each breath is", SEEKERS, "It homes on your ship."),
        Variant("dracolich.eyes.count", "Eyes", range(7), "Beams that it fires from close by, each turn."),
        Variant("dracolich.eyes.phaser", "Eyes fire as", tuple(PHASERS), "A heavier beam does more, from farther off."),
        Variant("dracolich.claws.count", "Claws", range(5), "Blows each turn, which shields do not stop."),
        Variant(
            ATTACK[0],
            "Also fires",
            (NONE, *PHASERS, *(name for name in HEAVY if name not in LAUNCHERS), *SEEKERS),
            "One more attack, once a turn.",
        ),
        Variant(ATTACK[1], "How many", range(1, 7), "Shots in that attack."),
        Variant(ATTACK[2], "From range", range(2, 21, 2), "It makes that attack from this many hexes away."),
        Variant(
            "dracolich.tail_targets",
            "Tail swats",
            range(7),
            "How many drones, torpedoes and shuttles it can swat at once.",
        ),
    ),
}
CITY = (
    Variant(
        "points",
        "Points a side",
        (25, 50, 75, 100, 150, 200, MATCH),
        "Each side spends these on its units. With match, you pick freely and the enemy is built to the same value.",
    ),
    Variant("time_of_day", "Time of day", ("day", "dusk", "night"), "It changes only the light."),
    Variant("variants.collapse", "Collapse", SWITCH, "A large monster may bring down a building next to it."),
    Variant("variants.garden", "Alien garden", SWITCH, "It poisons soldiers who enter. The Army has more points."),
    Variant("variants.shrine", "Shrine", SWITCH, "Its circles strengthen monsters. The Army has more points."),
    Variant("variants.allies", "Monstrous allies", SWITCH, "The Army may spend some of its points on monsters."),
)
DOUBLE_FEATURE = (
    Variant("dracolich.hit_points", "Its hit points", range(45, 151, 15), "How much it takes to knock it down."),
    DATA,
    Variant("dracolich.tail_targets", "Its tail", range(7), "How many bombs and rockets it swings at in a round."),
    Variant("field-lab.labs", "Labs in a truck", range(1, 9), "More labs gather data faster."),
    *(variant for variant in CITY if variant.key in ("time_of_day", "variants.collapse")),
)
WITH_GOALS = tuple(variant for variant in CITY if variant.key == "time_of_day")  # Their forces are part of the story.
# Pages are looked up by scenario, or else by game.
PAGES: dict[str, dict[str, tuple[Variant, ...]]] = {
    "space": dict(SPACE),
    "city": {"": CITY},
    "double-feature": {"": DOUBLE_FEATURE},
    "landmark": {"": WITH_GOALS},
    "last-bridge": {"": WITH_GOALS},
}
