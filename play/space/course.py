"""A course is where the ship is told to go: turns that wait until they are legal, or a hex to make for."""

import heapq
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.world import World
from matinee.systems.space.components import Helm, Motion, Position
from matinee.systems.space.movement.steering import (
    STEERING,
    Steering,
    counts_after,
    destination,
    steering_refusal,
    turn_mode,
)
from matinee.systems.space.orders import Steer

from .advice import veterans_choice

OPPOSITE = {
    Steer.LEFT: Steer.RIGHT,
    Steer.RIGHT: Steer.LEFT,
    Steer.SLIP_LEFT: Steer.SLIP_RIGHT,
    Steer.SLIP_RIGHT: Steer.SLIP_LEFT,
}
MOST_QUEUED = 6
FARTHEST_GOAL = 40


class HelmState(NamedTuple):
    """This holds all that decides where a moving ship may go next."""

    at: Hex
    heading: int
    straight: int
    may_slip: bool
    mode: int

    @classmethod
    def of(cls, world: World, unit: int, speed: int | None = None) -> "HelmState":
        position, motion = world.get(unit, Position), world.get(unit, Motion)
        mode = turn_mode(world.get(unit, Helm).turn_class, motion.speed if speed is None else speed)
        return cls(position.at, position.heading, motion.straight, motion.may_slip, mode)

    def refusal(self, steer: Steer) -> str | None:
        return steering_refusal(Motion(straight=self.straight, may_slip=self.may_slip), self.mode, steer)

    def options(self) -> list[Steer]:
        return [steer for steer in STEERING if not self.refusal(steer)]

    def after(self, steer: Steer) -> "HelmState":
        straight, may_slip = counts_after(self.straight, steer)
        return HelmState(*destination(self.at, self.heading, steer), min(straight, self.mode), may_slip, self.mode)


@lru_cache(maxsize=64)
def route(start: HelmState, goal: Hex) -> tuple[Steer, ...]:
    """Find the fewest legal moves to a hex. In a tie, prefer pointing at the goal to slipping toward it."""
    frontier: list[tuple[int, int, int, HelmState, tuple[Steer, ...]]] = [(0, 0, 0, start, ())]
    seen: set[HelmState] = set()
    while True:
        *_, state, moves = heapq.heappop(frontier)
        if state.at == goal:
            return moves
        if state not in seen:
            seen.add(state)
            for steer in state.options():
                after = state.after(steer)
                left, aside = hexes.distance(after.at, goal), hexes.bearing(after.at, goal, after.heading)
                rank = len(moves) + 1 + left, left, hexes.off_the_bow(aside)
                heapq.heappush(frontier, (*rank, after, (*moves, steer)))


def steer_home(world: World, craft: int, ship: int) -> Steer:
    state, goal = HelmState.of(world, craft), world.get(ship, Position).at
    if 0 < hexes.distance(state.at, goal) <= FARTHEST_GOAL:
        return route(state, goal)[0]
    return min(state.options(), key=lambda steer: hexes.distance(state.after(steer).after(Steer.STRAIGHT).at, goal))


class Course:
    def __init__(self, *, helmsman: bool = True) -> None:
        self.queue: list[Steer] = []
        self.goal: Hex | None = None
        self.helmsman = helmsman  # The helmsman steers as the veteran would, until the player gives an order.
        self.helmsmans_move = Steer.STRAIGHT
        self.held: Steer | None = None  # The ship turns this way whenever it may, once the queue is empty.

    def hold(self, steer: Steer | None) -> None:
        self.held = steer
        if steer:
            self.goal, self.helmsman = None, False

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

    def ahead(self, state: HelmState, moves: int, modes: Sequence[int] = ()) -> list[tuple[Steer, HelmState]]:
        """Plan at least this many moves, and as many more as the orders need. Each may have its own turn mode."""
        asked = [*self.queue, self.held] if self.held else self.queue
        orders = route(state, self.goal) if self.goal else [self.helmsmans_move] if self.helmsman else asked
        waiting, path = list(orders), list[tuple[Steer, HelmState]]()
        straight = state.straight
        while waiting or len(path) < moves:
            state = state._replace(straight=straight, mode=modes[len(path)] if len(path) < len(modes) else state.mode)
            steer = waiting.pop(0) if waiting and not state.refusal(waiting[0]) else Steer.STRAIGHT
            state, straight = state.after(steer), counts_after(straight, steer)[0]
            path.append((steer, state))
        return path

    def think(self, world: World, unit: int) -> None:
        if self.helmsman and world.get(unit, Motion).speed:
            self.helmsmans_move = veterans_choice(Steering, world, unit)

    def take(self, world: World, unit: int) -> Steer:
        """Take the move that the player's orders call for now."""
        state = HelmState.of(world, unit)
        steer, after = self.ahead(state, 1)[0]
        if self.queue[:1] == [steer]:
            self.queue.pop(0)
        if self.goal in (state.at, after.at):
            self.goal = None
        return steer
