"""The veteran's steering: a fresh shield toward the threat, with the guns bearing."""

from collections.abc import Iterable

from ...ecs.components import Dormant, Shields
from ...ecs.space import hexes
from ...ecs.space.components import Position, Retreating
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import Steer
from ...ecs.world import World
from ...systems.reconstitution import data_wanted
from ...systems.shield import shield_strength
from ...systems.space.movement import destination
from .gunnery import nearest_enemy

VOLLEY = 28  # what breath and eyes can put on one shield in a turn
FORWARD_ARC = hexes.arc("FA")


def best_course(world: World, unit: int, options: Iterable[Steer]) -> Steer:
    position, enemy = world.get(unit, Position), nearest_enemy(world, unit)
    threat = _will_come_from(world, enemy)
    studying_bones = world.has(enemy, Dormant) and data_wanted(world, enemy) > 0

    def merit(steer: Steer) -> float:
        at, heading = destination(position.at, position.heading, steer)
        bearing = hexes.bearing(at, threat, heading)
        score = 14 * (bearing in FORWARD_ARC) - 1.5 * hexes.off_the_bow(bearing) - 0.5 * (steer != Steer.STRAIGHT)
        if studying_bones:
            return score - 10 * hexes.distance(at, threat)
        if world.has(unit, Shields):
            score += min(VOLLEY, *(shield_strength(world, unit, side) for side in hexes.sides_at(bearing)))
        return score

    return max(options, key=merit)


def _will_come_from(world: World, enemy: int) -> Hex:
    """A monster in retreat will attack next from the hex where it stops."""
    retreat = world.find(enemy, Retreating)
    if retreat is None or retreat.direction is None or world.has(enemy, Dormant):
        return world.get(enemy, Position).at
    at = retreat.claw_hex
    for _ in range(retreat.distance):
        at = hexes.neighbor(at, retreat.direction)
    return at
