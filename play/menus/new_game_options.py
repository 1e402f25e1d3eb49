"""The title menu offers a scenario, a side, an opponent and variants."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from matinee.bots.built_in import ABOUT, DEFAULT
from matinee.ecs.errors import MatineeError
from matinee.ecs.wording import capital
from matinee.scenarios.cards import built_in_cards
from matinee.scenarios.city.points import MATCH
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.loading import Draft, built_in_scenarios, load_scenario
from matinee.scenarios.scenario import Scenario
from matinee.scenarios.space.refits import versions
from matinee.scenarios.space.scenario import SpaceScenario
from matinee.ui.preferences import Preferences

from .variants import ATTACK, BPV, CLASS, ESCORTS, NONE, PAGES, REFIT, UNSET, Value, Variant

SIDES = {"army": "The Army", "monsters": "Monsters", "both": "Two players"}
# The settings in BASIS decide a ship's usual figures for those in FOLLOWING.
BASIS = (CLASS, "year", BPV, REFIT)
FOLLOWING = (REFIT, "ship.labs", "ship.armor")
Chosen = tuple[tuple[str, Value], ...]


@cache
def as_printed(name: str) -> Scenario:
    return load_scenario(name)


@cache
def _printed_settings(name: str) -> dict[str, Any]:
    return as_printed(name).main_settings() | UNSET


@lru_cache(maxsize=64)
def _ships_figures(name: str, basis: Chosen) -> dict[str, Value]:
    """Look up a ship's figures, whether or not it can be had in that year."""
    ship = SpaceScenario.resolved(Draft(name, dict(basis)).written)["units"]["ship"]
    return dict(zip(FOLLOWING, (ship["refit"], ship["boxes"]["lab"], ship["armor"]["boxes"]), strict=True))


@lru_cache(maxsize=64)
def _refusal(name: str, chosen: Chosen) -> str | None:
    try:
        load_scenario(name, _as_settings(dict(chosen)))
    except MatineeError as error:
        words = str(error).splitlines()[0].rpartition(": ")[2]  # The key is cut off, since the menu does not show it.
        return capital(words).replace("BPV", "points")
    return None


def _as_settings(chosen: dict[str, Value]) -> dict[str, Any]:
    settings: dict[str, Any] = {key: value for key, value in chosen.items() if key not in (*ESCORTS, *ATTACK)}
    if squadron := [chosen[key] for key in ESCORTS if key in chosen]:
        settings["squadron"] = squadron
    if ATTACK[0] in chosen:
        settings["dracolich.attacks"] = [{key.partition(".")[2]: chosen.get(key, UNSET[key]) for key in ATTACK}]
    return settings


def _classes(*, pfs: bool) -> list[str]:
    """List the warships. A ship with no lab, such as a freighter, could never make the monster's death final."""
    ships = {kind: card for kind, card in built_in_cards("space").items() if "starship" in card}
    return [kind for kind, card in ships.items() if (pfs if "pf" in card else "lab" in card["boxes"])]


class NewGameOptions:
    """These are the player's choices. One that is damaged, or is no longer offered, gives way to the usual value."""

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
    def pages(self) -> dict[str, tuple[Variant, ...]]:
        return PAGES.get(self.name) or PAGES[self.game]

    @property
    def variants(self) -> Sequence[Variant]:
        return [variant for page in self.pages.values() for variant in page]

    @property
    def opponent(self) -> str:
        return self.preferences.opponent if self.preferences.opponent in ABOUT else DEFAULT

    def choices(self, variant: Variant) -> Sequence[Value]:
        if variant.key == CLASS:
            return _classes(pfs=False)
        if variant.key in ESCORTS:
            return [NONE, *_classes(pfs=True)]
        if variant.key == REFIT:
            kind = str(self._chosen((CLASS,)).get(CLASS) or _printed_settings(self.name)[CLASS])
            refits = versions(kind, built_in_cards("space")[kind])
            return sorted(refits, key=lambda refit: refits[refit]["starship"]["bpv"])
        usual = self.usual(variant)  # A card's own figure may fall between the menu's steps.
        if usual in variant.choices:
            return variant.choices
        return sorted({*variant.choices, usual}, key=lambda each: (isinstance(each, str), each))

    def value(self, variant: Variant) -> Value:
        chosen = self.preferences.variants.get(self.name, {}).get(variant.key)
        if chosen is not None and any(type(chosen) is type(each) and chosen == each for each in self.choices(variant)):
            return chosen
        return self.usual(variant)

    def usual(self, variant: Variant) -> Value:
        if variant.key in FOLLOWING:
            basis = self._chosen([key for key in BASIS if key != variant.key])
            return _ships_figures(self.name, tuple(basis.items()))[variant.key]
        printed: Value = _printed_settings(self.name)[variant.key]
        return printed

    def choose(self, variant: Variant, value: Value) -> None:
        """Choosing another class or refit resets the figures that come with it."""
        chosen = self.preferences.variants.setdefault(self.name, {})
        for key in (variant.key, *FOLLOWING * (variant.key in (CLASS, BPV, REFIT))):
            chosen.pop(key, None)
        if value != self.usual(variant):
            chosen[variant.key] = value

    def settings(self) -> dict[str, Any]:
        settings = _as_settings(self._chosen())
        if settings.get("points") == MATCH and self.side != "monsters":  # The enemy is matched to the player's side.
            usual = load_scenario(self.name, {key: value for key, value in settings.items() if key != "points"})
            assert isinstance(usual, CityScenario)
            settings["warbands.army"] = usual.forces()["army"]
        return settings

    @property
    def changed(self) -> bool:
        return bool(self._chosen())

    @property
    def refusal(self) -> str | None:
        """Say why the rules forbid this mix, if they do."""
        return _refusal(self.name, tuple(self._chosen().items()))

    def scenario(self) -> Scenario:
        return load_scenario(self.name, self.settings())

    def bots(self) -> dict[str, str]:
        return {side: self.opponent for side in as_printed(self.name).sides if self.side not in (side, "both")}

    def _chosen(self, keys: Sequence[str] | None = None) -> dict[str, Value]:
        kept = self.preferences.variants.get(self.name, {})
        wanted = (each for each in self.variants if each.key in kept and (keys is None or each.key in keys))
        return {each.key: value for each in wanted if (value := self.value(each)) != self.usual(each)}
