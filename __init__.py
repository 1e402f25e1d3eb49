"""Tabletop monster scenarios as 3D battles. What `__all__` names is public; the rest is internal."""

from .app.line_up import Bot, BotError
from .app.replay import Replay, load
from .app.stepping import Battle, simulate
from .ecs.errors import IllegalOrderError, MatineeError

__all__ = ["Battle", "Bot", "BotError", "IllegalOrderError", "MatineeError", "Replay", "load", "simulate"]
