"""What the science officer can tell: the data to come, and what the monster will do next."""

from typing import NamedTuple

from ....ecs.components import Dormant, InStasis, Reforming, Routing, Studied, Tail
from ....ecs.space import hexes
from ....ecs.space.components import Attacks, Breath, Claws, Eyes, Hunt, Motion, Position, Retreating
from ....ecs.space.equipment import Trapped
from ....ecs.space.hexes import Hex
from ....ecs.space.orders import Steer
from ....ecs.world import World
from ....systems.space.homing import homing_move
from ....systems.space.impulses import impulse, moves_on, turn_is_over
from ....systems.space.movement import destination
from ....systems.space.odds import Odds, lab_odds
from ....systems.space.retreat import hexes_to_go
from ....systems.space.web import moves_to_freedom
from ...wording import counted
from .words import listed, name_of, weapon_name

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


def data_forecast(world: World, unit: int, enemy: int) -> tuple[int, Odds] | None:
    """The closest approach so far this turn, and what the labs would make of it. None while stasis has hidden it."""
    looks = world.get(enemy, Studied).closest
    if world.has(enemy, InStasis) and unit not in looks:
        return None
    closest = looks.get(unit, world.distance(unit, enemy))
    return closest, lab_odds(world, unit, closest)


def _hindrance(world: World, enemy: int) -> str | None:
    """What keeps it from hunting and from retreating."""
    if world.has(enemy, InStasis):
        return "In stasis. While the field holds, it cannot act or be hurt."
    if bones := world.find(enemy, Reforming):
        return f"Bones, which nothing can hurt. Whole in {counted(bones.whole_at - world.clock.tick + 1, 'impulse')}."
    if world.has(enemy, Dormant):
        return "Whole again, but it lies still until the next turn."
    if (trapped := world.find(enemy, Trapped)) and (left := moves_to_freedom(world, trapped, world.clock.tick + 1)):
        return f"Caught in the web, with {counted(left, 'move')} to spend before it is free."
    return "It has routed, and flees until it rallies." if world.has(enemy, Routing) else None


def next_move(world: World, enemy: int, ship: int, ship_at: Hex) -> Move:
    """On the next impulse, with the captain's ship then in a certain hex."""
    position, retreat, hunt = world.get(enemy, Position), world.find(enemy, Retreating), world.find(enemy, Hunt)
    if hindrance := _hindrance(world, enemy):
        return Move(hindrance)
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
    if hunt.quarry and not world.exists(hunt.quarry):
        return Move("Its quarry is gone, and it waits for the next turn.")
    if hunt.quarry and hunt.quarry != ship:
        return Move(f"Hunting the {name_of(world, hunt.quarry)}, at range {world.distance(enemy, hunt.quarry)}.")
    if position.at == ship_at or not moves:
        return Move("Hunting. It holds its hex on the next impulse.")
    steer = homing_move(world, enemy, ship_at, may_het="het" not in hunt.used)
    if steer is None:
        to = hexes.neighbor(position.at, hexes.toward(position.at, ship_at))
        return Move("Hunting. Next it spins round on us, as it may once a turn.", to)
    to, _ = destination(position.at, position.heading, steer)
    return Move(f"Hunting. Next it {MOVES[steer]}, to range {hexes.distance(to, ship_at)}.", to)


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
