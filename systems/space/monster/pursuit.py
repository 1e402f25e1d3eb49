"""The Dracolich moves by itself (MXSM1.44)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from matinee.ecs.derived import derived
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import trait
from matinee.ecs.world import Side, World
from matinee.systems.components import Dormant, InStasis, Reforming, Routing
from matinee.systems.sides import enemies_of
from matinee.systems.space.components import Motion, Position, SizeClass, Speed
from matinee.systems.space.movement.homing import home_in
from matinee.systems.space.movement.steering import moves_now
from matinee.systems.space.offers import can_act
from matinee.systems.space.phases import SpacePhase
from matinee.systems.wounds import is_inert

from .retreat import Retreating

AttackT = TypeVar("AttackT")


@saved_as("hunt")
@dataclass(slots=True)
class Hunt:
    quarry: int = 0
    used: list[str] = field(default_factory=list)  # It has used these attacks this turn, and perhaps its "het".


@trait("pursuit", Hunt, game="space")
class Pursuit:
    """It chases the nearest enemy by itself, as the Dracolich does."""

    speed: Speed = 32
    size_class: SizeClass = 3  # A mine takes it for this size.


def ready_monsters(world: World, attack: type[AttackT], name: str) -> Iterator[tuple[int, AttackT, Hunt]]:
    """Yield the monsters that are awake, have a quarry and have not made this attack this turn.

    One whose quarry is bones, or in stasis, follows it and saves its attacks.
    """
    for unit, (figures, hunt) in world.query(attack, Hunt):
        if name not in hunt.used and can_act(world, unit) and hunt.quarry in _vulnerable(world):
            yield unit, figures, hunt


@derived(Side, Reforming, InStasis)
def _vulnerable(world: World) -> set[int]:
    return {unit for unit, _ in world.query(Side) if not is_inert(world, unit)}


@system("choose_quarry", SpacePhase.START_OF_TURN, after="end_retreat")
class ChooseQuarry(System):
    """Each turn the monster starts afresh, after the nearest ship. A die breaks a tie."""

    def process(self) -> None:
        world = self.world
        for unit, (hunt,) in world.query(Hunt):
            if not (ships := enemies_of(world, unit)):  # The other side is waiting for reinforcements.
                hunt.quarry, hunt.used = 0, []
                continue
            closest = min(world.distance(unit, ship) for ship in ships)
            nearest = [ship for ship in ships if world.distance(unit, ship) == closest]
            roll = 1
            if len(nearest) > 1:
                roll = world.dice.roll_for(len(nearest), "{unit} picks its quarry: {among}", unit=unit, among=nearest)
                world.emit("choice", unit=unit, among=nearest, roll=roll)
            hunt.quarry, hunt.used = nearest[roll - 1], []


@derived(Pursuit, Hunt, Position, Motion, Retreating, Dormant, Routing)
def _pursuers(world: World) -> list[tuple[int, Hunt, Position, Motion]]:
    return [
        (unit, hunt, position, world.get(unit, Motion))
        for unit, (_, hunt, position) in world.query(Pursuit, Hunt, Position)
        if can_act(world, unit) and not world.has(unit, Retreating)
    ]


@system("pursue", SpacePhase.SEEKERS_MOVE)
class Pursue(System):
    """The monster homes like a seeking weapon, with one high energy turn a turn, until it is in its quarry's hex."""

    def process(self) -> None:
        world = self.world
        for unit, hunt, position, motion in _pursuers(world):
            goal = world.find(hunt.quarry, Position)
            if goal is None or goal.at == position.at or not moves_now(world, unit, motion):
                continue
            if home_in(world, unit, goal.at, may_het="het" not in hunt.used):
                hunt.used.append("het")
