"""The ace scores how a battle stands for a side, in about the points of the veteran's forecasts."""

from matinee.ecs.world import Side, World
from matinee.systems.armor import armor_left
from matinee.systems.components import Expendable, HitPoints
from matinee.systems.reconstitution import data_wanted
from matinee.systems.shield import Shields, shield_boxes
from matinee.systems.space.components import Reserves
from matinee.systems.space.weapons.mounts import WeaponState
from matinee.systems.victory import end_of
from matinee.systems.wounds import hit_points_left

from .assessment import boxes_left
from .course_forecast import INTERNAL, SHIELD_BOX

VICTORY = 10_000
DATA = 1.0
STORED_ENERGY = 0.6
TUBE_TURN = 2  # Each turn of arming stores this much energy in a heavy weapon.
CRAFT = 12
HIT_POINT = 0.5
LAST_HIT_POINTS = 25  # While data is wanted, it is no gain to bring a monster lower than this.


def standing(world: World, side: str) -> float:
    if world.over and (winner := end_of(world.events)["winner"]):
        return VICTORY if winner == side else -VICTORY
    return sum(_worth(world, unit) * (1 if its.name == side else -1) for unit, (its,) in world.query(Side))


def _worth(world: World, unit: int) -> float:
    if world.has(unit, Expendable) and not world.has(unit, Reserves):
        return CRAFT * world.has(unit, WeaponState)
    wanted = data_wanted(world, unit)
    worth = DATA * wanted + INTERNAL * (boxes_left(world, unit) + armor_left(world, unit))
    if world.has(unit, HitPoints):
        worth += HIT_POINT * max(hit_points_left(world, unit), LAST_HIT_POINTS * bool(wanted))
    if world.has(unit, Shields):
        worth += SHIELD_BOX * sum(shield_boxes(world, unit, facing) for facing in range(6))
    if reserves := world.find(unit, Reserves):
        worth += STORED_ENERGY * (reserves.capacitor - reserves.batteries_spent)
    if weapons := world.find(unit, WeaponState):
        worth += STORED_ENERGY * sum(TUBE_TURN * tube.turns + tube.overload for tube in weapons.tubes.values())
    return worth
