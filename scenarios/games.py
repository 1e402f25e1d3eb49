"""The games that a scenario may be for."""

from .city import CityScenario
from .scenario import Scenario
from .space import SpaceScenario

GAMES: dict[str, type[Scenario]] = {"space": SpaceScenario, "city": CityScenario}
