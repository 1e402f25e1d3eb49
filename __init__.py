"""Tabletop monster scenarios as 3D battles. What `__all__` names is public; the rest is internal."""

from .app.replay import Replay, load, simulate
from .ecs.errors import MatineeError

__all__ = ["MatineeError", "Replay", "load", "simulate"]
