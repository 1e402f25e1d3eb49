"""What the title menu lets a player change, page by page."""

from collections.abc import Sequence
from typing import NamedTuple

from ...systems.space.phasers import PHASERS
from ...systems.space.plasma_launchers import LAUNCHERS

Value = bool | int | str


class Variant(NamedTuple):
    key: str  # as `--set` takes it, but for the parts of a list
    label: str
    choices: Sequence[Value]
    about: str


NONE, ANY, SWITCH = "none", "any", (False, True)
CLASS, REFIT, BPV = "ship.class", "ship.refit", "ship.bpv"
ESCORTS = ("squadron.1", "squadron.2", "squadron.3")
ATTACK = ("attack.weapon", "attack.count", "attack.range")
UNSET: dict[str, Value] = dict.fromkeys((*ESCORTS, ATTACK[0]), NONE)
UNSET |= {BPV: ANY, ATTACK[1]: 1, ATTACK[2]: 8}
YEARS = (125, 130, 140, 147, 150, 165, 167, 168, 170, 175, 179, 180)  # in which something arrives
SEEKERS = (*LAUNCHERS, "drone", "heavy-drone")
DATA = Variant("dracolich.data_required", "Data needed", range(80, 321, 20), "With less than this, it rises again.")

# Classes and refits come from the cards, so the bill fills those in.
SPACE = {
    "Your side": (
        Variant(CLASS, "F  Class", (), "The ship that you captain."),
        Variant(REFIT, "E  Refit", (), "A lighter or heavier version of the class."),
        Variant(
            BPV, "E  BPV allowed", (ANY, *range(100, 276, 25)), "For the ship and its options. It picks the refit."
        ),
        Variant("ship.labs", "Your labs", range(2, 13, 2), "More labs gather data faster."),
        Variant("ship.armor", "Your armor", range(0, 31, 5), "Stops what gets through the shields, until it is gone."),
        Variant("year", "Year", YEARS, "It decides which ships, refits, fighters, PFs and drone speeds there are."),
        *(
            Variant(key, f"Escort {number}", (), "It joins your squadron, and the data is pooled.")
            for number, key in enumerate(ESCORTS, 1)
        ),
    ),
    "The monster": (
        Variant("dracolich.hit_points", "A  Hit points", range(60, 301, 30), "How much it takes to bring it down."),
        DATA._replace(label="B  Data needed"),
        Variant("dracolich.breath.count", "C  Breaths", range(5), "Seeking weapons that it launches each turn."),
        Variant("dracolich.breath.torpedo", "C  Each is", SEEKERS, "What each breath is."),
        Variant("dracolich.eyes.count", "C  Eyes", range(7), "Phaser shots each turn."),
        Variant("dracolich.eyes.phaser", "C  They fire as", tuple(PHASERS), "The table that each eye uses."),
        Variant("dracolich.claws.count", "C  Claws", range(5), "Blows each turn, which shields do not stop."),
        Variant(
            ATTACK[0],
            "C  Also fires",
            (NONE, *PHASERS, "photon", "disruptor", *SEEKERS),
            "One more attack, once a turn.",
        ),
        Variant(ATTACK[1], "C  How many", range(1, 7), "Shots in that attack."),
        Variant(ATTACK[2], "C  From range", range(2, 21, 2), "How near it comes before it makes that attack."),
        Variant("dracolich.tail_targets", "D  Tail", range(7), "How many seekers and shuttles it can swat at once."),
    ),
}
CITY = (
    Variant("points", "Points a side", (25, 50, 75, 100, 150, 200), "The size of the warbands."),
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
# By scenario, or else by game.
PAGES: dict[str, dict[str, tuple[Variant, ...]]] = {
    "space": dict(SPACE),
    "city": {"": CITY},
    "double-feature": {"": DOUBLE_FEATURE},
}
