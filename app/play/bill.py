"""What the title menu offers: a scenario, a side, an opponent and variants."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from ...bots.roster import ABOUT, DEFAULT
from ...ecs.errors import MatineeError
from ...scenarios.cards import built_in_cards
from ...scenarios.loading import Draft, built_in_scenarios, load_scenario
from ...scenarios.scenario import Scenario
from ...scenarios.space.refits import versions
from ...scenarios.space.scenario import SpaceScenario
from ..wording import capital
from .preferences import Preferences
from .variants import ATTACK, BPV, CLASS, ESCORTS, NONE, PAGES, REFIT, UNSET, Value, Variant

SIDES = {"army": "The Army", "monsters": "Monsters", "both": "Two players"}
# What a ship's figures follow from, and those figures.
BASIS, FOLLOWING = (CLASS, "year", BPV, REFIT), (REFIT, "ship.labs", "ship.armor")
Chosen = tuple[tuple[str, Value], ...]


@cache
def as_printed(name: str) -> Scenario:
    return load_scenario(name)


@cache
def _printed_settings(name: str) -> dict[str, Any]:
    return as_printed(name).main_settings() | UNSET


@lru_cache(maxsize=64)
def _ships_figures(name: str, basis: Chosen) -> dict[str, Value]:
    """Whether or not the ship can be had in that year."""
    ship = SpaceScenario.resolved(Draft(name, dict(basis)).written)["units"]["ship"]
    return dict(zip(FOLLOWING, (ship["refit"], ship["boxes"]["lab"], ship["armor"]["boxes"]), strict=True))


@lru_cache(maxsize=64)
def _refusal(name: str, chosen: Chosen) -> str | None:
    try:
        load_scenario(name, _as_settings(dict(chosen)))
    except MatineeError as error:
        words = str(error).splitlines()[0].rpartition(": ")[2]  # without the key, which the menu does not show
        return capital(words)
    return None


def _as_settings(chosen: dict[str, Value]) -> dict[str, Any]:
    settings: dict[str, Any] = {key: value for key, value in chosen.items() if key not in (*ESCORTS, *ATTACK)}
    if squadron := [chosen[key] for key in ESCORTS if key in chosen]:
        settings["squadron"] = squadron
    if ATTACK[0] in chosen:
        settings["dracolich.attacks"] = [{key.partition(".")[2]: chosen.get(key, UNSET[key]) for key in ATTACK}]
    return settings


def _classes(*, pfs: bool) -> list[str]:
    return [kind for kind, card in built_in_cards("space").items() if "starship" in card and (pfs or "pf" not in card)]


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
        usual = self.usual(variant)  # a card's own figure may fall between the menu's steps
        return variant.choices if usual in variant.choices else sorted({*variant.choices, usual})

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
        """Another class or refit comes with its own figures."""
        chosen = self.preferences.variants.setdefault(self.name, {})
        for key in (variant.key, *FOLLOWING * (variant.key in (CLASS, BPV, REFIT))):
            chosen.pop(key, None)
        if value != self.usual(variant):
            chosen[variant.key] = value

    def settings(self) -> dict[str, Any]:
        return _as_settings(self._chosen())

    @property
    def changed(self) -> bool:
        return bool(self._chosen())

    @property
    def refusal(self) -> str | None:
        """Why the rules forbid this mix, if they do."""
        return _refusal(self.name, tuple(self._chosen().items()))

    def scenario(self) -> Scenario:
        return load_scenario(self.name, self.settings())

    def bots(self) -> dict[str, str]:
        return {side: self.opponent for side in as_printed(self.name).sides if self.side not in (side, "both")}

    def _chosen(self, keys: Sequence[str] | None = None) -> dict[str, Value]:
        kept = self.preferences.variants.get(self.name, {})
        wanted = (each for each in self.variants if each.key in kept and (keys is None or each.key in keys))
        return {each.key: value for each in wanted if (value := self.value(each)) != self.usual(each)}
