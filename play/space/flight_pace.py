"""In flight the game never waits. Time slows for a chance, and runs fast while nothing threatens."""

import math

from matinee.bots.space.threat import incoming_plasma, is_hunting
from matinee.ecs.world import World
from matinee.models.geometry.vectors import ease
from matinee.scenes.live import Live

from .chances import Chance

CLOSE_IMPULSE = 0.66  # This and the next two are the seconds that an impulse lasts.
FAR_IMPULSE = 0.48
QUIET_IMPULSE = 0.2
CLOSE = 4
FAR = 12
MOST_CHANGE = 1.35  # An impulse is at most this many times as short as the last, so that no speed jumps.
SLOWEST = 0.1
HURRY = 3.0  # Once an order is given, the rest of its impulse passes this many times as fast.
LONGEST_HURRY = 1.0
EASING = 0.07  # The rate of time settles in about this many seconds.
EARLY = 0.15


def impulse_seconds(world: World, ship: int, enemy: int) -> float:
    threats = [*incoming_plasma(world, ship), *[enemy] * is_hunting(world, enemy)]
    if not threats:
        return FAR_IMPULSE if world.distance(ship, enemy) <= CLOSE else QUIET_IMPULSE
    if world.clock.turn <= 1:  # The first approach gives time to try the keys.
        return CLOSE_IMPULSE
    nearest = min(world.distance(ship, threat) for threat in threats)
    return FAR_IMPULSE + (CLOSE_IMPULSE - FAR_IMPULSE) * ease(nearest, FAR, CLOSE)


class FlightPace:
    def __init__(self, live: Live) -> None:
        self.live, self.rate = live, 1.0
        self.shown: Chance | None = None  # The picture has come to this chance.
        self._chance: Chance | None = None
        self._window = self._left = self._hurry_until = 0.0
        self._approach = 0.0  # A chance is shown for this many of the battle's seconds before its stop.
        self._tick, self._impulse = -1, FAR_IMPULSE

    @property
    def waiting(self) -> bool:
        """While this is true, the player still has time to take the chance, so the next impulse must not begin."""
        return self._left > 0

    @property
    def share_left(self) -> float:
        return self._left / self._window if self.waiting else 0.0

    def impulse_seconds(self, world: World, ship: int, enemy: int) -> float:
        if world.clock.tick != self._tick:
            self._tick = world.clock.tick
            self._impulse = max(impulse_seconds(world, ship, enemy), self._impulse / MOST_CHANGE)
        return self._impulse

    def offer(self, chance: Chance | None, patience: float) -> None:
        """`patience` stretches the time that a new chance is given."""
        if chance is not self._chance:
            self._chance, self._approach = chance, self.live.impulse_seconds + EARLY
            if chance and self.shown and not chance.seconds:  # An offer that still stands must not blink.
                self._approach = max(self._approach, min(self.live.backlog, LONGEST_HURRY))
            self.shown = chance if self.shown and self.live.backlog <= self._approach else None
            self._window = self._left = chance.seconds * patience if chance else 0

    def go_on(self) -> None:
        self._left = 0

    def hurry(self) -> None:
        self.go_on()
        if self.live.backlog < LONGEST_HURRY:
            self._hurry_until, self.rate = self.live.busy_until, HURRY

    def elapsed(self, seconds: float, *, filmed: bool) -> float:
        """Turn a frame's seconds into the battle's. A chance's time does not run while an action shot hides it."""
        live, wanted = self.live, 1.0
        self.shown = None if filmed or live.backlog > self._approach + seconds else self._chance
        if self.waiting and self.shown:
            wanted = min(max(live.backlog / self._left, SLOWEST), 1)
            self._left = max(self._left - seconds, 0)
        if live.now < self._hurry_until <= live.now + LONGEST_HURRY:
            return min(seconds * HURRY, max(self._hurry_until - live.now, seconds))
        self.rate = wanted + (min(self.rate, 1) - wanted) * math.exp(-seconds / EASING)
        return seconds * self.rate
