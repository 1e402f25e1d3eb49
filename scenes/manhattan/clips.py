"""What the clips of a city battle have in common."""

from bisect import insort
from typing import cast

from ..timeline.actor import Actor
from ..timeline.choreography import Choreography
from ..timeline.timeline import Label, Timeline
from . import spectacle
from .blocks import Blocks
from .figure import Figure
from .pacing import Pacing


class Clips(Choreography):
    def __init__(self, timeline: Timeline, pacing: Pacing) -> None:
        super().__init__(timeline)
        self.pacing, self.blocks = pacing, cast(Blocks, timeline.obstacles)
        self.figures = cast(dict[int, Figure], self.timeline.actors)

    @property
    def end(self) -> float:
        """When the event in hand is over, or lands."""
        return self.pacing.ends[self.index]

    def roar(self, figure: Figure, t: float) -> None:
        if "roar" in figure.model.actions:
            figure.act("roar", t, 1.8)
            spectacle.cry(self.fx, figure, t - 0.5)

    def label(self, t: float, figure: Actor, words: str, loud: bool = False) -> None:
        insort(self.timeline.labels, Label(t, figure.unit, words, loud))
