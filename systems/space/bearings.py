"""These functions give the range and direction between units, and say which shield faces which."""

from itertools import count

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.blows import Blow
from matinee.ecs.world import World
from matinee.systems.components import Expendable
from matinee.systems.shield import Shields, shield_strength
from matinee.systems.sides import opposing
from matinee.systems.space.weapons.mounts import effective_at

from .components import Motion, Position
from .impulses import impulse, moves_on

FACINGS = ("front", "front right", "rear right", "rear", "rear left", "front left")


class SpaceBoard:
    """The floating map has no edges, and nothing is in the way (MXSM1.41)."""

    def distance(self, world: World, unit: int, other: int) -> int:
        return hexes.distance(world.get(unit, Position).at, world.get(other, Position).at)

    def effective_range(self, world: World, unit: int, other: int) -> int:
        return effective_at(world, unit, self.distance(world, unit, other))

    def in_sight(self, world: World, unit: int, other: int) -> bool:
        return world.has(other, Position)  # A craft in a bay has no position.

    def location(self, world: World, unit: int) -> tuple[Hex, ...]:
        position = world.find(unit, Position)
        return (position.at,) if position else ()

    def entered(self, world: World, unit: int) -> tuple[Hex, ...]:
        return () if world.has(unit, Expendable) else self.location(world, unit)

    def is_built_on(self, world: World, at: Hex) -> bool:
        return False


def nearest_enemy_hex(world: World, side: str, at: Hex) -> Hex | None:
    positions = (world.find(enemy, Position) for enemy in opposing(world, side))
    return min((each.at for each in positions if each), key=lambda there: hexes.distance(at, there), default=None)


def shield_name(facing: int) -> str:
    return f"shield #{facing + 1} ({FACINGS[facing]})"


def bearing_of(world: World, other: int, *, seen_by: int) -> int:
    own = world.get(seen_by, Position)
    return hexes.bearing(*_apart(own, world.get(other, Position)), own.heading)


def facing_shield(world: World, unit: int, attacker: int) -> int:
    """Give the shield toward an attacker.

    On the line between two, whoever moves next is imagined one hex ahead; failing that, the owner takes the stronger
    (D3.41).
    """
    sides = hexes.sides_at(bearing_of(world, attacker, seen_by=unit))
    if len(sides) == 1 or not world.has(unit, Shields):
        return sides[0]
    own, theirs = world.get(unit, Position), world.get(attacker, Position)
    here, there = _apart(own, theirs)
    own_wait, their_wait = _impulses_to_next_move(world, unit), _impulses_to_next_move(world, attacker)
    if own_wait is not None and (their_wait is None or own_wait <= their_wait):
        here = hexes.neighbor(here, own.heading)
    elif their_wait is not None:
        there = hexes.neighbor(there, theirs.heading)
    settled = [side for side in hexes.sides_at(hexes.bearing(here, there, own.heading)) if side in sides]
    return max(settled or sides, key=lambda side: shield_strength(world, unit, side))


def strike(world: World, source: int, target: int, weapon: str, amount: int, skips: tuple[str, ...] = ()) -> None:
    """Send damage down the damage path, from the direction of its source."""
    if amount:
        facing, bearing = facing_shield(world, target, source), bearing_of(world, source, seen_by=target)
        world.blows.append(Blow(source, target, weapon, amount, facing, bearing, skips))


def _apart(own: Position, theirs: Position) -> tuple[Hex, Hex]:
    """In one hex, the later arrival is put back where it came from; both are, if they came together (D3.42)."""
    if own.at != theirs.at:
        return own.at, theirs.at
    if own.arrived == theirs.arrived and own.came_from != theirs.came_from:
        return own.came_from, theirs.came_from
    return (own.came_from, theirs.at) if own.arrived > theirs.arrived else (own.at, theirs.came_from)


def _impulses_to_next_move(world: World, unit: int) -> int | None:
    speed = world.get(unit, Motion).speed
    return next(wait for wait in count(1) if moves_on(speed, impulse(world) + wait)) if speed else None
