"""A summary holds all that the end screen tells of a finished game. It is slow to make, and draws nothing."""

from .battle_statistics import figures
from .game import Game
from .next_game import Sequels
from .what_decided_it import what_decided_it


class Summary:
    def __init__(self, game: Game) -> None:
        self.figures = figures(game.events, game.scenario.sides)
        self.decided = what_decided_it(game.events)
        self.sequels = Sequels(game)
