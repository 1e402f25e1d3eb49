"""This works out where a unit could move and strike in its next activation, if nobody else moved first."""

from collections.abc import Iterator
from typing import NamedTuple

from matinee.boards.squares import Area, Square
from matinee.ecs.world import World
from matinee.systems.city.board import (
    bones,
    enemies_in,
    footprint,
    held,
    is_ready,
    other_side,
    place_of,
    put,
    sight_of,
    span_of,
    terrain,
)
from matinee.systems.city.combat.arsenal import Weapon, weapon_in
from matinee.systems.city.combat.attacks import range_of, slots_left, target_refusal, zone
from matinee.systems.city.combat.threats import threats
from matinee.systems.city.components import ARMY, Activation, Figure, Monster, Place
from matinee.systems.city.movement.charge import charge_refusal, nearest_enemies
from matinee.systems.city.movement.routes import routes
from matinee.systems.city.rounds.rounds import Round
from matinee.systems.components import Reforming, Routing

from .moves import Moves, standing_on

Lie = tuple[Square, ...]


class Reach(NamedTuple):
    moves: Area  # It could end a move on these squares.
    strikes: Area  # It could attack a figure on these squares.
    targets: list[int]


def can_fight(world: World, unit: int) -> bool:
    return is_ready(world, unit) and not world.has(unit, Routing) and not world.has(unit, Reforming)


def targets_of(copy: World, unit: int, *, moving_fire: bool = True) -> list[int]:
    """List the enemies that a unit could attack in a fresh turn. Without `moving_fire`, it moves only for melee.

    This changes whose turn it is, so give it a copy of the world.
    """
    if not can_fight(copy, unit):
        return []
    turn, found = copy.resource(Activation), list[int]()
    copy.provide(Activation(unit))
    weapons = [weapon_in(copy, unit, slot) for slot in slots_left(copy, unit)]
    mobile = [weapon for weapon in weapons if not weapon.standing and (moving_fire or weapon.mode == "melee")]
    nearest = nearest_enemies(copy, unit) if copy.has(unit, Monster) else []
    for target in enemies_in(copy, unit, terrain(copy).open & ~bones(copy)):
        standing = any(not target_refusal(copy, unit, weapon, target) for weapon in weapons)
        charging = target in nearest and not charge_refusal(copy, unit, target)
        if standing or charging or any(_can_move_and_strike(copy, unit, weapon, target) for weapon in mobile):
            found.append(target)
    copy.provide(turn)
    return found


def menaces(copy: World, unit: int, *, moving_fire: bool = True) -> list[int]:
    """List the enemies that could attack a unit in their next turn."""
    enemies = enemies_in(copy, unit, held(copy, other_side(copy.side_of(unit))))
    return [enemy for enemy in enemies if unit in targets_of(copy, enemy, moving_fire=moving_fire)]


def reach_of(copy: World, unit: int, probe: int | None) -> Reach:
    """A charge must be at the nearest enemy, so it is tried against `probe` on each square. This spoils the copy."""
    if not can_fight(copy, unit):
        return Reach(0, 0, [])
    if unit not in copy.resource(Round).waiting.get(copy.side_of(unit), ()):
        copy.clock.turn += 1  # What a transport has done in this round will no longer hold it back.
    targets, ground = targets_of(copy, unit), terrain(copy)
    copy.provide(Activation(unit))
    weapons = [weapon_in(copy, unit, slot) for slot in slots_left(copy, unit)]
    strikes = _covered(copy, unit, place_of(copy, unit).squares, weapons)
    for lie in _lies(copy, unit, ground.open):
        strikes |= _covered(copy, unit, lie, [weapon for weapon in weapons if not weapon.standing])
    moves = ground.grid.covered(Moves(copy, unit).stops, span_of(copy, unit))
    if probe is not None and copy.has(unit, Monster):
        strikes |= _charged(copy, unit, probe, ground.open & ~strikes)
    return Reach(moves, strikes & ground.open, targets)


def _lies(world: World, unit: int, near: Area) -> Iterator[Lie]:
    """Yield the squares that a unit could hold after a single move that ends in or beside an area."""
    if not world.has(unit, Place):
        return
    figure, grid = world.get(unit, Figure), terrain(world).grid
    if not figure.speed:
        return
    ways = routes(world, unit, figure.speed)
    near = grid.around(near) if figure.size == "long" else grid.touching(near, span_of(world, unit))
    for end in grid.squares(ways.stops() & near):
        yield footprint(figure, end, ways.path_to(end)[-2] if figure.size == "long" else end)


def _can_move_and_strike(world: World, unit: int, weapon: Weapon, target: int) -> bool:
    for lie in _lies(world, unit, zone(world, world.get(target, Place).squares, range_of(world, unit, weapon))):
        with standing_on(world, unit, lie):
            if not target_refusal(world, unit, weapon, target):
                return True
    return False


def _covered(world: World, unit: int, lie: Lie, weapons: list[Weapon]) -> Area:
    area, pinned_by = 0, threats(world, unit, lie)
    for weapon in weapons:
        within = zone(world, lie, range_of(world, unit, weapon))
        if weapon.mode != "ranged" or not pinned_by:
            area |= within
        elif world.side_of(unit) == ARMY:
            area |= within & sum(world.get(enemy, Place).area for enemy in pinned_by)
    return area


def _charged(world: World, unit: int, probe: int, squares: Area) -> Area:
    grid, area = terrain(world).grid, 0
    run = grid.within(place_of(world, unit).area, 2 * world.get(unit, Figure).speed + 2)
    for square in grid.squares(squares & run & sight_of(world, unit) & ~(held(world) ^ world.get(probe, Place).area)):
        put(world, probe, (square,))
        area |= 0 if charge_refusal(world, unit, probe) else grid.bit(square)
    return area
