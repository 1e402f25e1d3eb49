"""The veteran steers shuttles, fighters, PFs and any other ship that the monster is not after."""

from collections.abc import Sequence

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
# The monster leaves along one of six lines. These are their offsets from the hex where it strikes.
WAYS_OUT = {(across * step, down * step) for across, down in hexes.OFFSETS for step in range(RETREAT_SEEN + 1)}


def steer_escort(world: World, unit: int, enemy: int, options: Sequence[Steer], style: Style) -> Steer:
    """Steer next to the hex where the monster will strike, which is the one place that it is sure to come."""
    position, avoided, risky = world.get(unit, Position), minefield(world), set[Hex]()
    goal = facing = world.get(enemy, Position).at
    crowded = set[Hex]()
    moves = {steer: destination(position.at, position.heading, steer) for steer in options}
    if world.has(enemy, Hunt):
        stay = IMPULSES // max(world.get(unit, Motion).speed, 1) + 1
        soon = 2 * stay + 2
        chase = forecast_chase(world, enemy, impulses=max(LOOK_AHEAD, soon))
        goal = facing = chase[min(LOOK_AHEAD, len(chase) - 1)].ship
        if len(chase) <= soon and hexes.distance(position.at, goal) <= 3:
            facing = chase[0].monster
        if world.has(unit, Swattable) and world.has(enemy, Tail):
            places = [at for at, _ in moves.values()]
            avoided |= {positions.monster for positions in chase[: stay + 1]} | _in_its_retreat(world, enemy, places)
            if world.has(unit, Labs):
                crowded = taken_by_craft(world, unit)
                if world.distance(unit, enemy) <= stay + 2:
                    likely = likely_chase(world, enemy, style, impulses=stay + 1)
                    avoided |= {positions.monster for positions in likely[: stay + 1]}
                    risky = _near_the_tail(places, likely, stay)
            if len(chase) <= stay + 2:
                risky |= {positions.ship for positions in chase} | {positions.monster for positions in chase}
                risky |= hexes.neighbors(goal)
    if home := home_of(world, unit):
        goal = facing = world.get(home, Position).at

    def penalty(steer: Steer) -> float:
        at, heading = moves[steer]
        off_the_bow = hexes.off_the_bow(hexes.bearing(at, facing, heading))
        danger = DANGER * (at in avoided) + IN_THE_WAY * (at in risky) + CROWDED * (at in crowded)
        return hexes.distance(at, goal) + PER_BEARING * off_the_bow + danger

    return min(options, key=penalty)


def _near_the_tail(places: list[Hex], chase: Chase, stay: int) -> set[Hex]:
    """A lab learns only one point less from a hex farther off, so it keeps a hex from wherever the monster may pass."""
    passed = {positions.monster for positions in chase[: stay + 1]}
    near = {at for at in places if not passed.isdisjoint(hexes.neighbors(at))}
    if len(chase) <= stay + 1:
        near.update(_on_the_ways_out(places, chase[-1].ship))
    return near


def _on_the_ways_out(places: list[Hex], claw_hex: Hex) -> set[Hex]:
    return {at for at in places if hexes.offset(claw_hex, at) in WAYS_OUT}


def _in_its_retreat(world: World, enemy: int, places: list[Hex]) -> set[Hex]:
    """Pick the places that the monster is in, or may cross as it leaves."""
    retreat, position = world.find(enemy, Retreating), world.get(enemy, Position)
    at = position.at
    if retreat is None:
        return {at}.intersection(places)
    if retreat.direction is None:
        return _on_the_ways_out(places, at)
    line = {hexes.ahead(at, retreat.direction, step) for step in range(hexes_to_go(position, retreat) + 1)}
    return line.intersection(places)
