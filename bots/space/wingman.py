"""Steering for whatever the monster is not after: shuttles, fighters, PFs and the rest of a squadron."""

from collections.abc import Sequence

from ...ecs.components import Swattable, Tail
from ...ecs.space import hexes
from ...ecs.space.components import Hunt, Motion, Position, Retreating
from ...ecs.space.hexes import Hex
from ...ecs.space.orders import Steer
from ...ecs.world import World
from ...systems.space.impulses import IMPULSES
from ...systems.space.movement import destination
from .deck_officer import home_of
from .minelayer import minefield
from .reckoning import plot_chase

LOOK_AHEAD = 12  # impulses: beyond that, the quarry will have turned
DANGER, IN_THE_WAY = 8, 1.5  # in hexes off station
PER_BEARING = 0.12  # likewise, for each 15 degrees off the bow


def keep_station(world: World, unit: int, enemy: int, options: Sequence[Steer]) -> Steer:
    """Next to the hex where the monster will strike, which is the one place that it is sure to come."""
    position, shunned, risky = world.get(unit, Position), minefield(world), set[Hex]()
    goal = facing = world.get(enemy, Position).at
    if world.has(enemy, Hunt):
        plot = plot_chase(world, enemy)
        goal = facing = plot[min(LOOK_AHEAD, len(plot) - 1)].ship
        stay = IMPULSES // max(world.get(unit, Motion).speed, 1) + 1
        if len(plot) <= 2 * stay + 2 and hexes.distance(position.at, goal) <= 3:
            facing = plot[0].monster
        if world.has(unit, Swattable) and world.has(enemy, Tail):
            shunned |= {fix.monster for fix in plot[: stay + 1]} | _line_of_retreat(world, enemy)
            if len(plot) <= stay + 2:
                risky = {fix.ship for fix in plot} | {fix.monster for fix in plot}
                risky |= {hexes.neighbor(goal, side) for side in range(6)}
    if home := home_of(world, unit):
        goal = facing = world.get(home, Position).at

    def fault(steer: Steer) -> float:
        at, heading = destination(position.at, position.heading, steer)
        off_the_bow = hexes.off_the_bow(hexes.bearing(at, facing, heading))
        return (
            hexes.distance(at, goal) + PER_BEARING * off_the_bow + DANGER * (at in shunned) + IN_THE_WAY * (at in risky)
        )

    return min(options, key=fault)


def _line_of_retreat(world: World, enemy: int) -> set[Hex]:
    retreat, at = world.find(enemy, Retreating), world.get(enemy, Position).at
    if retreat is None or retreat.direction is None:
        return {at}
    across, down = hexes.OFFSETS[retreat.direction]
    to_go = retreat.distance - hexes.distance(at, retreat.claw_hex)
    return {hexes.shifted(at, across * step, down * step) for step in range(max(to_go, 0) + 1)}
