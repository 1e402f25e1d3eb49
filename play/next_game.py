"""These functions start a game at a level of difficulty, and find the games that may follow a finished one."""

from collections.abc import Callable
from functools import partial

from matinee.app.difficulty import NORMAL, Level, bots_at, level_above, scenario_at
from matinee.scenarios.loading import built_in_scenarios, load_scenario, scenario_name
from matinee.scenarios.serials import Mission, all_serials
from matinee.systems.victory import end_of

from .game import Game, humans_for

Offer = Callable[[], Game] | str  # It starts a game, or else says why there is none.


def game_at(source: str, side: str | None, level: Level, seed: int | None = None) -> Game:
    written = load_scenario(source)
    humans = humans_for(written, side)
    scenario = scenario_at(source, written, humans, level)
    game = Game.start(scenario, scenario_name(source), seed, humans, bots_at(scenario, humans, level))
    game.difficulty, game.set_up_by_hand = level, False
    return game


def episode_game(mission: Mission) -> Game:
    return game_at(mission.name, mission.episode.side, NORMAL)


class Sequels:
    """These games may follow a finished one."""

    def __init__(self, game: Game) -> None:
        self.game, self._serials = game, all_serials() if game.scenario.episode else None
        self.is_won = end_of(game.events)["winner"] in game.humans

    def again(self) -> Game:
        """The dice are new, and the lessons that were done are not given again."""
        game = self.game.restarted(self.game.scenario, new_dice=True)
        game.lessons_done = set(self.game.lessons_done)
        return game

    def next_episode(self) -> Offer:
        if not (self._serials and (episode := self.game.scenario.episode)):
            return "This battle is not an episode. Missions are in the title menu."
        following = self._serials.following(episode)
        return partial(episode_game, following) if following else f"That was the last episode of {episode.serial}."

    def harder(self) -> Offer:
        game, source = self.game, self._source()
        if len(game.humans) > 1:
            return "Two players have no opponent to make harder."
        if game.difficulty is None or source is None:
            return "This game has its own figures. Change them under Custom, in the title menu."
        level = level_above(game.difficulty)
        return partial(self._at_level, source, level) if level else "This was the hardest level."

    def _at_level(self, source: str, level: Level) -> Game:
        game = game_at(source, min(self.game.humans), level)
        game.set_up_by_hand = self.game.set_up_by_hand
        return game

    def _source(self) -> str | None:
        if self._serials and (episode := self.game.scenario.episode):
            return next((each.name for each in self._serials.missions if each.episode == episode), None)
        return self.game.name if self.game.name in built_in_scenarios() else None
