"""Smash: a Large or Huge monster attacks a building on purpose, and brings it down when its hit points are gone."""

from dataclasses import dataclass

from matinee.boards.squares import Area, Square, gap
from matinee.ecs.events import D20Roll, Tally, UnitEvent, event
from matinee.ecs.orders import Order
from matinee.ecs.saved_names import saved_as
from matinee.ecs.traits import Count, Few
from matinee.ecs.world import World
from matinee.systems.city.board import is_big_monster, terrain
from matinee.systems.city.combat.arsenal import Arsenal, Weapon, weapon_in
from matinee.systems.city.combat.attacks import range_of, slot_refusal, zone
from matinee.systems.city.components import Activation, Bonus, Place
from matinee.systems.city.settings import Rules, Variants
from matinee.systems.events import Coordinates
from matinee.systems.saving_throws import chance, least_roll, succeeds

from .collapse import bring_down


@dataclass(frozen=True, slots=True)
class Smash(Order):
    """Strike the building that has this square, with the first melee attack that is left."""

    at: Square


@saved_as("building_damage")
@dataclass(slots=True)
class BuildingDamage:
    """Each building that has been hit has an entity with this."""

    at: Square  # This is the building's first square in reading order.
    taken: Count


@event(
    "smash",
    game="city",
    told="{unit} swings its {weapon} at a building: {roll:total} against {defense}, "
    "{hit:for {damage} damage, leaving {hp}/and does no harm}.",
    rule="Smash: a d20 and the attack's bonus must reach a building's armor class",
)
class SmashEvent(UnitEvent):
    """A monster attacks a building. A `collapse` follows if no hit points are left."""

    at: Coordinates  # the square that is struck
    weapon: str
    slot: Few
    roll: D20Roll
    bonus: Bonus
    defense: Few
    hit: bool
    damage: Tally
    hp: Tally  # what the building has left
    maximum: Tally  # what it had when it was whole


def building_at(world: World, at: Square) -> Area:
    """Give the squares of the building that stands on a square, or none."""
    ground = terrain(world)
    bit = ground.grid.bit(at) if ground.grid.holds(at) else 0
    return next((building for building in ground.buildings if building & bit), 0)


def full_hit_points(world: World, at: Square) -> int:
    return building_at(world, at).bit_count() * world.resource(Rules).building_hit_points


def hit_points_of_building(world: World, at: Square) -> int:
    """Give what is left of the building that has this square, or 0 if none stands there."""
    damage = _damage_to(world, building_at(world, at))
    return max(0, full_hit_points(world, at) - (damage.taken if damage else 0))


def _damage_to(world: World, building: Area) -> BuildingDamage | None:
    first = terrain(world).grid.first(building) if building else None
    return next((damage for _, (damage,) in world.query(BuildingDamage) if damage.at == first), None)


def can_smash(world: World, unit: int) -> bool:
    """Tell whether a unit is of a kind that may attack buildings in this battle."""
    if not (world.resource(Variants).smash and is_big_monster(world, unit) and world.has(unit, Place)):
        return False
    return bool(world.get(unit, Arsenal).melee)


def walls_in_reach(world: World, unit: int) -> Area:
    """Give the squares that a unit which can smash could strike. It cannot reach one behind another."""
    ground, place = terrain(world), world.get(unit, Place)
    reach = range_of(world, unit, weapon_in(world, unit, world.get(unit, Arsenal).melee[0])) or 1
    in_front = zone(world, place.squares, reach - 1)
    return ground.walls & ground.grid.within(place.area, reach) & ground.grid.around(in_front)


def next_slot(world: World, unit: int) -> int | None:
    return next((slot for slot in world.get(unit, Arsenal).melee if not slot_refusal(world, unit, slot)), None)


def smash_damage(weapon: Weapon) -> int:
    """A building has no resistance, and suffers no critical hits."""
    return weapon.damage + weapon.plus


def smash_chance(world: World, weapon: Weapon) -> float:
    return chance(weapon.bonus, world.resource(Rules).building_ac)


def smashes(world: World, unit: int) -> list[Smash]:
    """List the active unit's legal orders, one for each building, by its nearest square."""
    if not can_smash(world, unit) or next_slot(world, unit) is None:
        return []
    near = walls_in_reach(world, unit)
    return [Smash(_nearest(world, unit, building & near)) for building in terrain(world).buildings if building & near]


def _nearest(world: World, unit: int, walls: Area) -> Square:
    """Of the nearest squares, pick the one most squarely in front of the unit."""
    own = world.get(unit, Place).squares

    def offset(at: Square) -> tuple[int, int]:
        return gap(own, (at,)), sum((x - at[0]) ** 2 + (y - at[1]) ** 2 for x, y in own)

    return min(terrain(world).grid.squares(walls), key=offset)


def smasher_refusal(world: World, unit: int) -> str | None:
    """Say why the active unit can smash nothing now, wherever it stands."""
    if not world.resource(Variants).smash:
        return "Buildings cannot be attacked in this battle. That takes variants.smash."
    if not can_smash(world, unit):
        return "Only a Large or Huge monster with a melee attack can smash a building."
    return slot_refusal(world, unit, world.get(unit, Arsenal).melee[-1]) if next_slot(world, unit) is None else None


def smash_refusal(world: World, unit: int, at: Square) -> str | None:
    if reason := smasher_refusal(world, unit):
        return reason
    if not (building := building_at(world, at)):
        return "There is no building there."
    return None if building & walls_in_reach(world, unit) else "That building is out of its reach."


def smash(world: World, unit: int, at: Square) -> None:
    slot, building, grid = next_slot(world, unit), building_at(world, at), terrain(world).grid
    assert slot is not None, "the order has been checked"
    weapon, near = weapon_in(world, unit, slot), building & walls_in_reach(world, unit)
    world.resource(Activation).used.append(slot)
    defense, purpose = world.resource(Rules).building_ac, "{unit} smashes a building ({weapon}): needs {needs} or more"
    roll = world.dice.d20(purpose, unit=unit, weapon=weapon.name, needs=least_roll(weapon.bonus, defense))
    hit = succeeds(roll, weapon.bonus, defense)
    damage = smash_damage(weapon) if hit else 0
    if so_far := _damage_to(world, building):
        so_far.taken += damage
    elif damage:
        world.create(BuildingDamage(grid.first(building), damage))
    left = hit_points_of_building(world, at)
    world.emit(
        "smash",
        unit=unit,
        at=at if grid.bit(at) & near else _nearest(world, unit, near),
        weapon=weapon.name,
        slot=slot,
        roll=roll,
        bonus=weapon.bonus,
        defense=defense,
        hit=hit,
        damage=damage,
        hp=left,
        maximum=full_hit_points(world, at),
    )
    if not left:
        bring_down(world, unit, building, roll, smashed=True)
