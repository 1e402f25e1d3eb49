"""Blasts, cones and lines: no attack roll, and a save for everyone caught, friend or foe."""

from dataclasses import dataclass

from ...ecs.city.components import DamageType
from ...ecs.city.lines import straight_path
from ...ecs.city.squares import Area, Square, distance
from ...ecs.city.state import Agenda, Place, Weapon
from ...ecs.components import Destroyed
from ...ecs.world import System, World
from ..saves import save
from ..transport import carrier
from .arsenal import weapon_in
from .attack_log import log_attack
from .attacks import zone
from .board import figures_in, place_of, terrain
from .bones import bones
from .harm import Harm


@dataclass(frozen=True, slots=True)
class Spread:
    """Something that falls on an area."""

    name: str
    look: str
    damage: int
    type: DamageType
    dc: int
    slot: int | None = None
    save_halves: bool = True  # or else avoids it all

    @property
    def on_a_save(self) -> int:
        """Half, rounded down to a multiple of 5."""
        return self.damage // 10 * 5 if self.save_halves else 0


def spread_of(weapon: Weapon, slot: int) -> Spread:
    return Spread(weapon.name, weapon.look, weapon.damage, weapon.type, weapon.dc, slot)


def template(world: World, squares: tuple[Square, ...], weapon: Weapon, target: int) -> tuple[Area, Square]:
    """What a weapon covers, and the square aimed at: the target's nearest that is in sight. Walls stop it."""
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
    """Within 45 degrees of the line of aim."""
    (x, y), (aim_x, aim_y) = (square[0] - origin[0], square[1] - origin[1]), (aim[0] - origin[0], aim[1] - origin[1])
    return x * aim_x + y * aim_y >= abs(x * aim_y - y * aim_x)


def caught(world: World, unit: int, area: Area) -> list[int]:
    """Passengers and bones are safe, and so is the attacker."""
    own, inside = carrier(world, unit), figures_in(world, area & ~bones(world))
    return [other for other in inside if other != own and not world.has(other, Destroyed)]


def engulf(world: World, unit: int, spread: Spread, area: Area, toward: Square, victims: list[int]) -> None:
    squares = tuple(terrain(world).grid.squares(area))
    world.emit("area", unit=unit, weapon=spread.name, look=spread.look, squares=squares, toward=toward)
    for victim in victims:
        harm = Harm(victim)
        amount = spread.on_a_save if save(world, victim, spread.dc, against="area") else spread.damage
        harm.add(world, amount, spread.type)
        log_attack(world, unit, spread.name, spread.look, spread.slot, amount > 0, harm)
        harm.deal(world, unit, spread.name)


class AreaAttack(System):
    def process(self) -> None:
        world, agenda = self.world, self.world.resource(Agenda)
        if (strike := agenda.strike) and (weapon := weapon_in(world, strike.unit, strike.slot)).shape:
            area, aim = template(world, place_of(world, strike.unit).squares, weapon, strike.target)
            spread = spread_of(weapon, strike.slot)
            engulf(world, strike.unit, spread, area, aim, caught(world, strike.unit, area))
            agenda.strike = None
