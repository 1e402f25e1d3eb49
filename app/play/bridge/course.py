"""Where the ship is told to go: turns that wait until they are legal, or a hex to make for."""

import heapq
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....ecs.space import hexes
from ....ecs.space.components import Helm, Motion, Position
from ....ecs.space.hexes import Hex
from ....ecs.space.orders import Steer
from ....ecs.world import World
from ....systems.space.movement import STEERING, Steering, counts_after, destination, steering_refusal, turn_mode
from .advice import veterans_choice

OPPOSITE = {
    Steer.LEFT: Steer.RIGHT,
    Steer.RIGHT: Steer.LEFT,
    Steer.SLIP_LEFT: Steer.SLIP_RIGHT,
    Steer.SLIP_RIGHT: Steer.SLIP_LEFT,
}
MOST_QUEUED, FARTHEST_GOAL = 6, 40


class Way(NamedTuple):
    """A ship under way: all that decides where it may go next."""

    at: Hex
    heading: int
    straight: int
    may_slip: bool
    mode: int

    @classmethod
    def of(cls, world: World, unit: int, speed: int | None = None) -> "Way":
        position, motion = world.get(unit, Position), world.get(unit, Motion)
        mode = turn_mode(world.get(unit, Helm).turn_class, motion.speed if speed is None else speed)
        return cls(position.at, position.heading, motion.straight, motion.may_slip, mode)

    def refusal(self, steer: Steer) -> str | None:
        return steering_refusal(Motion(straight=self.straight, may_slip=self.may_slip), self.mode, steer)

    def options(self) -> list[Steer]:
        return [steer for steer in STEERING if not self.refusal(steer)]

    def after(self, steer: Steer) -> "Way":
        straight, may_slip = counts_after(self.straight, steer)
        return Way(*destination(self.at, self.heading, steer), min(straight, self.mode), may_slip, self.mode)


@lru_cache(maxsize=64)
def route(start: Way, goal: Hex) -> tuple[Steer, ...]:
    """The fewest legal moves to a hex. Of equal ways, it prefers to point at the goal rather than slip toward it."""
    frontier: list[tuple[int, int, int, Way, tuple[Steer, ...]]] = [(0, 0, 0, start, ())]
    seen: set[Way] = set()
    while True:
        *_, way, moves = heapq.heappop(frontier)
        if way.at == goal:
            return moves
        if way not in seen:
            seen.add(way)
            for steer in way.options():
                after = way.after(steer)
                left, aside = hexes.distance(after.at, goal), hexes.bearing(after.at, goal, after.heading)
                rank = len(moves) + 1 + left, left, hexes.off_the_bow(aside)
                heapq.heappush(frontier, (*rank, after, (*moves, steer)))


def homeward(world: World, craft: int, ship: int) -> Steer:
    way, goal = Way.of(world, craft), world.get(ship, Position).at
    if 0 < hexes.distance(way.at, goal) <= FARTHEST_GOAL:
        return route(way, goal)[0]
    return min(way.options(), key=lambda steer: hexes.distance(way.after(steer).after(Steer.STRAIGHT).at, goal))


class Course:
    def __init__(self, *, helmsman: bool = True) -> None:
        self.queue: list[Steer] = []
        self.goal: Hex | None = None
        self.helmsman = helmsman  # steers as the veteran would, until the captain gives an order
        self.leaning = Steer.STRAIGHT  # what the helmsman has in mind

    def ask(self, steer: Steer) -> None:
        """The opposite of the last order takes it back."""
        self.goal, self.helmsman = None, False
        if self.queue and self.queue[-1] == OPPOSITE.get(steer):
            self.queue.pop()
        elif steer == Steer.STRAIGHT:
            self.queue.clear()
        elif len(self.queue) < MOST_QUEUED:
            self.queue.append(steer)

    def make_for(self, goal: Hex) -> None:
        self.queue, self.goal, self.helmsman = [], goal, False

    def hand_over(self) -> None:
        self.queue, self.goal, self.helmsman = [], None, not self.helmsman

    def ahead(self, way: Way, moves: int, modes: Sequence[int] = ()) -> list[tuple[Steer, Way]]:
        """At least so many moves, and as many more as the orders need. Each may have a turn mode of its own."""
        orders = route(way, self.goal) if self.goal else [self.leaning] if self.helmsman else self.queue
        waiting, path = list(orders), list[tuple[Steer, Way]]()
        straight = way.straight
        while waiting or len(path) < moves:
            way = way._replace(straight=straight, mode=modes[len(path)] if len(path) < len(modes) else way.mode)
            steer = waiting.pop(0) if waiting and not way.refusal(waiting[0]) else Steer.STRAIGHT
            way, straight = way.after(steer), counts_after(straight, steer)[0]
            path.append((steer, way))
        return path

    def think(self, world: World, unit: int) -> None:
        if self.helmsman and world.get(unit, Motion).speed:
            self.leaning = veterans_choice(Steering, world, unit)

    def take(self, world: World, unit: int) -> Steer:
        """The move that the captain's orders call for now."""
        way = Way.of(world, unit)
        steer, after = self.ahead(way, 1)[0]
        if self.queue[:1] == [steer]:
            self.queue.pop(0)
        if self.goal in (way.at, after.at):
            self.goal = None
        return steer
