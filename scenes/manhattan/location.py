"""The city as a timeline has it."""

import math

from ...models.vectors import Array
from ..stage import Stage
from ..timeline.timeline import Timeline
from .blocks import Blocks
from .scenery import Scenery

CLOSE_SHADOWS, CLOSE_UP = 52.0, 130.0  # the radius that is shadowed, for a camera within this distance


class Location:
    def __init__(self, stage: Stage, timeline: Timeline) -> None:
        assert isinstance(timeline.obstacles, Blocks)
        self.stage, self.fallen = stage, timeline.obstacles.fallen
        self.scenery = Scenery(stage, timeline.start["map"], timeline.start["time_of_day"])

    def show(self, t: float) -> list[Array]:
        view = self.stage.view
        far = math.dist(view.eye, view.target) > CLOSE_UP
        self.stage.cast_shadows(view.target * (1, 1, 0), CLOSE_SHADOWS * (2 if far else 1))
        self.scenery.show(t, {square: t - fell for square, fell in self.fallen.items()})
        return []
