"""Blasts, cones and lines have no attack roll. Everyone caught makes a save, friend or foe."""

from dataclasses import dataclass

from matinee.boards.lines import straight_path
from matinee.boards.squares import Area, Square, distance
from matinee.ecs.events import UnitEvent, event
from matinee.ecs.phases import System, system
from matinee.ecs.world import World
from matinee.systems.city.board import bones, figures_in, place_of, terrain
from matinee.systems.city.components import DamageType, Place
from matinee.systems.city.pending import PendingActions
from matinee.systems.city.phases import CityPhase
from matinee.systems.components import Destroyed
from matinee.systems.events import Coordinates, Squares
from matinee.systems.saving_throws import save

from .arsenal import Weapon, weapon_in
from .attack_log import log_attack
from .attacks import zone
from .harm import Harm


@dataclass(frozen=True, slots=True)
class AreaEffect:
    """This is whatever falls on an area, such as a bomb or a breath."""

    name: str
    look: str
    damage: int
    type: DamageType
    dc: int
    slot: int | None = None
    save_halves: bool = True  # Otherwise a save avoids it all.

    @property
    def on_a_save(self) -> int:
        """A save leaves half the damage, rounded down to a multiple of 5."""
        return self.damage // 10 * 5 if self.save_halves else 0


@event("area", game="city", told="{unit} covers {squares:count} squares with its {weapon}.")
class AreaEvent(UnitEvent):
    """A blast, breath, death burst or trampling falls. A `save` and an `attack` follow for each figure caught."""

    weapon: str
    look: str
    squares: Squares
    toward: Coordinates  # the square aimed at


def area_effect_of(weapon: Weapon, slot: int) -> AreaEffect:
    return AreaEffect(weapon.name, weapon.look, weapon.damage, weapon.type, weapon.dc, slot)


def template(world: World, squares: tuple[Square, ...], weapon: Weapon, target: int) -> tuple[Area, Square]:
    """Give the area that a weapon covers, and the square aimed at, which is the target's nearest in sight."""
    ground, theirs = terrain(world), world.get(target, Place).squares
    grid = ground.grid
    pairs = [(a, b) for a in squares for b in theirs if ground.sight((a,)) & grid.bit(b)]
    origin, aim = min(pairs, key=lambda pair: distance(*pair))
    if weapon.shape == "blast":
        return zone(world, (aim,), weapon.blast), aim
    reached = zone(world, (origin,), weapon.range) & ~grid.area(squares)
    if weapon.shape == "line":
        return reached & grid.area(filter(grid.holds, straight_path(origin, aim, weapon.range))), aim
    return grid.area(square for square in grid.squares(reached) if _in_cone(origin, aim, square)), aim


def _in_cone(origin: Square, aim: Square, square: Square) -> bool:
    """A square is in the cone if it is within 45 degrees of the line of aim."""
    (x, y), (aim_x, aim_y) = (square[0] - origin[0], square[1] - origin[1]), (aim[0] - origin[0], aim[1] - origin[1])
    return x * aim_x + y * aim_y >= abs(x * aim_y - y * aim_x)


def caught(world: World, area: Area) -> list[int]:
    """Passengers and bones are safe. The attacker is not, though only a blast can cover its own squares."""
    return [unit for unit in figures_in(world, area & ~bones(world)) if not world.has(unit, Destroyed)]


def catches_its_firer(world: World, unit: int, weapon: Weapon, target: int) -> bool:
    """A passenger counts as caught if its transport is."""
    place = place_of(world, unit)
    return weapon.shape == "blast" and bool(template(world, place.squares, weapon, target)[0] & place.area)


def hit_area(world: World, unit: int, effect: AreaEffect, area: Area, toward: Square, victims: list[int]) -> None:
    squares = tuple(terrain(world).grid.squares(area))
    world.emit("area", unit=unit, weapon=effect.name, look=effect.look, squares=squares, toward=toward)
    for victim in victims:
        harm = Harm(victim)
        amount = effect.on_a_save if save(world, victim, effect.dc, against="area") else effect.damage
        harm.add(world, amount, effect.type)
        log_attack(world, unit, effect.name, effect.look, effect.slot, amount > 0, harm)
        harm.deal(world, unit, effect.name)


@system("area_attack", CityPhase.ATTACK_ROLL, after="attack_roll")
class AreaAttack(System):
    def process(self) -> None:
        world, pending = self.world, self.world.resource(PendingActions)
        if (attack := pending.attack) and (weapon := weapon_in(world, attack.unit, attack.slot)).shape:
            area, aim = template(world, place_of(world, attack.unit).squares, weapon, attack.target)
            effect = area_effect_of(weapon, attack.slot)
            hit_area(world, attack.unit, effect, area, aim, caught(world, area))
            pending.attack = None
