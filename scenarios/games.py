"""The games that a scenario may be for."""

from .city.scenario import CityScenario
from .scenario import Scenario
from .space.scenario import SpaceScenario

GAMES: dict[str, type[Scenario]] = {"space": SpaceScenario, "city": CityScenario}
