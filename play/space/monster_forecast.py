"""This forecasts the data to come, and what the monster will do next."""

from typing import NamedTuple

from matinee.boards import hexes
from matinee.boards.hexes import Hex
from matinee.ecs.wording import counted, listed
from matinee.ecs.world import World
from matinee.systems.boxes import Boxes
from matinee.systems.components import Dormant, InStasis, Reforming, Routing
from matinee.systems.reconstitution import Studied
from matinee.systems.research import Labs, working_labs
from matinee.systems.space.components import Motion, Position, Trapped
from matinee.systems.space.devices.webs import moves_to_freedom
from matinee.systems.space.impulses import impulse, impulses_are_left, moves_on
from matinee.systems.space.monster.breath import Breath
from matinee.systems.space.monster.claw import Claws
from matinee.systems.space.monster.eyes import Eyes
from matinee.systems.space.monster.other_attacks import Attacks
from matinee.systems.space.monster.pursuit import Hunt
from matinee.systems.space.monster.retreat import Retreating, hexes_to_go
from matinee.systems.space.movement.homing import homing_move
from matinee.systems.space.movement.steering import destination
from matinee.systems.space.orders import Steer
from matinee.systems.space.weapons.mounts import effective_range
from matinee.systems.space.weapons.odds import Odds, lab_odds
from matinee.systems.tail_defense import Tail

from .words import name_of, weapon_name

MOVES = {
    Steer.STRAIGHT: "flies straight on",
    Steer.LEFT: "turns left",
    Steer.RIGHT: "turns right",
    Steer.SLIP_LEFT: "edges left",
    Steer.SLIP_RIGHT: "edges right",
}


class Move(NamedTuple):
    words: str
    to: Hex | None = None


class Attack(NamedTuple):
    name: str
    when: str
    used: bool
    about: str


class Look(NamedTuple):
    """A look is what one unit's labs will report at the end of the turn, on a die of their own."""

    unit: int
    closest: int  # This is its least effective range so far.
    odds: Odds


def data_forecast(world: World, unit: int, enemy: int) -> list[Look]:
    """List a look for every ship and craft of the side that will report, even one that has landed since."""
    closest, side = dict(world.get(enemy, Studied).closest), world.side_of(unit)
    if impulses_are_left(world) and not world.has(enemy, InStasis):
        flying = (other for other, _ in world.query(Position) if world.has(other, Boxes) or world.has(other, Labs))
        closest = {other: effective_range(world, other, enemy) for other in flying} | closest
    ours = (other for other in sorted(closest) if world.exists(other) and world.side_of(other) == side)
    return [
        Look(each, closest[each], lab_odds(world, each, closest[each])) for each in ours if working_labs(world, each)
    ]


def away(distance: int) -> str:
    return f"{counted(distance, 'hex')} away" if distance else "our own hex"


def _why_it_cannot_move(world: World, enemy: int) -> str | None:
    """Say what keeps the monster from hunting and from retreating, if anything does."""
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
    """Forecast the monster's move on the next impulse, given the hex that the player's ship will then be in."""
    position, retreat, hunt = world.get(enemy, Position), world.find(enemy, Retreating), world.find(enemy, Hunt)
    if hindrance := _why_it_cannot_move(world, enemy):
        return Move(hindrance)
    if hunt is None:
        return Move("It moves as its own side orders.")
    if not impulses_are_left(world):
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
        return Move(
            f"Hunting the {name_of(world, hunt.quarry)}, {counted(world.distance(enemy, hunt.quarry), 'hex')} from it."
        )
    if position.at == ship_at or not moves:
        return Move("Hunting. It stays where it is for a moment.")
    steer = homing_move(world, enemy, ship_at, may_het="het" not in hunt.used)
    if steer is None:
        to = hexes.neighbor(position.at, hexes.toward(position.at, ship_at))
        return Move("Hunting. Next it spins round on us, as it may once a turn.", to)
    to, _ = destination(position.at, position.heading, steer)
    return Move(f"Hunting. Next it {MOVES[steer]}, to {away(hexes.distance(to, ship_at))}.", to)


def attacks(world: World, enemy: int) -> list[Attack]:
    hunt, found = world.find(enemy, Hunt), []
    used = hunt.used if hunt else []
    if breath := world.find(enemy, Breath):
        about = f"Once a turn, {breath.count} {weapon_name(breath.torpedo)}, homing on us. "
        about += "Plasma fades on a long chase, and phasers weaken it."
        found.append(Attack("Breath", f"within {breath.range} hexes", "breath" in used, about))
    if eyes := world.find(enemy, Eyes):
        about = f"Once a turn, {counted(eyes.count, 'shot')} like a {weapon_name(eyes.phaser).lower()}'s."
        found.append(Attack("Eyes", f"within {eyes.range} hexes", "eyes" in used, about))
    if claws := world.find(enemy, Claws):
        about = f"Once a turn, {counted(claws.count, 'blow')} of {min(claws.damage)} to {max(claws.damage)} damage "
        about += "that shields don't stop. Then it retreats."
        found.append(Attack("Claws", "in our hex", "claws" in used, about))
    if (more := world.find(enemy, Attacks)) and more.each:
        each = (f"{counted(one.count, weapon_name(one.weapon))} within {one.range}" for one in more.each)
        spent = all(f"attack {number}" in used for number in range(len(more.each)))
        found.append(Attack("More", "its other attacks", spent, f"Once a turn, {listed(each)}."))
    if tail := world.find(enemy, Tail):
        about = f"Swats up to {tail.targets} drones, torpedoes or shuttles at once, each {tail.kills_on} times in 6."
        found.append(Attack("Tail", "always ready", False, about))
    return found
