"""Tabletop monster scenarios as 3D battles. What `__all__` names is public; the rest is internal."""

from . import city, rules, space
from .app.line_up import Bot, BotError
from .app.replay import Replay, load
from .app.stepping import Battle, simulate
from .app.sweeps.sweep import Sweep, sweep
from .app.sweeps.tally import Tally
from .ecs.errors import IllegalOrderError, MatineeError

__version__ = "0.1.0"
__all__ = [
    "Battle",
    "Bot",
    "BotError",
    "IllegalOrderError",
    "MatineeError",
    "Replay",
    "Sweep",
    "Tally",
    "city",
    "load",
    "rules",
    "simulate",
    "space",
    "sweep",
]
