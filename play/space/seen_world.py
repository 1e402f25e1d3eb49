"""The rules run ahead of the picture, so the panels read the world as it was before any blow that is still to land."""

from collections import deque

from matinee.ecs.world import World
from matinee.play.game import Game
from matinee.scenes.live import Live

# A panel that showed the outcome of one of these early would give it away.
OUTCOMES = frozenset({"attack", "damage", "internal", "destroyed", "research", "reconstituted", "displace", "routed"})


class SeenWorld:
    def __init__(self, game: Game, live: Live) -> None:
        self._game, self._live = game, live
        self._copies = deque[tuple[float, World]]()  # Each may be shown from its time on.
        self._source: World | None = None
        self._moment, self._events_read = (0, 0), 0

    def now(self) -> World:
        """Give the game's own world, unless the picture is behind it. This must be called in every frame."""
        world, live, copies = self._game.world, self._live, self._copies
        if world is not self._source:  # An undo has replaced the world, and the picture has started again.
            self._source, self._moment, self._events_read = world, (-1, -1), len(live.timeline.events)
            copies.clear()
        if (moment := (world.clock.tick, len(world.events))) != self._moment:
            live.grow(world.events)
            first = self._events_read
            news = list(zip(live.timeline.events[first:], live.timeline.times[first:], strict=True))
            if any(event["type"] == "reinforcements" for event, _ in news):  # The panels may ask about a newcomer.
                copies.clear()
            lands = max((time for event, time in news if event["type"] in OUTCOMES), default=0.0)
            copies.append((lands, world.clone()))
            self._moment, self._events_read = moment, len(live.timeline.events)
        while len(copies) > 1 and copies[1][0] <= live.now:
            copies.popleft()
        return copies[0][1] if len(copies) > 1 else world

    def holding(self, *units: int) -> World:
        """A craft that has only just been launched is in no earlier world."""
        world = self.now()
        return world if all(map(world.exists, units)) else self._game.world
