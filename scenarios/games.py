"""A scenario's `game` key picks the class that reads it."""

from matinee.scenarios.city.scenario import CityScenario
from matinee.scenarios.space.scenario import SpaceScenario

from .scenario import Scenario

GAMES: dict[str, type[Scenario]] = {"space": SpaceScenario, "city": CityScenario}
