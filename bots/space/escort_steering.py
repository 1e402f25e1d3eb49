"""The veteran steers shuttles, fighters, PFs and any other ship that the monster is not after."""

from collections.abc import Sequence
from functools import lru_cache

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.world import World
from matinee.systems.research import Labs
from matinee.systems.space.components import Motion, Position
from matinee.systems.space.impulses import IMPULSES
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.monster.retreat import Retreating, hexes_to_go
from matinee.systems.space.movement.steering import destination
from matinee.systems.space.orders import Steer
from matinee.systems.tail_defense import Swattable, Tail

from .chase_forecast import Chase, forecast_chase, likely_chase
from .mines import minefield
from .shuttles import home_of, taken_by_craft
from .style import Style

LOOK_AHEAD = 12  # After this many impulses, the quarry will have turned.
RETREAT_SEEN = 4  # A craft keeps off this many hexes of each line that the monster may leave by.
DANGER = 8  # A mine or the tail counts as being this many hexes out of place.
IN_THE_WAY = 2.5  # A hex that the chase may cross counts as this many.
CROWDED = 12  # A hex that another craft is in counts as this many.
PER_BEARING = 0.12  # Each 15 degrees off the bow counts as this many.


def steer_escort(world: World, unit: int, enemy: int, options: Sequence[Steer], style: Style) -> Steer:
    """Steer next to the hex where the monster will strike, which is the one place that it is sure to come."""
    position, avoided, risky = world.get(unit, Position), minefield(world), set[Hex]()
    goal = facing = world.get(enemy, Position).at
    crowded = set[Hex]()
    if world.has(enemy, Hunt):
        chase = forecast_chase(world, enemy)
        goal = facing = chase[min(LOOK_AHEAD, len(chase) - 1)].ship
        stay = IMPULSES // max(world.get(unit, Motion).speed, 1) + 1
        if len(chase) <= 2 * stay + 2 and hexes.distance(position.at, goal) <= 3:
            facing = chase[0].monster
        if world.has(unit, Swattable) and world.has(enemy, Tail):
            avoided |= {positions.monster for positions in chase[: stay + 1]} | _line_of_retreat(world, enemy)
            if world.has(unit, Labs):
                crowded = taken_by_craft(world, unit)
                if world.distance(unit, enemy) <= stay + 2:
                    likely = likely_chase(world, enemy, style)
                    avoided |= {positions.monster for positions in likely[: stay + 1]}
                    risky = _near_the_tail(likely, stay)
            if len(chase) <= stay + 2:
                risky |= {positions.ship for positions in chase} | {positions.monster for positions in chase}
                risky |= hexes.neighbors(goal)
    if home := home_of(world, unit):
        goal = facing = world.get(home, Position).at

    def penalty(steer: Steer) -> float:
        at, heading = destination(position.at, position.heading, steer)
        off_the_bow = hexes.off_the_bow(hexes.bearing(at, facing, heading))
        danger = DANGER * (at in avoided) + IN_THE_WAY * (at in risky) + CROWDED * (at in crowded)
        return hexes.distance(at, goal) + PER_BEARING * off_the_bow + danger

    return min(options, key=penalty)


def _near_the_tail(chase: Chase, stay: int) -> set[Hex]:
    """A lab learns only one point less from a hex farther off, so it keeps a hex from wherever the monster may pass."""
    near = set[Hex]().union(*[hexes.neighbors(positions.monster) for positions in chase[: stay + 1]])
    return near | _ways_out(chase[-1].ship) if len(chase) <= stay + 1 else near


@lru_cache(maxsize=16)  # The forecast claw hex stays the same for many impulses.
def _ways_out(claw_hex: Hex) -> frozenset[Hex]:
    """The monster leaves along one of these six lines."""
    steps = range(RETREAT_SEEN + 1)
    return frozenset(hexes.ahead(claw_hex, direction, step) for direction in range(6) for step in steps)


def _line_of_retreat(world: World, enemy: int) -> set[Hex]:
    retreat, position = world.find(enemy, Retreating), world.get(enemy, Position)
    at = position.at
    if retreat is None:
        return {at}
    if retreat.direction is None:
        return set(_ways_out(at))
    return {hexes.ahead(at, retreat.direction, step) for step in range(hexes_to_go(position, retreat) + 1)}
