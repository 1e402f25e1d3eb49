"""A level of difficulty picks the opponent and some of a scenario's own variations. It never touches the dice."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, Final

from matinee.ecs.errors import unknown
from matinee.ecs.slug import slug
from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.levels import Level as Level
from matinee.scenarios.loading import load_scenario
from matinee.scenarios.scenario import Scenario
from matinee.systems.city.components import ARMY
from matinee.systems.components import HitPoints
from matinee.systems.reconstitution import Reconstitution
from matinee.systems.space.monster.eyes import Eyes
from matinee.systems.space.monster.pursuit import Pursuit

EASY: Final = "easy"
NORMAL: Final = "normal"
HARD: Final = "hard"
LEVELS: tuple[Level, ...] = (EASY, NORMAL, HARD)
OPPONENTS = {EASY: "cadet", NORMAL: "veteran", HARD: "ace"}
# In space, a monster has these shares of its hit points and of the data that it needs (variations A and B).
HIT_POINTS = {EASY: 0.6, HARD: 1.2}
DATA = {EASY: 0.6, HARD: 1.3}
MORE_EYES = {EASY: -1, HARD: 1}  # This is variation C.
ABOUT = {
    ("space", EASY): "The monster has fewer hit points, needs less data, and has one eye beam fewer.",
    ("space", NORMAL): "The scenario as it is written.",
    ("space", HARD): "The monster has more hit points, needs more data, and has one eye beam more.",
    ("city", EASY): "A cadet commands the enemy, and walks straight at you.",
    ("city", NORMAL): "A veteran commands the enemy.",
    ("city", HARD): "An ace commands the enemy, and looks ahead before each order.",
}
BONUS = "The alien garden and the shrine are on the map, and the points that they earn buy you a second tank."


def level_named(name: str) -> Level:
    for level in LEVELS:
        if level == slug(name):
            return level
    raise unknown("difficulty", name, LEVELS)


def level_above(level: Level) -> Level | None:
    return dict(pairwise(LEVELS)).get(level)


def about_level(scenario: Scenario, humans: tuple[str, ...], level: Level) -> str:
    return ABOUT[scenario.game, level] + f" {BONUS}" * _has_the_bonus(scenario, humans, level)


def settings_at(scenario: Scenario, humans: tuple[str, ...], level: Level) -> dict[str, Any]:
    if scenario.game == "space":
        return {} if level == NORMAL else dict(_monsters_at(scenario, humans, level))
    if not (isinstance(scenario, CityScenario) and _has_the_bonus(scenario, humans, level)):
        return {}
    return {"variants.garden": True, "variants.shrine": True, "warbands.army": [*scenario.forces()[ARMY], "tank"]}


def bots_at(scenario: Scenario, humans: tuple[str, ...], level: Level) -> dict[str, str]:
    """In space the monster follows its rules, and has no bot to choose."""
    return {side: OPPONENTS[level] for side in scenario.sides if side not in humans and scenario.game == "city"}


def scenario_at(source: str, written: Scenario, humans: tuple[str, ...], level: Level) -> Scenario:
    """`written` is the source as it stands, which is not loaded again if the level changes nothing."""
    settings = settings_at(written, humans, level)
    return load_scenario(source, settings) if settings else written


def _has_the_bonus(scenario: Scenario, humans: tuple[str, ...], level: Level) -> bool:
    """Only the published scenario offers this. Any other has its own forces and its own ground."""
    return level == EASY and humans == (ARMY,) and scenario == _published()


@cache
def _published() -> Scenario:
    return load_scenario("manhattan")


def _monsters_at(scenario: Scenario, humans: tuple[str, ...], level: Level) -> Iterator[tuple[str, int]]:
    for key, side, card in scenario.fielded():
        if side in humans or not card.trait(Pursuit):
            continue
        place = ".".join(map(str, key))
        if body := card.trait(HitPoints):
            yield f"{place}.hit_points", max(round(body.maximum * HIT_POINTS[level]), 1)
        if rises := card.trait(Reconstitution):
            yield f"{place}.reconstitution.data_required", max(round(rises.data_required * DATA[level]), 1)
        if eyes := card.trait(Eyes):
            yield f"{place}.eyes.count", max(eyes.count + MORE_EYES[level], 0)
