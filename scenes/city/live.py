"""The city's timeline grows as the battle is played."""

from matinee.ecs.events import Event, is_a
from matinee.scenes.timeline.live import FOREVER, Live
from matinee.scenes.timeline.location import Location
from matinee.scenes.timeline.timeline import Timeline
from matinee.systems.city.components import SIDES
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.events import AttackEvent

from .choreography import city_start, set_map
from .clips import Buildings, Clips
from .driving import Driver, Path
from .pacing import OPENING, Scheduler

AFTER_A_BLOW = 0.7
AIMING = 0.45


class LiveCity(Live):
    def __init__(self, events: list[Event], location: Location[Buildings]) -> None:
        self.location, self.map = location, set_map(city_start(events))
        super().__init__(events)

    def _blank(self) -> Timeline:
        location = self.location
        return Timeline([], [], OPENING, FOREVER, FOREVER, location.obstacles, SIDES, location.vista, self.map)

    def _begin(self) -> None:
        self.scheduler = Scheduler(self.timeline.events, haste=0, cuts_away=False)
        self.timeline.times = self.scheduler.pacing.times
        self.clips = Clips(self.timeline, self.scheduler.pacing, self.location.obstacles)
        self.driver: Driver | None = None  # A player is driving this one's figure.

    def drive(self, unit: int, path: Path, *, backing: bool) -> None:
        """Show a unit taking a step of a move that has not been ordered yet."""
        self.driver = self.driver or Driver(self.clips, self.clips.figures[unit], self.now)
        self.driver.step(self.now, path, backing=backing)
        self.location.knock_over(unit, self.now)

    def end_drive(self) -> None:
        """Send a driven figure back, since its move has not been made."""
        if driver := self.driver:
            self._finish(driver, ())
            self.clips.settle(self.now, driver.figure)

    def take_aim(self, unit: int, target: int) -> None:
        """Turn a unit, or its turret, toward one that it may attack."""
        figure = self.clips.figures[unit]
        figure.aim(self.now + AIMING + figure.turning_seconds, self.clips.figures[target].place(self.now))
        self.clips.settle(self.now, figure)

    def _finish(self, driver: Driver, path: Path) -> None:
        driver.finish(self.now, path)
        self.driver, unit = None, driver.figure.unit
        self.scheduler.free[unit] = self.scheduler.arrived[unit] = driver.arrives

    def _hand_over(self, driver: Driver, first: int) -> None:
        """A driven move is not walked again. If something stops it on the way, the figure goes back to that place."""
        for index, event in enumerate(self.timeline.events[first:], first):
            if is_a(event, AttackEvent):
                break
            if is_a(event, CityMoveEvent) and event["unit"] == driver.figure.unit and event["mode"] == "walk":
                self._finish(driver, tuple((x, y) for x, y in event["path"]))
                self.scheduler.pacing.driven[index] = driver.arrives
                return
        self._finish(driver, ())

    def _lay_down(self, first: int) -> None:
        if self.driver:
            self._hand_over(self.driver, first)
        timeline, pacing = self.timeline, self.scheduler.run(not_before=self.now)
        if not first:
            self.location.decorate(timeline)
        self.clips.unsettle(self.now)
        self.clips.play()
        self.clips.settle(self.now if first else 0)
        self.location.leave_marks(timeline, first, pacing.ends)
        self.location.narrate(timeline, first)
        for event, end in zip(timeline.events[first:], pacing.ends[first:], strict=True):
            lingers = event["type"] in ("attack", "smash", "area", "swat", "destroyed", "rallied", "reconstituted")
            self.busy_until = max(self.busy_until, end + AFTER_A_BLOW * lingers * (1 + (event["type"] == "destroyed")))
