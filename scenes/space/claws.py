"""A monster's path is bent here so that its talons meet the hull that it claws."""

import numpy as np

from matinee.models.geometry.vectors import UP, Array, rotation, vector
from matinee.models.model import BLOW
from matinee.scenes.timeline.actor import socket_points
from matinee.scenes.timeline.tracks import Curve
from matinee.systems.space.events import SpaceAttackEvent

from .fliers import Flier
from .hull_damage import facet_to_claw, facets_of

STRIKE_SECONDS = 1.3
STRIKE_EARLY = 0.12  # The talons are lowest this long after the action's blow, so the action starts early.
SWERVE_SECONDS = 0.42  # A monster swerves over its mark for about this long, and stoops on it for the next.
STOOP_SECONDS = 0.17


def claw_mark(target: Flier, blow: SpaceAttackEvent) -> Array:
    """Return the point that a claw strikes, in the space of its target's model."""
    return vector(facets_of(target.model_name).middles[facet_to_claw(target.model_name, blow["turn"])])


def talon(monster: Flier) -> Array:
    """Return where the lower talon is as the claw lands. A body with no claws strikes with its underside."""
    if "claw" not in monster.model.sockets:
        return vector(monster.middle - UP * monster.half[2])
    talons = socket_points(monster.model, "claw", monster.model.pose("strike", BLOW + STRIKE_EARLY / STRIKE_SECONDS))
    return vector(talons[talons[:, 2].argmin()] * monster.scale)


def stoop(monster: Flier, rows: Array, times: Array, t: float, mark: Array) -> None:
    """Bend a path so that the talon is on `mark` at time `t`."""
    row = Curve(times, rows).at(t)
    miss = mark - row[:3] - rotation(*row[3:6]) @ talon(monster)
    rows[:, :3] += miss * np.exp(-0.5 * ((times - t)[:, None] / (SWERVE_SECONDS, SWERVE_SECONDS, STOOP_SECONDS)) ** 2)
