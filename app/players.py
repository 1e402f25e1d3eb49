"""`Players` holds the bot of each side, and the random numbers that it draws on."""

from collections.abc import Mapping
from copy import copy
from typing import Any, Protocol

from matinee.bots.bot import Player
from matinee.bots.built_in import DEFAULT, make_bot_with, stream_for
from matinee.ecs.errors import MatineeError, unknown
from matinee.ecs.slug import slug
from matinee.ecs.user_errors import reporting_as
from matinee.scenarios.scenario import Scenario

from .user_code import class_named, names_a_file, short_name


class Bot(Protocol):
    def choose(self, battle: Any, /) -> object:
        """Return an order for `battle.decision`. A bot reads the `matinee.Battle`, and may play on in its clones."""


class BotError(MatineeError):
    """A user's bot raised, or gave an order that the rules forbid. The message has its name, the seed and the cause."""


# A bot is chosen by a built-in name, by "FILE.py:Class", by its class, or as an object.
BotChoice = str | type[Bot] | Bot


class Players:
    def __init__(self, scenario: Scenario, seed: int, bots: Mapping[str, BotChoice]) -> None:
        chosen = {slug(side): bot for side, bot in bots.items()}
        if strangers := [side for side in chosen if side not in scenario.sides]:
            raise unknown("side", strangers[0], scenario.sides)
        self.choices = {side: chosen.get(side, DEFAULT) for side in scenario.sides}
        self.names = {side: name_of(choice) for side, choice in self.choices.items()}
        self.streams = {side: stream_for(side, seed) for side in scenario.sides}
        self.own = {side: _made(choice, seed) for side, choice in self.choices.items() if is_own(self.names[side])}
        self._game = scenario.game
        self.built_in = self._built_in_bots()

    def clone(self) -> "Players":
        """A user's bot is shared with the clone, since only it knows what it remembers."""
        twin = copy(self)
        twin.streams = {side: copy(stream) for side, stream in self.streams.items()}
        twin.built_in = twin._built_in_bots()
        return twin

    def stream_states(self) -> dict[str, Any]:
        return {side: stream.getstate() for side, stream in self.streams.items()}

    def rewind(self, states: Mapping[str, Any]) -> None:
        for side, stream in self.streams.items():
            stream.setstate(states[side])

    def built_in_names(self) -> dict[str, str]:
        return {side: name for side, name in self.names.items() if side not in self.own}

    def _built_in_bots(self) -> dict[str, Player]:
        return {
            side: make_bot_with(name, self._game, self.streams[side]) for side, name in self.built_in_names().items()
        }


def name_of(choice: BotChoice) -> str:
    """Name a bot for messages and files. The name of a user's bot has a colon, and no folders."""
    if isinstance(choice, str):
        return short_name(choice) if names_a_file(choice) else slug(choice)
    kind = choice if isinstance(choice, type) else type(choice)
    return f"{kind.__module__}:{kind.__name__}"


def is_own(name: str) -> bool:
    return names_a_file(name)


def _made(choice: BotChoice, seed: int) -> Bot:
    found = class_named(choice) if isinstance(choice, str) else choice
    if not callable(getattr(found, "choose", None)):
        raise MatineeError(f"{name_of(choice)} is not a bot. Give it a method: def choose(self, battle)")
    with reporting_as(f"The bot {name_of(choice)} could not be made, with seed {seed}", BotError):
        bot: Bot = found() if isinstance(found, type) else found
    return bot
