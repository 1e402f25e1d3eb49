"""Tabletop monster scenarios as 3D battles. What `__all__` names is public; the rest is internal."""

from matinee.ecs.discovery import collector_paused

with collector_paused():
    from matinee import city, rules, space
    from matinee.app.battle import Battle, simulate
    from matinee.app.cuts.cut import Cut
    from matinee.app.players import Bot, BotError
    from matinee.app.replay import Replay, load
    from matinee.app.sweeps.sweep import Sweep, sweep
    from matinee.app.sweeps.tally import Tally
    from matinee.ecs.errors import IllegalOrderError, MatineeError
    from matinee.scenes.director.cut import Keyframe, Shot

__version__ = "0.1.0"
__all__ = [
    "Battle",
    "Bot",
    "BotError",
    "Cut",
    "IllegalOrderError",
    "Keyframe",
    "MatineeError",
    "Replay",
    "Shot",
    "Sweep",
    "Tally",
    "city",
    "load",
    "rules",
    "simulate",
    "space",
    "sweep",
]
