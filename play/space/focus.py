"""The camera, the monster's panel and the firing arcs attend to one enemy at a time."""

import math

from matinee.scenes.space.fliers import Flier
from matinee.scenes.space.flight import HEX
from matinee.scenes.timeline.timeline import Timeline

SWITCH_MARGIN = 4 * HEX  # Another enemy must be this much nearer, or the camera would swing to and fro.


def enemy_in_focus(timeline: Timeline, ship: int, current: int, t: float) -> int:
    """Find the nearest enemy that can still fight. One in stasis comes after those, and a dead one last."""
    own = timeline.actors[ship]
    enemies = [
        actor
        for actor in timeline.units()
        if isinstance(actor, Flier) and actor.side != own.side and "carrier" not in actor.spawn
        if actor.unit == current or actor.present(t)
    ]

    def rank(enemy: Flier) -> tuple[bool, bool, float]:
        distance = math.dist(enemy.place(t), own.place(t)) - SWITCH_MARGIN * (enemy.unit == current)
        return t >= enemy.died, bool(enemy.frozen.at(t)), distance

    return min(enemies, key=rank).unit if enemies[1:] else current
