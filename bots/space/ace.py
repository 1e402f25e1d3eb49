"""The ace plays as the surest veteran does, but flies the rest of the turn on clones before it meets each attack."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from typing import Any

from matinee.ecs.decisions import Decision
from matinee.ecs.dice import Dice
from matinee.ecs.schedule import Runner
from matinee.ecs.world import World
from matinee.systems.space.components import Helm
from matinee.systems.space.energy.allocation import Allocation, on_shield
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.movement.steering import Steering
from matinee.systems.space.orders import EnergyPlan

from .allocation import energy_plan
from .goals import errand_of
from .standing import standing
from .style import Style
from .threat import is_hunting
from .veteran import SpaceAdviser

SPEEDS = (9, 14, 4, 20, 12, 6, 17)  # A decision with little time to spare tries only the first of these.
LAST_TURNS = 8  # It tries out its moves once the monster is within this many hexes.
WORK = 27  # The orders that it tries, times the ships and craft to be flown in each trial, come to no more than this.
MARGIN = 1.0  # An order must gain this much on the veteran's, since a trial is only a guess.
MIDDLING_ROLLS = ((3, 4), (4, 3))  # Each order has one trial with each of these, rolled over and over.


class MiddlingDice(Dice):
    """These dice roll the average. Two trials then tell orders apart, where random ones would take dozens."""

    def __init__(self, faces: tuple[int, ...]) -> None:
        super().__init__(0)
        self._faces = cycle(faces)

    def roll(self, sides: int) -> int:
        return sides // 2 + (next(self._faces) > 3)


class SpaceAce:
    def __init__(self) -> None:
        self.veteran = SpaceAdviser()

    def choose(self, decision: Decision[Any], world: World) -> object:
        usual = self.veteran.choose(decision, world)
        if not isinstance(decision, Allocation | Steering) or not _meets_an_attack(decision, world):
            return usual
        orders, most = [usual], WORK // len(world.query(Helm))
        for order in _alternatives(decision, world, usual):
            if len(orders) >= most:
                break
            if order not in orders:
                orders.append(order)
        if len(orders) == 1:
            return usual
        return max(orders, key=lambda order: self._worth(decision, world, order) + MARGIN * (order is usual))

    def _worth(self, decision: Decision[Any], world: World, order: object) -> float:
        trials = (self._trial(decision, world.clone(MiddlingDice(faces)), order) for faces in MIDDLING_ROLLS)
        return sum(trials) / len(MIDDLING_ROLLS)

    def _trial(self, decision: Decision[Any], twin: World, order: object) -> float:
        """Veterans play on for both sides, until the next turn asks for its first order."""
        runner, turn = Runner(twin.schedule, twin), twin.clock.turn
        twin.decisions.pop(0)
        decision.obey(twin, order)
        runner.run()
        while not twin.over and twin.clock.turn == turn:
            answer = self.veteran.choose(twin.decisions[0], twin)
            twin.decisions.pop(0).obey(twin, answer)
            runner.run()
        return standing(twin, decision.side)


def _meets_an_attack(decision: Allocation | Steering, world: World) -> bool:
    """An errand pays off beyond the end of the turn, where a trial cannot see, so it is left to the veteran."""
    unit = decision.unit
    hunters = (enemy for enemy, (hunt,) in world.query(Hunt) if hunt.quarry == unit and is_hunting(world, enemy))
    is_due = any(isinstance(decision, Allocation) or world.distance(unit, each) <= LAST_TURNS for each in hunters)
    return is_due and not errand_of(world, unit)


def _alternatives(decision: Allocation | Steering, world: World, usual: object) -> Iterator[object]:
    if isinstance(decision, Steering):
        yield from decision.options(world)
        return
    yield from (energy_plan(world, decision.unit, Style(only_speed=speed)) for speed in SPEEDS)
    if isinstance(usual, EnergyPlan) and (points := max(usual.specific_reinforcement)):
        facing = usual.specific_reinforcement.index(points)
        moved = (replace(usual, specific_reinforcement=on_shield((facing + side) % 6, points)) for side in (-1, 1))
        yield from (plan for plan in moved if not decision.refusal(world, plan))
