"""The built-in bots, by name."""

from collections.abc import Callable
from random import Random

from ..ecs.errors import unknown
from ..ecs.slug import slug
from .bot import Player, RandomBot
from .city.cadet import CadetPlayer
from .city.veteran import VeteranPlayer
from .space.cadet import CadetCaptain
from .space.veteran import VeteranCaptain

DEFAULT = "veteran"
ABOUT = {
    "veteran": "Plays as the scenario's tactics advise. The default.",
    "cadet": "Shoots first and thinks little of defense.",
    "random": "Picks any legal order.",
}
ROSTER: dict[str, dict[str, Callable[[Random], Player]]] = {
    "space": {"veteran": lambda rng: VeteranCaptain(), "cadet": lambda rng: CadetCaptain(), "random": RandomBot},
    "city": {"veteran": lambda rng: VeteranPlayer(), "cadet": lambda rng: CadetPlayer(), "random": RandomBot},
}


def hire(name: str, game: str, side: str, seed: int) -> Player:
    return hire_with(name, game, stream_for(side, seed))


def stream_for(side: str, seed: int) -> Random:
    """Each side's bot has a random stream of its own, apart from the dice."""
    return Random(f"{side} {seed}")


def hire_with(name: str, game: str, stream: Random) -> Player:
    if slug(name) not in ROSTER[game]:
        raise unknown("bot", name, ROSTER[game])
    return ROSTER[game][slug(name)](stream)
