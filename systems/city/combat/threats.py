"""These rules say who threatens whom."""

from matinee.boards.squares import Area, Square
from matinee.ecs.derived import derived_for_each
from matinee.ecs.world import Side, World
from matinee.systems.city.board import enemies_in, next_to, other_side, place_of, places_of
from matinee.systems.city.components import Place
from matinee.systems.city.pending import PendingAttack
from matinee.systems.city.settings import Rules
from matinee.systems.components import Dormant, Routing
from matinee.systems.transport import carrier

from .arsenal import Arsenal, Weapon
from .modifiers import DEFENSE_BONUSES


def can_threaten(world: World, unit: int) -> bool:
    """Only a figure with a melee attack threatens, so vehicles do not. Nor do routing units and passengers."""
    armed = bool(world.get(unit, Arsenal).melee)
    return armed and world.has(unit, Place) and not world.has(unit, Routing) and not world.has(unit, Dormant)


@derived_for_each(Place, Side, Arsenal, Routing, Dormant)
def _threatening(world: World, side: str) -> list[tuple[int, Place]]:
    """List the figures that would threaten one of this side's from next to it."""
    return [(enemy, place) for enemy, place in places_of(world, other_side(side)) if can_threaten(world, enemy)]


def threats_from(world: World, unit: int, area: Area) -> list[int]:
    """List a unit's enemies in an area that can threaten."""
    return [enemy for enemy, place in _threatening(world, world.side_of(unit)) if place.area & area]


def threats(world: World, unit: int, squares: tuple[Square, ...] | None = None) -> list[int]:
    """List the enemies that threaten a unit where it is, or on other squares. Reach threatens no farther."""
    return threats_from(world, unit, next_to(world, squares or place_of(world, unit).squares))


def in_melee(world: World, shooter: int, target: int) -> bool:
    """Tell whether a target threatens one of the shooter's allies, or is threatened by one."""
    allies = enemies_in(world, target, next_to(world, world.get(target, Place).squares))
    if not allies:
        return False
    own = carrier(world, shooter)
    return any(can_threaten(world, target) or can_threaten(world, ally) for ally in allies if ally != own)


@DEFENSE_BONUSES.add("into melee")
def into_melee_bonus(world: World, attack: PendingAttack, weapon: Weapon) -> int:
    crowded = weapon.mode != "melee" and in_melee(world, attack.unit, attack.target)
    return world.resource(Rules).into_melee_bonus if crowded else 0
