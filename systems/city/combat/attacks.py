"""These rules say which attacks a unit may make, and on whom."""

from collections.abc import Iterator

from matinee.boards.squares import Area, Square
from matinee.boards.terrain import Terrain
from matinee.ecs.traits import trait
from matinee.ecs.world import World
from matinee.systems.city.board import bones, enemies_in, name_of, place_of, sight_of
from matinee.systems.city.components import ARMY, Activation, Place, Reaching
from matinee.systems.city.orders import Attack
from matinee.systems.city.pending import PendingActions, PendingAttack
from matinee.systems.components import Aboard, Reforming
from matinee.systems.transport import Passenger

from .arsenal import Arsenal, Spent, Weapon, weapon_in
from .threats import threats


@trait("reach", game="city")
class Reach:
    """It strikes from a distance in melee, but threatens only what is adjacent."""

    squares: Reaching
    card_text = "Reach: strikes from {squares} squares"


def range_of(world: World, unit: int, weapon: Weapon) -> int | None:
    if weapon.mode != "melee":
        return weapon.range
    reach = world.find(unit, Reach)
    return reach.squares if reach else 1


def zone(world: World, squares: tuple[Square, ...], reach: int | None) -> Area:
    return world.resource(Terrain).zone(squares, reach)


def slot_refusal(world: World, unit: int, slot: int) -> str | None:
    """Say why the active unit cannot use a weapon now."""
    weapons, turn = world.get(unit, Arsenal).weapons, world.resource(Activation)
    if not weapons:
        return f"{name_of(world, unit)} has no weapons."
    if slot not in range(len(weapons)):
        return f"{name_of(world, unit)} has no attack number {slot}."
    weapon = weapons[slot]
    if world.has(unit, Aboard):
        if not world.get(unit, Passenger).attacks_aboard:
            return f"{name_of(world, unit)} cannot attack while it is carried."
        if slot:
            return "A passenger can use only its first listed attack."
    if slot in turn.used:
        return f"It has used its {weapon.name} this turn."
    if turn.moved and (turn.used or weapon.standing):
        return "Only one attack goes with a move." if turn.used else f"It must stand still to use its {weapon.name}."
    if turn.used and weapons[turn.used[0]].mode != weapon.mode:
        return "A turn's attacks are all melee or all ranged, and a breath weapon replaces them."
    if weapon.uses and world.get(unit, Spent).slots.count(slot) >= weapon.uses:
        return f"Its {weapon.name} is used up."
    return None


def slots_left(world: World, unit: int) -> list[int]:
    slots, used = range(len(world.get(unit, Arsenal).weapons)), world.resource(Activation).used
    return [slot for slot in slots if slot not in used and not slot_refusal(world, unit, slot)]


def target_refusal(world: World, unit: int, weapon: Weapon, target: int) -> str | None:
    """Any enemy in sight and in range will do, unless the shooter is threatened."""
    if not world.exists(target) or world.side_of(target) == world.side_of(unit):
        return "The target must be an enemy figure."
    if world.has(target, Aboard):
        return "A passenger cannot be attacked."
    if world.has(target, Reforming):
        return f"Nothing can hurt {name_of(world, target)} while it re-forms."
    area = world.get(target, Place).area
    reach = range_of(world, unit, weapon)
    if not zone(world, place_of(world, unit).squares, reach) & area:
        if not sight_of(world, unit) & area:
            return f"{name_of(world, target)} is out of sight."
        return f"{name_of(world, target)} is out of the range of its {weapon.name}, which is {reach}."
    if weapon.mode == "ranged" and (threatening := threats(world, unit)):
        if world.side_of(unit) != ARMY:
            return "A monster cannot make a ranged attack while it is threatened."
        if target not in threatening:
            return "A threatened unit must shoot at what threatens it."
    return None


def attack_refusal(world: World, unit: int, slot: int, target: int) -> str | None:
    return slot_refusal(world, unit, slot) or target_refusal(world, unit, weapon_in(world, unit, slot), target)


def attacks_in_sight(world: World, unit: int) -> Iterator[Attack]:
    squares = place_of(world, unit).squares
    for slot in slots_left(world, unit):
        in_range = zone(world, squares, range_of(world, unit, weapon_in(world, unit, slot)))
        yield from (Attack(slot, target) for target in enemies_in(world, unit, in_range & ~bones(world)))


def declare_attack(world: World, unit: int, slot: int, target: int) -> None:
    world.resource(Activation).used.append(slot)
    if weapon_in(world, unit, slot).uses:
        world.get(unit, Spent).slots.append(slot)
    world.resource(PendingActions).attack = PendingAttack(unit, slot, target)
