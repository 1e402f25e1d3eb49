"""A figure that leaves a threatened square is open to an attack of opportunity."""

from collections.abc import Iterable
from dataclasses import dataclass

from matinee.boards.squares import Square
from matinee.ecs.phases import System, system
from matinee.ecs.saved_names import saved_as
from matinee.ecs.world import World
from matinee.systems.city.board import footprint, put, span_of, terrain
from matinee.systems.city.combat.arsenal import Arsenal
from matinee.systems.city.combat.cover import has_melee_cover
from matinee.systems.city.combat.free_attacks import FreeAttack
from matinee.systems.city.combat.threats import threats, threats_from
from matinee.systems.city.components import Activation, Figure, Place
from matinee.systems.city.orders import Attack, Hold
from matinee.systems.city.pending import PendingActions, PendingMove, move_under_way
from matinee.systems.city.phases import CityPhase

from .reactions import MOVE_REACTIONS, MoveReaction
from .routes import can_stand, others, squares_at


def who_may_strike(world: World, move: PendingMove, squares: tuple[Square, ...], step: int) -> list[int]:
    """List who may strike as the mover leaves these squares. Fliers and burrowers are open only as they set out."""
    if step and world.get(move.unit, Figure).travels != "ground":
        return []
    if not (near := threats(world, move.unit, squares)):
        return []
    waived = move.waived if step == _leaving(move) else []
    barred = [*world.resource(Activation).tally("opportunity"), *waived, move.routed_by]
    return [
        enemy
        for enemy in near
        if enemy not in barred and not has_melee_cover(world, world.get(enemy, Place).squares, squares)
    ]


def _leaving(move: PendingMove) -> int:
    return max(move.step, move.passing)


def _steps_with_no_stop(world: World, move: PendingMove) -> range:
    """Give the steps before the next place where the mover can stand. With no such place, there are none."""
    unit, path, first = move.unit, move.path, move.step + 1
    figure, crowd = world.get(unit, Figure), others(world, unit)
    for step in range(first, len(path)):
        if can_stand(world, unit, footprint(figure, path[step], path[step - 1]), crowd):
            return range(first, step)
    return range(0)


def next_attack_owed(world: World, move: PendingMove) -> tuple[int, int] | None:
    """Give the step and the enemy of the next attack that is owed before the mover can stand anywhere else."""
    unit, leaving, grid = move.unit, _leaving(move), terrain(world).grid
    way = world.get(unit, Place).area | grid.covered(grid.area(move.path[move.step :]), span_of(world, unit))
    if not threats_from(world, unit, grid.around(way)):
        return None
    for step in (move.step, *_steps_with_no_stop(world, move)):
        if step >= leaving:
            here = step == move.step
            squares = world.get(unit, Place).squares if here else squares_at(world, unit, move.path, step)
            if enemies := who_may_strike(world, move, squares, step):
                return step, enemies[0]
    return None


@MOVE_REACTIONS.add("opportunity")
class PauseForOpportunity(MoveReaction):
    @staticmethod
    def is_due(world: World, move: PendingMove) -> bool:
        return next_attack_owed(world, move) is not None

    @staticmethod
    def on_leaving(world: World, move: PendingMove, squares: tuple[Square, ...], step: int) -> bool:
        return bool(who_may_strike(world, move, squares, step))


def _put_back(world: World) -> None:
    if (move := move_under_way(world)) and move.last_alone:
        put(world, move.unit, move.last_alone)
        move.last_alone = ()


@saved_as("opportunity")
@dataclass(frozen=True)
class Opportunity(FreeAttack):
    mover: int
    title = "Make an attack of opportunity?"
    occasion = "opportunity"

    def candidates(self, world: World) -> Iterable[Attack | Hold]:
        return [*(Attack(slot, self.mover) for slot in world.get(self.unit, Arsenal).melee), Hold()]

    def refusal(self, world: World, order: Attack | Hold) -> str | None:
        return None if order in self.candidates(world) else "It is one melee attack, on the figure that is moving."

    def obey(self, world: World, order: Attack | Hold) -> None:
        pending = world.resource(PendingActions)
        if isinstance(order, Hold):
            pending.moves[-1].waived.append(self.unit)
            _put_back(world)
        else:
            world.resource(Activation).tally("opportunity").append(self.unit)
            pending.attack = self.pending(order)


@system("attack_of_opportunity", CityPhase.BEFORE_STEP, after="struggle", asks=Opportunity)
class AttackOfOpportunity(System):
    """Just before a figure leaves a threatened square, each enemy may strike it, once in any one turn."""

    def process(self) -> None:
        world, move = self.world, move_under_way(self.world)
        if not move or move.arrived or not (opening := next_attack_owed(world, move)):
            return
        (step, enemy), unit = opening, move.unit
        if step > _leaving(move):
            move.passing, move.waived = step, []
        if step > move.step:  # Cover and flanking depend on the squares that it is leaving.
            move.last_alone = world.get(unit, Place).squares
            put(world, unit, squares_at(world, unit, move.path, step))
        world.ask(Opportunity(world.side_of(enemy), enemy, unit))


@system("struck_in_passing", CityPhase.ATTACK_ROLL, after="area_attack")
class StruckInPassing(System):
    """A mover that is struck where it cannot stop takes the damage on the last squares that it held alone."""

    def process(self) -> None:
        _put_back(self.world)
