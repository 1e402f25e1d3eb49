"""This file lists the built-in bots by name, and makes one for a side."""

from importlib import import_module
from random import Random

from matinee.ecs.errors import unknown
from matinee.ecs.slug import slug

from .bot import Player, RandomBot
from .character import TEMPERAMENTS

DEFAULT = "veteran"
ABOUT = {
    "veteran": "Plays as the scenario's tactics advise, with a temperament that the seed picks. The default.",
    "bold": "A veteran that closes fast and hits hard.",
    "cautious": "A veteran that keeps its distance and its strength.",
    "scholarly": "A veteran that prepares first, and strikes when it is sure.",
    "ace": "Tries its orders out on copies of the battle, without seeing the dice. It is slow, and the strongest.",
    "cadet": "Shoots first and thinks little of defense.",
    "random": "Picks any legal order.",
}


def make_bot(name: str, game: str, side: str, seed: int) -> Player:
    return make_bot_with(name, game, stream_for(side, seed))


def make_adviser(game: str, seed: int) -> Player:
    """Make the veteran that advises a player. In space it has one sure style, so that it urges no gamble."""
    if game == "space":
        adviser: Player = import_module("matinee.bots.space.veteran").SpaceAdviser()
        return adviser
    return make_bot(DEFAULT, game, "", seed)


def stream_for(side: str, seed: int) -> Random:
    """Give a side's bot a random stream of its own, so that its choices never disturb the dice."""
    return Random(f"{side} {seed}")


def make_bot_with(name: str, game: str, stream: Random) -> Player:
    """Make a bot such as `SpaceVeteran`. It is imported only now, so that a battle never loads the other game's."""
    if (bot := slug(name)) not in ABOUT:
        raise unknown("bot", name, ABOUT)
    if bot == "random":
        return RandomBot(stream)
    kind, temperament = (DEFAULT, [bot]) if bot in TEMPERAMENTS else (bot, [])
    player: Player = getattr(import_module(f"matinee.bots.{game}.{kind}"), game.title() + kind.title())(*temperament)
    return player
