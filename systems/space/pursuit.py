"""The Dracolich's automatic movement (MXSM1.44)."""

from collections.abc import Iterator
from typing import TypeVar

from ...ecs.components import Expendable, Side
from ...ecs.space.components import Hunt, Motion, Position, Pursuit, Retreating
from ...ecs.world import System, World
from ..wounds import is_inert
from .homing import home_in
from .movement import moves_now
from .offers import can_act

AttackT = TypeVar("AttackT")


def hunters(world: World, attack: type[AttackT], name: str) -> Iterator[tuple[int, AttackT, Hunt]]:
    """The monsters that are awake, have a quarry and have not made this attack this turn.

    One whose quarry is bones, or in stasis, follows it and saves its attacks.
    """
    for unit, (figures, hunt) in world.query(attack, Hunt):
        ready = name not in hunt.used and can_act(world, unit) and world.exists(hunt.quarry)
        if ready and (attack is Pursuit or not is_inert(world, hunt.quarry)):
            yield unit, figures, hunt


class ChooseQuarry(System):
    """Each turn the monster starts afresh, after the nearest ship. A die breaks a tie."""

    def process(self) -> None:
        world = self.world
        for unit, (hunt, own) in world.query(Hunt, Side):
            ships = [other for other, (side,) in world.query(Side) if side != own and not world.has(other, Expendable)]
            closest = min(world.distance(unit, ship) for ship in ships)
            nearest = [ship for ship in ships if world.distance(unit, ship) == closest]
            roll = 1
            if len(nearest) > 1:
                roll = world.dice.roll(len(nearest))
                world.emit("choice", unit=unit, among=nearest, roll=roll)
            hunt.quarry, hunt.used = nearest[roll - 1], []


class Pursue(System):
    """It homes like a seeking weapon, with one HET a turn, until it is in its quarry's hex."""

    def process(self) -> None:
        world = self.world
        for unit, _, hunt in hunters(world, Pursuit, "pursuit"):
            goal = world.get(hunt.quarry, Position).at
            if world.has(unit, Retreating) or world.get(unit, Position).at == goal:
                continue
            moves = moves_now(world, unit, world.get(unit, Motion))
            if moves and home_in(world, unit, goal, may_het="het" not in hunt.used):
                hunt.used.append("het")
