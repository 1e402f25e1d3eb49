"""A scenario's goals give a ship an errand, and say which enemy matters most to it."""

from typing import Literal, NamedTuple

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.bots.stakes import still_to_arrive
from matinee.ecs.world import World
from matinee.systems.components import Expendable, InStasis
from matinee.systems.goals.objectives import Objective, Progress, open_goals, units_named_by
from matinee.systems.sides import enemies_of
from matinee.systems.space.components import Position
from matinee.systems.space.impulses import IMPULSES, impulse
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.weapons.mounts import Weapons

from .chase_forecast import straight_on
from .threat import is_hunting, will_come_from

FAR_AWAY = 100  # A ship that runs makes for a hex this far off.
SCREEN_DISTANCE = 4  # A screening ship keeps this many hexes out from the ship that it guards.


class Errand(NamedTuple):
    purpose: Literal["deliver", "hold", "run", "screen", "attack"]
    area: tuple[Hex, ...]  # The ship makes for the nearest of these.
    steers: bool = True  # This is false while an attack is coming in, and the ship steers to meet that.

    @property
    def is_a_fight(self) -> bool:
        """Tell whether the ship needs its guns more than its speed."""
        return self.purpose in ("screen", "attack")


def errand_of(world: World, unit: int) -> Errand | None:
    """A unit that its side's goal names sees to itself. The others take the first goal that they can help or hinder."""
    if not (goals := open_goals(world)):
        return None
    side = world.side_of(unit)
    if not world.clock.turn:  # Headings are chosen before the goals have noted their units.
        goals = [(goal, Progress(named=units_named_by(world, goal))) for goal, _ in goals]
    goals = [(goal, progress) for goal, progress in goals if not _can_wait(world, unit, goal)]
    goals.sort(key=lambda each: (each[0].optional, each[0].side != side))
    for goal, progress in goals:
        if goal.side == side and goal.kind == "escort" and unit in progress.named:
            return _running(world, unit) if unit in progress.arrived else Errand("deliver", goal.area)
        if goal.side == side and goal.kind == "survive" and unit in progress.named:
            return _running(world, unit)
    if world.has(unit, Expendable):
        return None
    return next(filter(None, (_errand_for(world, unit, *each) for each in goals)), None)


def _can_wait(world: World, unit: int, goal: Objective) -> bool:
    """A ship that can fight does not leave the fight for an optional goal, since that would risk the battle."""
    if not goal.optional or goal.kind == "destroy":
        return False
    weapons = world.find(unit, Weapons)
    return world.has(unit, Expendable) or (weapons is not None and len(weapons.mounts) > 1)


def _errand_for(world: World, unit: int, goal: Objective, progress: Progress) -> Errand | None:
    is_own = goal.side == world.side_of(unit)
    if goal.kind == "hold":  # Being there also keeps the enemy from holding it.
        return Errand("hold", goal.area)
    if goal.kind == "survive" and not goal.names:
        if is_own:
            return _running(world, unit)
        named = enemies_of(world, unit)
    else:
        named = _still_out(world, progress)
    if not named or unit in named:
        return None
    if is_own != (goal.kind == "destroy"):
        return _screening(world, unit, named)
    target = min(named, key=lambda each: world.distance(unit, each))
    if world.has(target, Hunt):  # A monster comes by itself.
        return None
    lead = min(world.distance(unit, target), IMPULSES)
    return Errand("attack", (straight_on(world, target, lead),), steers=not _is_attacked(world, unit))


def _still_out(world: World, progress: Progress) -> list[int]:
    return [unit for unit in still_to_arrive(world, progress) if world.has(unit, Position)]


def _running(world: World, unit: int) -> Errand:
    position = world.get(unit, Position)
    course = position.heading
    if enemies := enemies_of(world, unit):
        danger = will_come_from(world, min(enemies, key=lambda enemy: world.distance(unit, enemy)))
        course = course if danger == position.at else hexes.toward(danger, position.at)
    return Errand("run", (hexes.ahead(position.at, course, FAR_AWAY),))


def _screening(world: World, unit: int, guarded: list[int]) -> Errand:
    """A monster picks the nearest ship as a turn begins, so a screen ends each turn between it and its prey."""
    ends = [straight_on(world, each, IMPULSES - impulse(world)) for each in guarded]
    enemies = enemies_of(world, unit)
    dangers = [will_come_from(world, enemy) for enemy in enemies] or ends
    station, danger = min(((end, at) for end in ends for at in dangers), key=lambda pair: hexes.distance(*pair))
    for _ in range(min(SCREEN_DISTANCE, hexes.distance(station, danger))):
        station = hexes.neighbor(station, hexes.toward(station, danger))
    under_attack = any(_quarry(world, enemy) in (unit, *guarded) for enemy in enemies)
    return Errand("screen", (station,), steers=not under_attack)


def _quarry(world: World, enemy: int) -> int | None:
    """Find the ship that a monster is after, if it is near enough to get there in a turn."""
    hunt = world.find(enemy, Hunt)
    if not (hunt and is_hunting(world, enemy) and world.exists(hunt.quarry)):
        return None
    return hunt.quarry if world.distance(enemy, hunt.quarry) <= IMPULSES else None


def _is_attacked(world: World, unit: int) -> bool:
    return any(_quarry(world, enemy) == unit for enemy in enemies_of(world, unit))


def named_targets(world: World, unit: int) -> list[int]:
    """List the enemies that the side must destroy, and those that the other side must keep alive."""
    named = (each for _, progress in open_goals(world) for each in _still_out(world, progress))
    return [each for each in named if world.side_of(each) != world.side_of(unit)]


def opponent_of(world: World, unit: int) -> int:
    """Find the enemy to plan for: one that is after this ship, else a named one, one that is after a friend, or any."""
    enemies = enemies_of(world, unit)
    if len(enemies) == 1:
        return enemies[0]
    named = named_targets(world, unit)

    def urgency(enemy: int) -> tuple[bool, bool, bool, bool, int]:
        quarry, is_frozen = _quarry(world, enemy), world.has(enemy, InStasis)
        return is_frozen, quarry != unit, enemy not in named, quarry is None, world.distance(unit, enemy)

    return min(enemies, key=urgency)


def plays_for_time(world: World, side: str) -> bool:
    """Tell whether the side can win without a final kill, so that any kill is worth the quiet that it buys."""
    return any(goal.side == side and goal.kind != "destroy" and not goal.optional for goal, _ in open_goals(world))
