"""This lays the battle's events on the timeline, and hurries through the moves that nobody needs to watch."""

from matinee.ecs.events import Event, events_of, is_a
from matinee.systems.city.board import held, place_of, span_of, terrain
from matinee.systems.city.movement.moves import CityMoveEvent
from matinee.systems.city.rounds.rounds import ActivateEvent
from matinee.systems.events import TurnEvent
from matinee.systems.transport import BoardEvent, DismountEvent

from .camera_target import CameraTarget
from .context import Context

SPEEDS = (1, 2, 4, 8)
SETTLED = 0.3  # Play goes on once the picture has only this many seconds left to show.
UNSEEN_SECONDS = 0.3  # What is left of the moves out of sight is shown in this long.
MARCHING = 1.6  # Units that were sent somewhere move together, and this many times as fast.
BOOKKEEPING = ("activate", "turn", "initiative", "first", "corner", "spawn", "tremor")


class Pace:
    def __init__(self, context: Context, camera_target: CameraTarget) -> None:
        self.context, self.camera_target = context, camera_target
        self.speed, self.paused = SPEEDS[0], False
        self.forget()

    def forget(self) -> None:
        self.context.live.grow(self.context.game.events)
        self._laid = len(self.context.game.events)
        self._hurry_until, self._hurry = 0.0, 1.0
        self._marching = self._round_is_over = False

    @property
    def is_hurrying(self) -> bool:
        return self.context.live.now < self._hurry_until

    @property
    def is_marching(self) -> bool:
        return self._marching and self.is_hurrying

    @property
    def is_settled(self) -> bool:
        """The picture has caught up with the battle, so the player may be asked."""
        return not self._is_behind and not self.is_hurrying and self.context.live.backlog <= SETTLED

    @property
    def _is_behind(self) -> bool:
        """Laying events down is slow, so a bot's choice of a unit waits for what the unit does."""
        game = self.context.game
        new = game.events[self._laid :]
        return bool(new) and (game.yours or game.over or not all(is_a(event, ActivateEvent) for event in new))

    @property
    def may_play_on(self) -> bool:
        """Hurried moves are shown together, but a march only a round at a time, so that it can be halted."""
        if self.paused or self._is_behind:
            return False
        return not (self._marching and self._round_is_over) if self.is_hurrying else self.is_settled

    def change_speed(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]

    def catch_up(self, marcher: int | None = None) -> None:
        """Lay down what is new. Whatever must be watched waits for the hurried moves, so that none of it is missed."""
        live, events = self.context.live, self.context.game.events
        if not self._is_behind:
            return
        new = events[self._laid :]
        if not self.is_hurrying:
            self._marching = self._round_is_over = False
        quiet = all(self._is_quiet(event, marcher) for event in new)
        if self.is_hurrying and not quiet:
            return
        shown, backlog = len(live.timeline.events), live.backlog
        live.grow(events)
        self._laid = len(events)
        if not quiet or (marcher is not None and not self._marching):
            self.camera_target.expect(shown)
        if quiet and (self.is_hurrying or backlog <= SETTLED):
            self._marching |= marcher is not None
            self._round_is_over |= bool(events_of(new, TurnEvent))
            self._hurry_until = live.busy_until
            self._hurry = MARCHING if self._marching else max(live.backlog / UNSEEN_SECONDS, 1)

    def advance(self, seconds: float) -> float:
        """Let a frame's time pass. Return how long the camera has to follow it."""
        live = self.context.live
        seconds *= self.speed if live.backlog > 0 else 1
        hurried = min(seconds * self._hurry, self._hurry_until - live.now)
        live.advance(0 if self.paused else max(seconds, hurried))
        return seconds

    def _is_quiet(self, event: Event, marcher: int | None) -> bool:
        world, humans = self.context.world, self.context.game.humans
        if not (is_a(event, CityMoveEvent) or is_a(event, BoardEvent) or is_a(event, DismountEvent)):
            return event["type"] in BOOKKEEPING
        unit, ground = event["unit"], terrain(world)
        if unit == marcher or not event["turn"]:
            return True
        if not world.exists(unit) or world.side_of(unit) in humans:
            return False
        trodden = place_of(world, unit).area
        if is_a(event, CityMoveEvent):
            trodden |= ground.grid.covered(ground.grid.area((x, y) for x, y in event["path"]), span_of(world, unit))
        return not any(ground.sight(ground.grid.squares(held(world, side))) & trodden for side in humans)
