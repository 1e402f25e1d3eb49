"""What the title menu offers: a scenario, a side, an opponent and variants."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...bots.roster import ABOUT, DEFAULT
from ...scenarios.loading import built_in_scenarios, load_scenario
from ...scenarios.scenario import Scenario
from .preferences import Preferences

Value = bool | int | str


class Variant(NamedTuple):
    key: str  # as `--set` takes it
    label: str
    choices: Sequence[Value]
    about: str


SWITCH = (False, True)
SIDES = {"army": "The Army", "monsters": "Monsters", "both": "Two players"}
VARIANTS: dict[str, Sequence[Variant]] = {
    "space": (
        Variant("dracolich.hit_points", "Its hit points", range(60, 301, 30), "How much it takes to bring it down."),
        Variant("dracolich.data_required", "Data needed", range(80, 321, 20), "With less than this, it rises again."),
        Variant("dracolich.tail_targets", "Its tail", range(7), "How many drones and shuttles it can swat at once."),
        Variant("ship.labs", "Your labs", range(2, 13, 2), "More labs gather data faster."),
        Variant("ship.armor", "Your armor", range(0, 31, 5), "Stops what gets through the shields, until it is gone."),
    ),
    "city": (
        Variant("points", "Points a side", (25, 50, 75, 100, 150, 200), "The size of the warbands."),
        Variant("time_of_day", "Time of day", ("day", "dusk", "night"), "It changes only the light."),
        Variant("variants.collapse", "Collapse", SWITCH, "A large monster may bring down a building next to it."),
        Variant("variants.garden", "Alien garden", SWITCH, "It poisons soldiers who enter. The Army has more points."),
        Variant("variants.shrine", "Shrine", SWITCH, "Its circles strengthen monsters. The Army has more points."),
        Variant("variants.allies", "Monstrous allies", SWITCH, "The Army may spend some of its points on monsters."),
    ),
}
VARIANTS["double-feature"] = (
    Variant("dracolich.hit_points", "Its hit points", range(45, 151, 15), "How much it takes to knock it down."),
    Variant("dracolich.data_required", "Data needed", range(80, 321, 20), "With less than this, it rises again."),
    Variant("dracolich.tail_targets", "Its tail", range(7), "How many bombs and rockets it swings at in a round."),
    Variant("field-lab.labs", "Labs in a truck", range(1, 9), "More labs gather data faster."),
    *(variant for variant in VARIANTS["city"] if variant.key in ("time_of_day", "variants.collapse")),
)


@cache
def as_printed(name: str) -> Scenario:
    return load_scenario(name)


class Bill:
    """The player's choices. Any that is remembered wrongly, or is offered no longer, gives way to the usual one."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences, self.names = preferences, built_in_scenarios()

    @property
    def name(self) -> str:
        return self.preferences.scenario if self.preferences.scenario in self.names else self.names[0]

    @property
    def game(self) -> str:
        return as_printed(self.name).game

    @property
    def side(self) -> str:
        if self.game == "space":
            return "ship"
        return self.preferences.side if self.preferences.side in SIDES else "army"

    @property
    def variants(self) -> Sequence[Variant]:
        return VARIANTS.get(self.name) or VARIANTS[self.game]

    @property
    def opponent(self) -> str:
        return self.preferences.opponent if self.preferences.opponent in ABOUT else DEFAULT

    def value(self, variant: Variant) -> Value:
        chosen = self.preferences.variants.get(self.name, {}).get(variant.key)
        if chosen is not None and type(chosen) is type(variant.choices[0]) and chosen in variant.choices:
            return chosen
        return self.usual(variant)

    def usual(self, variant: Variant) -> Value:
        printed: Value = as_printed(self.name).main_settings()[variant.key]
        return printed

    def choose(self, variant: Variant, value: Value) -> None:
        self.preferences.variants.setdefault(self.name, {})[variant.key] = value

    def settings(self) -> dict[str, Value]:
        return {each.key: self.value(each) for each in self.variants if self.value(each) != self.usual(each)}

    def scenario(self) -> Scenario:
        return load_scenario(self.name, self.settings())

    def bots(self) -> dict[str, str]:
        return {side: self.opponent for side in as_printed(self.name).sides if self.side not in (side, "both")}
