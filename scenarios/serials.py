"""A serial is the episodes that share its name. Matinee has two, and a user may put more in a folder."""

from functools import cache
from typing import NamedTuple

from matinee.ecs.errors import MatineeError

from .data_folder import data_folder
from .episode import EpisodeTable
from .loading import built_in_episodes, is_scenario_file, load_scenario
from .scenario import Scenario

FIRST_GAME = "space"


class Mission(NamedTuple):
    name: str  # Commands take this. It is a built-in name, or the path of a user's file.
    scenario: Scenario
    episode: EpisodeTable


class Serials(NamedTuple):
    missions: list[Mission]  # They are in order, with the built-in serials first.
    faults: list[str]  # Each says why one of the user's files was left out.

    def following(self, episode: EpisodeTable) -> Mission | None:
        later = (each for each in self.missions if each.episode.serial == episode.serial)
        return next((each for each in later if each.episode.number > episode.number), None)


def medals_of(scenario: Scenario) -> list[str]:
    """Say what each of an episode's medals is for: one for the win, and one for each optional goal."""
    goals, side = scenario.plan.announced() if scenario.objectives else (), scenario.episode and scenario.episode.side
    return ["Win the battle", *(goal["text"] for goal in goals if goal["optional"] and goal["side"] == side)]


def all_serials() -> Serials:
    own, faults = [], []
    for path in sorted(filter(is_scenario_file, (data_folder() / "serials").rglob("*"))):
        try:
            own.append(_mission(str(path)))
        except MatineeError as error:
            faults.append(str(error))
    missions: list[Mission] = []
    for mission in (*_built_in_missions(), *sorted(own, key=lambda each: _place(each.episode))):
        if twin := next((each for each in missions if _place(each.episode) == _place(mission.episode)), None):
            faults.append(f"{mission.name}: {twin.name} has the same serial and number. Change one of them.")
        else:
            missions.append(mission)
    serials = list(dict.fromkeys(each.episode.serial for each in missions))
    return Serials(sorted(missions, key=lambda each: (serials.index(each.episode.serial), each.episode.number)), faults)


def _place(episode: EpisodeTable) -> tuple[str, int]:
    return episode.serial, episode.number


def _mission(name: str) -> Mission:
    scenario = load_scenario(name)
    if scenario.episode is None:
        raise MatineeError(f"{name}: It has no [episode] table, so it is in no serial. Add one.")
    return Mission(name, scenario, scenario.episode)


@cache
def _built_in_missions() -> list[Mission]:
    missions = map(_mission, built_in_episodes())
    return sorted(missions, key=lambda each: (each.scenario.game != FIRST_GAME, _place(each.episode)))
