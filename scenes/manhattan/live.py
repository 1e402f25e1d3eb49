"""The city's timeline, growing as the battle is played."""

from ...ecs.city.state import SIDES
from ...ecs.events import Event
from ..timeline.live import FOREVER, Live
from ..timeline.timeline import Timeline
from . import newsreel, spectacle
from .blocks import Blocks
from .choreography import Choreographer, vista
from .pacing import OPENING, Scheduler

AFTER_A_BLOW = 0.7


class LiveCity(Live):
    blocks: Blocks | None = None

    def _blank(self, start: Event) -> Timeline:
        self.blocks = self.blocks or Blocks(start["map"])
        return Timeline([], [], OPENING, FOREVER, FOREVER, self.blocks, SIDES, vista(start["time_of_day"]))

    def _begin(self) -> None:
        self.scheduler = Scheduler(self.timeline.events, haste=0, cuts_away=False)
        self.timeline.times = self.scheduler.pacing.times
        self.choreographer = Choreographer(self.timeline, self.scheduler.pacing)

    def _lay_down(self, first: int) -> None:
        timeline, pacing = self.timeline, self.scheduler.run(not_before=self.now)
        if not first:
            spectacle.steam(timeline.effects, timeline.start["map"], FOREVER)
        self.choreographer.play()
        newsreel.narrate(timeline, first)
        for event, end in zip(timeline.events[first:], pacing.ends[first:], strict=True):
            lingers = event["type"] in ("attack", "area", "swat", "destroyed", "rallied", "reconstituted")
            self.busy_until = max(self.busy_until, end + AFTER_A_BLOW * lingers * (1 + (event["type"] == "destroyed")))
