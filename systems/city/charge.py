"""The charge: straight at the nearest enemy, for one melee attack at +2."""

from math import dist

from ...ecs.city.components import SPANS, Figure, Monster
from ...ecs.city.lines import lane, straight_path
from ...ecs.city.squares import Square, distance
from ...ecs.city.state import Agenda, Arsenal, Journey, Place, Strike
from ...ecs.world import System, World
from ..transport import may_hurry
from .arsenal import weapon_in
from .attacks import target_refusal
from .board import enemies_in, held, next_to, other_side, place_of, sight_of, terrain
from .bones import bones
from .journeys import journey_under_way
from .routes import open_going, others, path_refusal, starts

SHORTEST = 2


def nearest_enemies(world: World, unit: int) -> list[int]:
    """As the crow flies, and whether it can see them or not. Bones don't count."""
    grid, area = terrain(world).grid, place_of(world, unit).area
    enemies = held(world, other_side(world.side_of(unit))) & ~bones(world)
    ring = next((ring for ring in grid.widening(area) if ring & enemies), 0)
    return enemies_in(world, unit, ring & enemies)


def charge_path(world: World, unit: int, target: int) -> tuple[Square, ...] | None:
    """A clear, straight run to one of the closest spaces next to the target, if there is one."""
    ground, figure, place = terrain(world), world.get(unit, Figure), world.get(unit, Place)
    grid, span, crowd = ground.grid, SPANS[figure.size], others(world, unit)
    ends = grid.inside(ground.open & ~crowd, span) & grid.touching(
        next_to(world, world.get(target, Place).squares), span
    )
    runs = [(distance(start, end), start, end) for start in starts(world, unit) for end in grid.squares(ends)]
    closest = min(runs, default=(0,))[0]
    if not SHORTEST <= closest <= 2 * figure.speed:
        return None
    rough = ground.rubble if figure.travels == "ground" else 0
    obstacles = (ground.walls | rough | crowd) & ~place.area
    shortest = [(start, end) for length, start, end in runs if length == closest]
    for start, end in sorted(shortest, key=lambda run: dist(*run)):  # the straightest first
        if not grid.covered(lane(grid, start, end), span) & obstacles:
            path = straight_path(start, end)
            if not (grid.covered(grid.bit(path[1]), span) & rough or path_refusal(world, unit, path)):
                return path
    return None


def charge_refusal(world: World, unit: int, target: int) -> str | None:
    if not world.has(unit, Monster):
        return "Army units cannot charge."
    if not world.get(unit, Arsenal).melee or not world.has(unit, Place) or not may_hurry(world, unit):
        return "A charge takes a melee attack and the freedom to make a double move."
    if world.get(unit, Figure).travels == "burrow":
        return "A burrower cannot charge."
    if target not in nearest_enemies(world, unit):
        return "A charge must be at the nearest enemy."
    if not sight_of(world, unit) & world.get(target, Place).area:
        return "A charger must see its target."
    if charge_path(world, unit, target) is None:
        return "A charge needs a clear, straight run, from 2 squares to twice its speed, to the closest space."
    return None


def start_charge(world: World, unit: int, target: int) -> None:
    path = charge_path(world, unit, target)
    assert path, "the order has been checked"
    strike = Strike(unit, world.get(unit, Arsenal).melee[0], target, "charge")
    journey = Journey(unit, path, open_going(world, unit).costs(path), "charge", strike=strike)
    world.resource(Agenda).journeys.append(journey)


class ChargeHome(System):
    def process(self) -> None:
        world, journey = self.world, journey_under_way(self.world)
        if journey and journey.arrived and (strike := journey.strike):
            weapon = weapon_in(world, strike.unit, strike.slot)
            if not target_refusal(world, strike.unit, weapon, strike.target):
                world.resource(Agenda).strike = strike
