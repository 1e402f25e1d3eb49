"""What the science officer can tell: the data to come, and what the monster will do next."""

from typing import NamedTuple

from ....ecs.components import Dormant, Reforming, Studied, Tail
from ....ecs.space import hexes
from ....ecs.space.components import Attacks, Breath, Claws, Eyes, Hunt, Motion, Position, Retreating
from ....ecs.space.hexes import Hex
from ....ecs.space.orders import Steer
from ....ecs.world import World
from ....systems.space.homing import homing_move
from ....systems.space.impulses import impulse, moves_on, turn_is_over
from ....systems.space.movement import destination
from ....systems.space.odds import Odds, lab_odds
from ....systems.space.retreat import hexes_to_go
from ...wording import counted
from .words import listed, weapon_name

MOVES = {
    Steer.STRAIGHT: "flies straight on",
    Steer.LEFT: "turns left",
    Steer.RIGHT: "turns right",
    Steer.SLIP_LEFT: "sideslips left",
    Steer.SLIP_RIGHT: "sideslips right",
}


class Move(NamedTuple):
    words: str
    to: Hex | None = None


class Attack(NamedTuple):
    name: str
    when: str
    used: bool
    about: str


def data_forecast(world: World, unit: int, enemy: int) -> tuple[int, Odds]:
    """The closest approach so far this turn, and what the labs would make of it."""
    closest = world.get(enemy, Studied).closest.get(unit, world.distance(unit, enemy))
    return closest, lab_odds(world, unit, closest)


def next_move(world: World, enemy: int, quarry_at: Hex) -> Move:
    """On the next impulse, with its quarry then in a certain hex."""
    position, retreat, hunt = world.get(enemy, Position), world.find(enemy, Retreating), world.find(enemy, Hunt)
    if bones := world.find(enemy, Reforming):
        return Move(
            f"Bones, which nothing can hurt. Whole in {counted(bones.whole_at - world.clock.tick + 1, 'impulse')}."
        )
    if world.has(enemy, Dormant):
        return Move("Whole again, but it lies still until the next turn.")
    if hunt is None:
        return Move("It moves as its own side orders.")
    if turn_is_over(world):
        return Move("A new turn gives it all its attacks back, and it comes for us.")
    moves = moves_on(world.get(enemy, Motion).speed, impulse(world) + 1)
    if retreat and retreat.direction is None:
        return Move(f"It will fly {retreat.distance} hexes off, whichever way a die says.")
    if retreat and retreat.direction is not None:
        if not (left := hexes_to_go(position, retreat)):
            return Move("It waits there for the next turn.")
        to = hexes.neighbor(position.at, retreat.direction) if moves else None
        return Move(f"It retreats {counted(left, 'hex')} more, and waits for the next turn.", to)
    if position.at == quarry_at or not moves:
        return Move("Hunting. It holds its hex on the next impulse.")
    steer = homing_move(world, enemy, quarry_at, may_het="het" not in hunt.used)
    if steer is None:
        to = hexes.neighbor(position.at, hexes.toward(position.at, quarry_at))
        return Move("Hunting. Next it spins round on us, as it may once a turn.", to)
    to, _ = destination(position.at, position.heading, steer)
    return Move(f"Hunting. Next it {MOVES[steer]}, to range {hexes.distance(to, quarry_at)}.", to)


def attacks(world: World, enemy: int) -> list[Attack]:
    hunt, found = world.find(enemy, Hunt), []
    used = hunt.used if hunt else []
    if breath := world.find(enemy, Breath):
        about = f"Once a turn, {counted(breath.count, weapon_name(breath.torpedo))}, homing on us. "
        about += "Plasma fades on a long chase, and phasers weaken it."
        found.append(Attack("Breath", f"within {breath.range}", "breath" in used, about))
    if eyes := world.find(enemy, Eyes):
        about = f"Once a turn, {counted(eyes.count, 'shot')} as a {eyes.phaser.capitalize()}, on the facing shield."
        found.append(Attack("Eyes", f"within {eyes.range}", "eyes" in used, about))
    if claws := world.find(enemy, Claws):
        about = f"Once a turn, {counted(claws.count, 'blow')} of {min(claws.damage)} to {max(claws.damage)} damage "
        about += "that shields don't stop. Then it retreats."
        found.append(Attack("Claws", "in our hex", "claws" in used, about))
    if (more := world.find(enemy, Attacks)) and more.each:
        each = (f"{counted(one.count, weapon_name(one.weapon))} within {one.range}" for one in more.each)
        spent = all(f"attack {number}" in used for number in range(len(more.each)))
        found.append(Attack("More", "its other attacks", spent, f"Once a turn, {listed(each)}."))
    if tail := world.find(enemy, Tail):
        about = f"Swats up to {tail.targets} seekers or craft an impulse, each {tail.kills_on} times in 6."
        found.append(Attack("Tail", "swats drones", False, about))
    return found
